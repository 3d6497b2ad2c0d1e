"""A duel with its two games, and how it is told to each of its players."""

from dataclasses import dataclass, replace
from typing import Literal

from bullscows.game.duel import SEATS, Duel
from bullscows.play.summaries import Summary, summarise, with_help
from bullscows.records.duels import SavedDuel
from bullscows.records.games import SavedGame
from bullscows.records.kinds import DUEL
from bullscows.text.messages import Message, t, tc, tn

# No token has this digest, so no visitor can play as the computer.
COMPUTER = "computer"
# Who sits at a seat, as one reader sees it. At one device both are players, known by number.
Who = Literal["you", "friend", "computer", "player"]

# The computer's levels have names of their own, since the rules have an easy, a medium and a hard.
_WHAT = {
    "here": Message("duel at one device"),
    "link": Message("duel against a friend"),
    "easy": Message("duel against the beginner computer"),
    "medium": Message("duel against the skilled computer"),
    "hard": Message("duel against the expert computer"),
}
_PLAYER = Message("Player {number}")
_NAME = {"friend": Message("Your friend"), "computer": Message("The computer"), "player": _PLAYER}
_LABEL = {
    "you": Message("You", context="a side of a duel"),
    "friend": Message("Friend", context="a side of a duel"),
    "computer": Message("Computer", context="a side of a duel"),
    "player": _PLAYER,
}
_TO_PLAY = {
    "you": Message("Your turn"),
    "friend": Message("Your friend to play"),
    "computer": Message("The computer to play"),
    "player": Message("Player {number} to play"),
}
_WON_IN = {
    "you": Message("You won in {count} guess", "You won in {count} guesses"),
    "friend": Message("Your friend won in {count} guess", "Your friend won in {count} guesses"),
    "computer": Message("The computer won in {count} guess", "The computer won in {count} guesses"),
    "player": Message(
        "Player {number} won in {count} guess", "Player {number} won in {count} guesses"
    ),
}
# By who won. The computer never resigns.
_WON_BY_RESIGNATION = {
    "you": Message("Your friend resigned. You won"),
    "friend": Message("You resigned. Your friend won"),
    "computer": Message("You resigned. The computer won"),
    "player": Message("Player {loser} resigned. Player {number} won"),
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

    def who(self, reader: str, seat: int) -> Who:
        if self.saved.opponent == "here":
            return "player"
        if self.saved.players[seat] == reader:
            return "you"
        return "friend" if self.saved.opponent == "link" else "computer"

    def name(self, seat: int) -> str:
        """What a seat is called where nobody is "you"."""
        is_computer = self.saved.players[seat] == COMPUTER
        return _NAME["computer" if is_computer else "player"](number=seat + 1)

    def label(self, reader: str, seat: int) -> str:
        return _LABEL[self.who(reader, seat)](number=seat + 1)


def summarise_duel(table: Table, reader: str, seat: int = 0) -> Summary:
    """The whole duel, with the guesses and the secret of one seat's game."""
    saved = table.saved
    what, outcome = _WHAT[saved.opponent](), _outcome(table, reader)
    if not table.games:
        page = DUEL.page.format(contest=saved.id)
        return Summary(DUEL, saved.rules, what, outcome, saved.created_at, page)
    who = table.who(reader, seat)
    return replace(
        summarise(table.games[seat]),
        what=what,
        outcome=outcome,
        guesser=None if who == "you" else _NAME[who](number=seat + 1),
        verdict=_verdict(table, seat),
    )


def _outcome(table: Table, reader: str) -> str:
    duel = table.duel
    if duel is None:
        has_hidden = all(table.saved.secrets[seat] for seat in table.seats_of(reader))
        return t("Waiting for your friend") if has_hidden else t("Waiting for your code")
    if duel.turn is not None:
        return _TO_PLAY[table.who(reader, duel.turn)](number=duel.turn + 1)
    if duel.winner is None:
        guesses = len(duel.games[0].rows)
        drawn = tn("Drawn after {count} guess each", "Drawn after {count} guesses each", guesses)
        return with_help(drawn, any(saved.hinted for saved in table.games))
    who, number = table.who(reader, duel.winner), duel.winner + 1
    if duel.resigned is not None:
        won = _WON_BY_RESIGNATION[who](number=number, loser=duel.resigned + 1)
    else:
        won = _WON_IN[who](number=number, count=len(duel.games[duel.winner].rows))
    return with_help(won, table.games[duel.winner].hinted)


def _verdict(table: Table, seat: int) -> str:
    if table.duel is None or table.duel.winner is None:
        return tc("a duel's result", "drawn")
    has_won = table.duel.winner == seat
    if table.duel.resigned is None:
        return tc("a duel's result", "won") if has_won else tc("a duel's result", "lost")
    return t("won by resignation") if has_won else t("lost by resignation")
