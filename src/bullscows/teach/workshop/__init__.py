"""The workshop, where pupils write their game in a browser.

`runtime.py` pins other people's files, `fetching.py` gets them, and `bundle.py` packs our own
Python for the page. `listener.py` is the way in there. The server reads it only as text.
"""
