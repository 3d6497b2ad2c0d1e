"""A duel with its two games, and how it is told to each of its players."""

from dataclasses import dataclass, replace

from bullscows.game.duel import SEATS, Duel
from bullscows.play.summaries import Summary, summarise, with_help
from bullscows.records.duels import COMPUTER_NAMES, SavedDuel
from bullscows.records.games import SavedGame
from bullscows.records.kinds import DUEL
from bullscows.text.words import counted

# No token has this digest, so no visitor can play as the computer.
COMPUTER = "computer"
_WHAT = {"here": "duel at one device", "link": "duel against a friend"} | {
    level: f"duel against the {name} computer" for level, name in COMPUTER_NAMES.items()
}


@dataclass
class Table:
    """A duel with its two games, which begin once both secrets are set."""

    saved: SavedDuel
    games: list[SavedGame]
    rematch: "Table | None" = None

    @property
    def duel(self) -> Duel | None:
        if not self.games:
            return None
        pair = self.games[0].game, self.games[1].game
        return Duel(pair, self.saved.first, self.saved.answering_turn, self.saved.resigned)

    @property
    def turn(self) -> int | None:
        return self.duel.turn if self.duel else None

    @property
    def is_over(self) -> bool:
        return bool(self.games) and self.turn is None

    @property
    def score(self) -> tuple[tuple[int, int], int]:
        """Each seat's wins in this run of rematches, and the draws. This duel counts once over."""
        (first, second), draws = self.saved.wins, self.saved.draws
        if not (self.duel and self.is_over):
            return (first, second), draws
        winner = self.duel.winner
        return (first + (winner == 0), second + (winner == 1)), draws + (winner is None)

    @property
    def is_rematch(self) -> bool:
        return any((*self.saved.wins, self.saved.draws))

    @property
    def computer_to_play(self) -> bool:
        return self.turn is not None and self.saved.players[self.turn] == COMPUTER

    def seats_of(self, player: str) -> list[int]:
        return [seat for seat in SEATS if self.saved.players[seat] == player]

    def shown_secret(self, player: str, seat: int) -> str | None:
        """The code that this seat hides, if the player may see it. A shared screen may not."""
        seats = self.seats_of(player)
        return self.saved.secrets[seat] if seats == [seat] or (seats and self.is_over) else None

    def name(self, seat: int) -> str:
        return "The computer" if self.saved.players[seat] == COMPUTER else f"Player {seat + 1}"

    def is_you(self, player: str, seat: int) -> bool:
        """Whether the seat is this player's alone. At one device, neither side is "you"."""
        return self.seats_of(player) == [seat]

    def names_for(self, player: str, seat: int) -> tuple[str, str]:
        """What this player calls the seat: at the start of a sentence, and as a label."""
        if self.is_you(player, seat):
            return "You", "You"
        if self.saved.players[seat] == COMPUTER:
            return self.name(seat), "Computer"
        return (
            ("Your friend", "Friend") if self.saved.opponent == "link" else (self.name(seat),) * 2
        )


def summarise_duel(table: Table, reader: str, seat: int = 0) -> Summary:
    """The whole duel, with the guesses and the secret of one seat's game."""
    saved = table.saved
    what, outcome = _WHAT[saved.opponent], _outcome(table, reader)
    if not table.games:
        page = DUEL.page.format(contest=saved.id)
        return Summary(DUEL, saved.rules, what, outcome, saved.created_at, page)
    return replace(
        summarise(table.games[seat]),
        what=what,
        outcome=outcome,
        guesser=None if table.is_you(reader, seat) else table.names_for(reader, seat)[0],
        verdict=_verdict(table, seat),
    )


def _outcome(table: Table, reader: str) -> str:
    names = [table.names_for(reader, seat)[0] for seat in SEATS]
    duel = table.duel
    if duel is None:
        has_hidden = all(table.saved.secrets[seat] for seat in table.seats_of(reader))
        return "Waiting for your friend" if has_hidden else "Waiting for your code"
    if duel.turn is not None:
        return "Your turn" if table.is_you(reader, duel.turn) else f"{names[duel.turn]} to play"
    if duel.winner is None:
        drawn = f"Drawn after {counted(len(duel.games[0].rows), 'guess')} each"
        return with_help(drawn, any(saved.hinted for saved in table.games))
    if duel.resigned is not None:
        won = f"{names[duel.resigned]} resigned. {names[duel.winner]} won"
    else:
        won = f"{names[duel.winner]} won in {counted(len(duel.games[duel.winner].rows), 'guess')}"
    return with_help(won, table.games[duel.winner].hinted)


def _verdict(table: Table, seat: int) -> str:
    if table.duel is None or table.duel.winner is None:
        return "drawn"
    result = "won" if table.duel.winner == seat else "lost"
    return result if table.duel.resigned is None else f"{result} by resignation"
