"""The assistant, for a game that is played elsewhere.

`advice` gives the next guess, and `contradictions` finds the slips in the scores.

Rows come from `given_rows` in Python, or as text from `reader`. That cuts each line into `tokens`
by the words in `vocabulary`, and has `scores` read what follows each guess. `colours` reads their
names, `headings` knows what the lines above the rows say of them, and `other_rules` finds rules
that would allow the guesses.
Only `advice` and `contradictions` need NumPy.
"""
