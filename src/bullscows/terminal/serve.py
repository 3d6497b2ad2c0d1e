"""`bullscows serve`, which is also what `bullscows` alone does."""

import json
import os
import sys
import threading
import webbrowser
from collections.abc import Callable
from dataclasses import astuple
from typing import Any
from urllib.parse import urlsplit

import click

from bullscows.game.errors import Unavailable
from bullscows.terminal.screen import GOLD, is_rich, paint, say

_EVERY_ADDRESS = "0.0.0.0"
_NOT_SHARED = "Other devices cannot join: connect to a network, and leave out --host."
_OPTIONS = (
    click.option("--host", metavar="ADDRESS", help="The one address to listen on."),
    click.option("--port", type=click.IntRange(0, 65535), help="Default: 4561, or a free one."),
    click.option("--no-browser", is_flag=True, help="Only print the address."),
    click.option("--share", is_flag=True, help="Let other devices on your network join."),
    click.option(
        "--public-url",
        metavar="URL",
        envvar="BULLSCOWS_PUBLIC_URL",
        help="The address that players use, behind a reverse proxy.",
    ),
)


def server_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


@click.command()
@server_options
def serve(**options: Any) -> None:
    """Serve the board to this computer, and open it in your browser."""
    run_server(**options, for_a_class=False)


def run_server(
    host: str | None,
    port: int | None,
    no_browser: bool,
    share: bool,
    public_url: str | None,
    for_a_class: bool,
) -> None:
    """Or, if one is running already, give a link to that."""
    from bullscows.play import local
    from bullscows.play.backend import open_backend
    from bullscows.web.reach import Reach, read_public_url

    public_url = read_public_url(public_url) if public_url else None
    host = host or (_EVERY_ADDRESS if share else None)
    backend = open_backend()
    with local.be_the_server() as is_first:
        if not is_first:
            fields, link = json.loads(local.ask_the_server())
            first = Reach(*fields)
            if for_a_class and not first.shared_url:
                host = host or _EVERY_ADDRESS
            asked = Reach(host or first.host, port or first.port, public_url or first.public_url)
            if first != asked:
                raise _has_other_options(first.own_url)
            if for_a_class:
                link = _to_the_teachers_page(link, first.public_url or first.own_url)
                _show_link("{name} is already running. The teacher's page is at:", link)
            else:
                link = first.own_url if public_url else link
                _show_link("{name} is already running. Play at:", link)
            _open(link, no_browser)
            return
        from bullscows.web import server
        from bullscows.web.listening import listen
        from bullscows.web.state import ServerState

        host = host or (_EVERY_ADDRESS if for_a_class and not public_url else "127.0.0.1")
        listener = listen(host, port)
        state = ServerState(backend, Reach(host, listener.getsockname()[1], public_url))
        if for_a_class:
            link = _to_the_teachers_page(state.new_link(), public_url or state.reach.own_url)
            _show_link("{name} is ready. The teacher's page, for you alone, is at:", link)
            _show_how_pupils_join(state.reach.shared_url)
        else:
            link = state.first_link
            _show_link("{name} is ready. Play at:", link)
            _show_shared_address(state.reach.shared_url, share)
        say("Leave this window open while you play. Press Ctrl-C to stop.")
        threading.Thread(target=_open, args=[link, no_browser], daemon=True).start()
        with local.answering(backend, lambda: json.dumps([astuple(state.reach), state.new_link()])):
            server.run(state, listener)
    click.echo("\nStopped. Your games are saved.")


def _has_other_options(url: str) -> Unavailable:
    message = (
        f"Bullscows is already running at {url}, with other options. "
        "Stop it with Ctrl-C in its window, then run this again."
    )
    return Unavailable("already_running", message)


def _to_the_teachers_page(link: str, origin: str) -> str:
    """With the link's key, which works once."""
    return f"{origin}/class?{urlsplit(link).query}"


def _show_how_pupils_join(url: str | None) -> None:
    if url:
        click.echo(f"Pupils join at:\n\n    {paint(f'{url}/join', bold=True)}\n")
    else:
        say(_NOT_SHARED)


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
        say(_NOT_SHARED)


def _has_a_screen() -> bool:
    """Without one, `webbrowser` would start a text browser, which cannot show the board."""
    signs = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, signs))
