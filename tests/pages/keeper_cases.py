"""Seeded players at the real server. What they ask and are told are the keeper's cases."""

import json
from random import Random

from bullscows import Rules
from bullscows.game.daily import day_of
from bullscows.game.rules import code_at
from bullscows.web.pocket.puzzle_facts import PUZZLES_EACH
from tests.pages.playing import entries

HOURS = 3600
CHOICES = [
    {"mode": "numbers"},
    {"mode": "Colors", "level": " Easy"},
    {"mode": "classic", "level": "hard"},
    {"mode": "colours", "length": 2, "symbols": 3, "guesses": 3},
    {"mode": "classic", "length": 2, "symbols": 4, "repeats": True, "guesses": 1},
    {"length": 3, "zero": False},
    {"length": 3, "symbols": 9},
]
DAYS = ["2026-12-24", "2026/1/1", "2026-12-25", "2025-12-31", "2027-06-01", "2026-02-30", "soon"]
TYPED = [
    *(None, "", "1235", " 1 2-3,5", "0123", "1123", "123", "12a4", "۱۲۳۴", "１２３５", "12²4"),
    *("red, blue green ORANGE", "ry gb", "ＲＹＧＢ", "RYGW", "redd", "redredredred"),
]
# The pocket edition proves less, and has no terminal and fewer puzzles. No page reads the facts.
# Nor does it know costs, by which the server finds mistakes.
UNCOMPARED = {"unknown", "mistakes", "exact", "could_join_terminal", "count", "facts", "suppose"}


