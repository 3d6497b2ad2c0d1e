"""A class's work, for the command and the marking page alike. It needs only the standard library.

`disk.py` and `archive.py` list what was handed in, with `code_pages.py` to read a zip's names.
`hand_ins.py` decides what is checked, with `platforms.py` to see past the folders that school
platforms add. `owners.py` says whose each file is, `likeness.py` finds starters and copies, and
`table.py` makes the spreadsheet. The page reaches all this through `for_page.py`.
"""
