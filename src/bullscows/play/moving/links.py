"""The one-time links by which two devices agree to be linked. They are kept in memory alone."""

import threading
from dataclasses import dataclass, field
from typing import Literal

from bullscows.game.errors import Conflict, NotFound, OverLimit, Unavailable
from bullscows.play.backend import Backend, current_address, new_id
from bullscows.play.moving import devices
from bullscows.play.moving.merging import Merged
from bullscows.text.messages import t

LINK_SECONDS = 5 * 60
MOST_LINKS = 10_000
MOST_LINKS_EACH_ADDRESS = 1_000

Stage = Literal["offered", "taken", "linking", "linked", "cancelled"]


@dataclass
class Link:
    id: str
    expires_at: float
    number: str  # Both devices show it, to tell that they have reached each other.
    names: dict[str, str]  # Of each player's device: the maker's, and then the taker's.
    stage: Stage = "offered"
    confirmed: set[str] = field(default_factory=set)
    address: str = field(default_factory=current_address.get)
    merged: Merged | None = None  # Once they are linked.


class Links:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._links: dict[str, Link] = {}
        self._lock = threading.Lock()

    def make(self, player: str, name: str, key: str = "") -> Link:
        """A new link, which cancels any other that the player has offered and nobody has taken."""
        link_id, now = new_id(player, key), self._backend.clock()
        with self._lock:
            if link_id in self._links:
                return self._links[link_id]
            self._links = {
                link.id: link
                for link in self._links.values()
                if link.expires_at + LINK_SECONDS > now
                and not (player in link.names and link.stage == "offered")
            }
            from_here = sum(link.address == current_address.get() for link in self._links.values())
            if from_here >= MOST_LINKS_EACH_ADDRESS:
                message = t(
                    "Too many links were made from your network. Try again in a few minutes."
                )
                raise OverLimit("too_many_links", message)
            if len(self._links) >= MOST_LINKS:
                raise Unavailable("busy", t("The server is busy with other links. Try again soon."))
            number = f"{self._backend.random.randrange(10_000):04}"
            link = self._links[link_id] = Link(link_id, now + LINK_SECONDS, number, {player: name})
            return link

    def look(self, player: str, link_id: str) -> Link:
        """It changes nothing, so a chat app's preview cannot use the link up."""
        link = self._links.get(link_id)
        is_late = link and link.expires_at <= self._backend.clock()
        if link is None or (is_late and link.stage not in ("linking", "linked")):
            raise NotFound(
                "no_link", t("This link has run out. A link lasts five minutes at most.")
            )
        if player not in link.names and link.stage != "offered":
            raise NotFound("no_link", t("This link has been used, and it works only once."))
        return link

    def take(self, player: str, link_id: str, name: str) -> Link:
        """Be the link's other device. Nobody else can be after that."""
        with self._lock:
            link = self.look(player, link_id)
            if player not in link.names:
                (maker,) = link.names
                devices.require_linkable(self._backend, maker, player)
                link.names, link.stage = {**link.names, player: name}, "taken"
            return link

    def confirm(self, player: str, link_id: str) -> Link:
        """The second device to confirm links the two."""
        with self._lock:
            link = self._own(player, link_id)
            if link.stage == "offered":
                raise Conflict("not_taken", t("Open the link on your other device first."))
            if link.stage != "taken":
                return link
            link.confirmed.add(player)
            if len(link.confirmed) < len(link.names):
                return link
            link.stage = "linking"
        try:
            link.merged = devices.link(self._backend, link.names)
        except Exception:
            link.confirmed.discard(player)
            link.stage = "taken"
            raise
        link.stage = "linked"
        return link

    def cancel(self, player: str, link_id: str) -> Link:
        with self._lock:
            link = self._own(player, link_id)
            if link.stage in ("offered", "taken"):
                link.stage = "cancelled"
            return link

    def _own(self, player: str, link_id: str) -> Link:
        link = self.look(player, link_id)
        if player not in link.names:
            raise NotFound("no_link", t("This link is between two other devices."))
        return link
