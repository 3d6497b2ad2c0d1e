"""What messages say to type."""

import os

# `run.py` puts no `bullscows` on the path, so it names itself.
COMMAND = os.environ.get("BULLSCOWS_STARTED_AS", "bullscows")
