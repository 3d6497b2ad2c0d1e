"""A class's work, for the command and the marking page alike. It needs only the standard library.

`disk.py` and `archive.py` list what was handed in, `platforms.py` undoes what school platforms add
to the names, and `hand_ins.py` decides what is checked. `likeness.py` finds starters and copies,
and `table.py` makes the spreadsheet. The page reaches all this through `for_page.py`.
"""
