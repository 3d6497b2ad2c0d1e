"""Giving all that a browser has played to the player at the terminal."""

from bullscows.play.backend import Backend
from bullscows.play.batches import in_batches
from bullscows.play.moving import holders
from bullscows.records.devices import News
from bullscows.records.games import SavedGame
from bullscows.store import devices, games, players
from bullscows.store.database import Transaction


def hand_over(backend: Backend, player: str, local: str) -> None:
    """Any devices that either was linked to are then linked to both."""
    if player == local:
        return
    with backend.store.read() as db:
        browsers, terminals = devices.owner(db, player), devices.owner(db, local)
    # Linked devices' games are never held under a player's own id.
    is_browser_alone_linked = browsers != player and terminals == local
    source, target = (terminals, browsers) if is_browser_alone_linked else (browsers, terminals)
    sources = [source] if source != target else []

    def switch(db: Transaction) -> None:
        rules = players.remembered_rules(db, player) or players.remembered_rules(db, local)
        devices.change_owner(db, source, target)
        players.hand_over(db, player, local)
        if rules:
            players.remember_rules(db, local, rules, backend.clock())

    merged = holders.copy_games(backend, sources, target, switch)
    others = holders.held(backend, player, shared=False)
    in_batches(backend, others, lambda db, saved: _give(db, saved, local))
    for holder in dict.fromkeys([*sources, player]):
        holders.clear_away(backend, holder, target)
    if merged.second_tries or merged.reset:
        with backend.store.write() as db:
            devices.leave_news(db, local, News("joined", merged.second_tries, merged.reset))


def _give(db: Transaction, saved: SavedGame, local: str) -> None:
    """Others know a duel, a race or a challenge by its game, so only an imported copy gives way."""
    saved.player = local
    twin = games.twin(db, saved) if saved.shown_secret else None
    if twin and saved.contest is None:
        games.delete(db, saved)
        return
    if twin and twin.contest is None:
        games.delete(db, twin)
    games.save(db, saved, fixed=["id"])
