"""`bullscows class`."""

from typing import Any

import click

from bullscows.terminal.serve import run_server, server_options


@click.command("class")
@server_options
def class_(**options: Any) -> None:
    """Serve a class on your network, and open the teacher's page."""
    run_server(**options, for_a_class=True)