class Player:
    """Each case is a request, the time and the chance when it was made, and its answer."""

    def __init__(self, visitor, backend, seed):
        self.visitor, self.backend, self.random = visitor, backend, Random(seed)
        self.cases, self.chance = [], 0
        backend.random = self

    def randrange(self, size):
        return self.chance % size

    def ask(self, route, body=None, **params):
        self.backend.clock.now += self.random.choice([0.25, 1.5, 7, 30.125])
        self.chance = self.random.getrandbits(50)
        method, path = route.split()
        query = {name: value for name, value in params.items() if f"{{{name}}}" not in path}
        response = self.visitor.request(method, path.format(**params), params=query, json=body)
        answer = response.json() if response.content else None
        asked = {"route": route, "params": params, "body": body or {}}
        self.cases.append(
            asked | {"now": self.backend.clock(), "chance": self.chance, "answer": answer}
        )
        return answer

    def send(self, file):
        answer = self.visitor.post("/api/import", content=file).json()
        asked = {"route": "POST /api/import", "params": {}, "body": {"bytes": file.decode("latin")}}
        self.cases.append(asked | {"now": self.backend.clock(), "chance": 0, "answer": answer})
        return answer

    def secret(self, game):
        with self.backend.store.read() as db:
            return db.execute("SELECT secret FROM games WHERE id = ?", [game["id"]]).fetchone()[0]

    def code(self, game):
        rules = Rules(**choice_of(game))
        return code_at(rules, self.random.randrange(rules.size))

    def open(self):
        pick, resume = self.random.choice, "POST /internal/resume"
        mode = {"mode": pick(["numbers", "colours", "classic"])}
        route, body = pick(
            [
                *[(resume, {"rules": pick(CHOICES)}), (resume, {}), (resume, {"rules": {}})] * 2,
                *[(resume, {"rules": mode, "daily": True})] * 3,
                (resume, {"rules": mode, "daily": True, "day": pick(DAYS)}),
                ("POST /internal/class-games", {"rules": mode, "secret": pick(TYPED)}),
            ]
        )
        return self.ask(route, body)

    def move(self, game):
        """One thing that a board may do, whether or not the game allows it. Gives the game."""
        pick, turn, at = self.random.choice, len(game["rows"]) + 1, "/games/{game_id}"
        note = (pick(game["rules"]["alphabet"][:2]), pick([None, 1, 2]), pick(["in", "out", None]))
        played = [row["guess"] for row in game["rows"][-1:]]
        enter, waited = f"POST /internal{at}/entries", pick([0, 0, 3, 500])
        route, body = pick(
            [
                *[(enter, entries(turn, self.code(game)))] * 6,
                *[(f"POST /api{at}/guesses", {"guess": self.code(game), "turn": turn})] * 2,
                *[(enter, entries(turn, self.secret(game), guess_ago=waited))] * 4,
                (enter, entries(turn + 1, self.code(game), [note])),
                *[(enter, entries(1, row["guess"])) for row in game["rows"][:2]],
                (f"POST /api{at}/give-up", {"turn": pick([turn, turn, turn + 1])}),
                *[(enter, entries(turn, notes=[note]))] * 2,
                *[(enter, entries(turn, first_key_ago=waited))] * 2,
                (f"POST /internal{at}/aids", {"guess": pick([None, self.code(game), *played])}),
                *[(f"POST /api{at}/hint", None)] * (game["level"] != "hard"),
            ]
        )
        answer = self.ask(route, body, game_id=game["id"])
        return answer if answer and "rows" in answer else game

    def sit(self):
        """Play at one game for a while, and then look round."""
        game, chance = self.open(), self.random.random
        if "error" in game:
            return
        at = {"game_id": game["id"]}
        while chance() < (0.93 if game["status"] == "playing" else 0.3):
            self.backend.clock.now += HOURS * 13 * (chance() < 0.02)
            game = self.move(game)
        self.ask("GET /internal/games/{game_id}/ending", **at)
        self.ask("GET /internal/stats", **choice_of(game))
        self.ask("GET /internal/choices", **choice_of(game))
        if chance() < 0.04:
            self.ask("POST /internal/stats/reset", choice_of(game))
        if chance() < 0.3:
            self.ask("GET /internal/games/{game_id}", **at)
            self.ask("POST /internal/games/{game_id}/next", **at)
            self.look_round()
        # An hour is enough to cross a midnight within its grace, and a day to break a streak.
        self.backend.clock.now += HOURS * self.random.choice([0, 0, 0, 1, 1, 5, 11, 24])

    def puzzle(self):
        pick = self.random.choice
        mode, grade = pick(["numbers", "colours"]), pick(["easy", "hard"])
        which = pick([f"{grade}-{pick([1, 2, 3])}", day_of(self.backend.clock())])
        game = self.ask("POST /internal/puzzles/{name}", name=f"{mode}-{which}")["game"]
        enter = "POST /internal/games/{game_id}/entries"
        for _ in range(2):
            route, body = pick(
                [
                    *[(enter, entries(1, self.secret(game)))] * 2,
                    (enter, entries(1, self.code(game))),
                    ("POST /internal/games/{game_id}/step", {"step": pick([1, 2, 99])}),
                    ("POST /api/games/{game_id}/give-up", {}),
                ]
            )
            self.ask(route, body, game_id=game["id"])
        self.ask("GET /internal/puzzles", **pick([{}, {"mode": mode}]))

    def look_round(self):
        for route in ("calendar", "code-is-waiting", "next-code", "today", "overall", "stats"):
            self.ask(f"GET /internal/{route}")
        for finished in (False, True):
            page = self.ask("GET /internal/history", finished=finished)
            if page["next"]:
                self.ask("GET /internal/history", finished=finished, before=page["next"])


def choice_of(game):
    return {
        name: game["rules"][name]
        for name in ("mode", "length", "symbols", "repeats", "guesses", "zero")
    }


def comparable(value):
    def without_the_rest(fields):
        if "solved" in fields:
            fields["solved"] = [number for number in fields["solved"] if number <= PUZZLES_EACH]
        return {name: fields[name] for name in fields.keys() - UNCOMPARED}

    return json.loads(json.dumps(value), object_hook=without_the_rest)
