"""The pocket edition: the same pages as plain files, with `static/js/keeper` for a server.

`files.py` makes the files, with the keeper's data from `facts.py` and the pages' scripts and styles
from `bundling.py`. `listing.py` lists them for the service worker, and `folder.py` saves them.
"""
