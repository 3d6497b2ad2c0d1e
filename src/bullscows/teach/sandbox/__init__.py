"""The command's sandbox: the workshop's own Python and worker, in Deno, with no permissions.

`checking.py` joins the judge, here, to the runner, there. `process.py` starts and ends Deno, in
which `host.js` does what a page does for the workshop.
"""
