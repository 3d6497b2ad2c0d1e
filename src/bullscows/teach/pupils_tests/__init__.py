"""The tests that pupils write. They are practice, and never a mark.

`reading` turns a row of the table into a test, `trying` runs it on the pupil's function and on the
`broken` versions, and `writing` gives them all as ordinary Python.
"""
