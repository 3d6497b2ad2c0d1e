"""The pages to which a duel's and a challenge's links lead."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from bullscows.play.together import challenges, duels
from bullscows.web.routes.pages import page
from bullscows.web.state import Player, ServerState, TheServer

router = APIRouter(include_in_schema=False)


@router.api_route("/duel/{duel_id}", methods=["GET", "HEAD"])
def duel(server: TheServer, player: Player, request: Request, duel_id: str) -> Response:
    if _is_host_elsewhere(server, request) and not duels.is_seated(server.backend, player, duel_id):
        return RedirectResponse(server.reach.own_url + request.url.path, 303)
    return page("duel")


@router.api_route("/challenge/{challenge_id}", methods=["GET", "HEAD"])
def challenge(server: TheServer, player: Player, request: Request, challenge_id: str) -> Response:
    chosen = server.backend, player, challenge_id
    if _is_host_elsewhere(server, request) and not challenges.has_part_in(*chosen):
        return RedirectResponse(server.reach.own_url + request.url.path, 303)
    return page("challenge")


def _is_host_elsewhere(server: ServerState, request: Request) -> bool:
    """Whether the server's own computer is asking at the address for other devices.

    Each address has its own cookies, so there its browser would pass for a friend's. Behind a
    proxy every request may seem to come from this computer, and the host plays at the proxy's.
    """
    reach, (reached, _) = server.reach, request.scope["server"]
    is_this_computer = request.client is not None and request.client.host == reached
    asked = f"http://{request.headers['host']}"
    is_elsewhere = is_this_computer and not reach.public_url and asked != reach.own_url
    return is_elsewhere and asked == reach.shared_url
