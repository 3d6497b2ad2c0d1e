"""Linked devices, which have one history of solo games between them.

Each keeps its own token, and everything that involves other people stays with that token. Only
games of the shared kinds go to a common owner, so no link can hand over a room or a duel.
"""

from bullscows.game.errors import BullscowsError, Conflict, NotFound, OverLimit
from bullscows.play.backend import Backend, new_id
from bullscows.play.moving import holders
from bullscows.play.moving.merging import Merged
from bullscows.records.devices import Device, News
from bullscows.store import devices, players
from bullscows.store.database import Transaction
from bullscows.text.messages import t, tn

MOST_DEVICES = 10


def linked_with(backend: Backend, player: str) -> list[Device]:
    with backend.store.read() as db:
        return devices.linked_with(db, player)


def require_linkable(backend: Backend, one: str, other: str) -> None:
    with backend.store.read() as db:
        _already_linked(db, one, other)


def link(backend: Backend, names: dict[str, str]) -> Merged:
    """Make two players one, given with their devices' names."""
    with backend.store.read() as db:
        staying = _already_linked(db, *names)
        joining = [player for player in names if not staying or player != staying.player]
        sources = [devices.owner(db, player) for player in joining]
    owner = staying.owner if staying else new_id()

    def switch(db: Transaction) -> None:
        if _already_linked(db, *names) != staying:
            raise Conflict(
                "devices_changed", t("Your linked devices have just changed. Try again.")
            )
        for player, source in zip(joining, sources, strict=True):
            _bring_rules(backend, db, source, owner)
            devices.link(db, player, owner, names[player], backend.clock())

    holders.require_room_for(backend, sources, owner)
    try:
        merged = holders.copy_games(backend, sources, owner, switch)
    except BullscowsError:
        if not staying:
            holders.clear_away(backend, owner, None)
        raise
    for source in sources:
        holders.clear_away(backend, source, owner)
    return merged


def unlink(backend: Backend, player: str, number: int) -> None:
    """Part one of the player's devices, which may be this one. Each side keeps every game."""
    chosen = next((each for each in linked_with(backend, player) if each.number == number), None)
    if chosen is None:
        raise NotFound("no_device", t("That device is not linked to this one."))

    def switch(db: Transaction) -> None:
        devices.forget(db, chosen.player)
        if rules := players.remembered_rules(db, chosen.owner):
            players.remember_rules(db, chosen.player, rules, backend.clock())
        if chosen.player != player:
            devices.leave_news(db, chosen.player, News("unlinked"))

    holders.copy_games(backend, [chosen.owner], chosen.player, switch)


def news_for(backend: Backend, player: str) -> News | None:
    with backend.store.read() as db:
        return devices.news_for(db, player)


def dismiss_news(backend: Backend, player: str) -> None:
    with backend.store.write() as db:
        devices.drop_news(db, player)


def _bring_rules(backend: Backend, db: Transaction, source: str, owner: str) -> None:
    rules = players.remembered_rules(db, source)
    if rules and not players.remembered_rules(db, owner):
        players.remember_rules(db, owner, rules, backend.clock())


def _already_linked(db: Transaction, one: str, other: str) -> Device | None:
    """Whichever of the two is linked to others. Raises if they cannot be linked."""
    if devices.owner(db, one) == devices.owner(db, other):
        raise Conflict("already_linked", t("These two devices are linked already."))
    ones, others = devices.linked_with(db, one), devices.linked_with(db, other)
    if ones and others:
        message = t("Each of these devices is linked to others. Unlink one of them first.")
        raise Conflict("linked_elsewhere", message)
    if len(ones or others) >= MOST_DEVICES:
        message = tn(
            "A player can have {count} linked device. Unlink one first.",
            "A player can have {count} linked devices. Unlink one first.",
            MOST_DEVICES,
        )
        raise OverLimit("too_many_devices", message)
    return next((each for each in ones or others if each.player in (one, other)), None)
