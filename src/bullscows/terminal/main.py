"""The `bullscows` command: its subcommands, and how errors end it."""

import gc
import io
import os
import signal
import sys
from contextlib import suppress
from importlib import import_module
from keyword import iskeyword
from pathlib import Path
from typing import NoReturn

import click

from bullscows import __version__
from bullscows.game.errors import BadInput, BullscowsError, error_json
from bullscows.terminal.screen import complain, print_json
from bullscows.text.command import COMMAND
from bullscows.text.quoting import printable

# Each is the function of that name, in the module of that name. A keyword gets a _ after it.
COMMANDS = (
    "play",
    "puzzle",
    "serve",
    "class",
    "site",
    "stats",
    "score",
    "solve",
    "review",
    "duel",
    "evaluate",
    "prove",
    "lesson",
    "workshop",
    "check",
    "worksheet",
    "export",
    "import",
    "backup",
)

version_option = click.version_option(__version__, prog_name="bullscows")


class Commands(click.Group):
    """Imports a command only when it is used, so that no game waits for the others."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in COMMANDS and cmd_name not in self.commands:
            name = f"{cmd_name}_" if iskeyword(cmd_name) else cmd_name
            command = getattr(import_module(f"bullscows.terminal.{name}"), name)
            self.add_command(version_option(command), cmd_name)
        return self.commands.get(cmd_name)


@click.group(
    cls=Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@version_option
@click.pass_context
def cli(context: click.Context) -> None:
    """Bulls and Cows. With no command, opens the board in your browser."""
    if context.invoked_subcommand is None:
        from bullscows.terminal.serve import serve

        serve.main([], standalone_mode=False)


def main() -> NoReturn:
    _prepare_streams()
    try:
        try:
            sys.exit(_run())
        finally:
            # Python may yet wait for a thread. Another Ctrl-C then ends it at once, and quietly.
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            _drop_unwritable_output()
            gc.freeze()  # Or Python would look through all of Numba's objects as it ends.
    except (click.Abort, KeyboardInterrupt):
        sys.exit(130)


def _run() -> int | None:
    """Run the command, and give its exit status."""
    try:
        status: int | None = cli.main(prog_name=COMMAND, standalone_mode=False)
        return status
    except click.ClickException as error:
        fault = printable(error.format_message())
        stop = "" if fault.endswith((".", "?", ")")) else "."
        return _report(BadInput("bad_usage", f"{fault}{stop} Add --help to see the choices."))
    except BullscowsError as error:
        return _report(error)
    except OSError as error:
        complain(f"Bullscows had to stop: {error.strerror or error}.")
        return 1


def _report(error: BullscowsError) -> int:
    if "--json" in sys.argv:
        with suppress(OSError):
            print_json(error_json(error))
    complain(error.message)
    return 2 if isinstance(error, BadInput) else 1


def _prepare_streams() -> None:
    """Pipes and files are UTF-8 everywhere: Windows would choose a code page that loses names."""
    for name, piped in (("stdin", "utf-8-sig"), ("stdout", "utf-8"), ("stderr", "utf-8")):
        stream = getattr(sys, name)
        if stream is None:  # It was closed before we began.
            setattr(sys, name, Path(os.devnull).open("r+", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            encoding = None if stream.isatty() else piped
            stream.reconfigure(encoding=encoding, errors="replace", newline=None)


def _drop_unwritable_output() -> None:
    """Python would try it again as it exits, and report that as a fault of its own."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
