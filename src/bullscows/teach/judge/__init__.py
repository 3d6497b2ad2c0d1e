"""The judge of pupils' programs. It holds the cases, the right answers and the verdicts.

It never runs or parses a program. It asks the runner, in another Python, and trusts no reply to be
more than what the program chose to do. So the only way to a pass is to give right answers.

To see what is tested, read `functions.py` and `whole_game.py`, with the examples in `cases.py`.

The verdicts   `judging` is the way in, and gives a `report`. `verdicts` decides which function is
               to blame, and `lookalikes` finds one that does a step's job under another name.
One function   `trials` tries it in each of the pupil's styles, and `bench` makes the calls.
The game       `endings` and `two_players` are parts of its test. `route` finds the way to a game
               and learns its number, and `player` plays it, whatever its functions are.
Extension D    `guesser` plays it, and `league` sets it beside the `rivals`.
The program    `program` asks the runner, and `values` reads what comes back.
The words      A test that fails raises one of `findings`. `phrases` has pupils' words for a loss.
"""
