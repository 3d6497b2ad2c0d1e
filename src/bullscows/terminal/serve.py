"""`bullscows serve`, which is also what `bullscows` alone does."""

import json
import os
import sys
import threading
import webbrowser
from dataclasses import astuple

import click

from bullscows.game.errors import Unavailable
from bullscows.terminal.screen import GOLD, is_rich, paint, say


@click.command()
@click.option("--host", metavar="ADDRESS", help="Where to listen. Default: this computer only.")
@click.option("--port", type=click.IntRange(0, 65535), help="Default: 4561, or a free one.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option("--share", is_flag=True, help="Let other devices on your network join.")
@click.option(
    "--public-url",
    metavar="URL",
    envvar="BULLSCOWS_PUBLIC_URL",
    help="The address that players use, behind a reverse proxy.",
)
def serve(
    host: str | None, port: int | None, no_browser: bool, share: bool, public_url: str | None
) -> None:
    """Serve the board and open it in your browser."""
    from bullscows.play import local
    from bullscows.play.backend import open_backend
    from bullscows.web.reach import Reach, read_public_url

    public_url = read_public_url(public_url) if public_url else None
    host = host or ("0.0.0.0" if share else None)
    backend = open_backend()
    with local.be_the_server() as is_first:
        if not is_first:
            link = _link_to_the_first(local.ask_the_server(), host, port, public_url)
            _show_link("{name} is already running. Play at:", link)
            _open(link, no_browser)
            return
        from bullscows.web import server
        from bullscows.web.listening import listen
        from bullscows.web.state import ServerState

        host = host or "127.0.0.1"
        listener = listen(host, port)
        state = ServerState(backend, Reach(host, listener.getsockname()[1], public_url))
        _show_link("{name} is ready. Play at:", state.first_link)
        _show_shared_address(state.reach.shared_url, share)
        say("Leave this window open while you play. Press Ctrl-C to stop.")
        threading.Thread(target=_open, args=[state.first_link, no_browser], daemon=True).start()
        with local.answering(backend, lambda: json.dumps([astuple(state.reach), state.new_link()])):
            server.run(state, listener)
    click.echo("\nStopped. Your games are saved.")


def _link_to_the_first(
    answer: str, host: str | None, port: int | None, public_url: str | None
) -> str:
    """Raises Unavailable if the server that is running is not the one that was asked for."""
    from bullscows.web.reach import Reach

    fields, link = json.loads(answer)
    first = Reach(*fields)
    if first != Reach(host or first.host, port or first.port, public_url or first.public_url):
        message = (
            f"Bullscows is already running at {first.own_url}, with other options. "
            "Stop it with Ctrl-C in its window, then run this again."
        )
        raise Unavailable("already_running", message)
    return first.own_url if public_url else str(link)


def _show_link(heading: str, link: str) -> None:
    click.echo(heading.format(name=paint("Bullscows", bold=True, fg=GOLD)))
    click.echo(f"\n    {paint(link, bold=True)}\n")


def _open(link: str, no_browser: bool) -> None:
    if not no_browser and _has_a_screen():
        webbrowser.open(link)


def _show_shared_address(url: str | None, wanted: bool) -> None:
    import segno

    if url:
        click.echo(f"Other devices can join at:\n\n    {paint(url, bold=True)}\n")
        if wanted:
            code = segno.make_qr(url)
            if is_rich():
                code.terminal(compact=True, border=2)
            else:
                for line in code.matrix_iter(border=2):
                    click.echo("".join("##" if dark else "  " for dark in line))
    elif wanted:
        say("Other devices cannot join: connect to a network, and leave out --host.")


def _has_a_screen() -> bool:
    """Without one, `webbrowser` would start a text browser, which cannot show the board."""
    signs = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, signs))
