"""The pocket edition's keeper, in Chromium, gives the answers that the Python does."""

import json
from datetime import date, timedelta
from itertools import product
from random import Random

import pytest

import bullscows
from bullscows import Game, Rules, score, solver
from bullscows.game.daily import daily_code
from bullscows.game.rules import MODES, code_at
from bullscows.play.moving import by_file
from bullscows.web.pocket.facts import DAYS_A_LIST, LAST_DAY
from bullscows.web.shapes import RulesJson
from tests.pages.keeper_cases import CHOICES, DAYS, TYPED, Player, comparable
from tests.pages.playing import entries, pocket_only
from tests.play.moving.files import (
    DAILY,
    IMPOSSIBLE,
    RELEASED,
    SOUND,
    UNUSABLE,
    WRONG_SORTS,
    spoilt,
)
from tests.play.moving.lives import DAY, live

pytestmark = pocket_only

WITH_MODULES = """async given => {
    const beside = document.querySelector("script[src$='/theme.js']").src;
    const load = name => import(new URL(`keeper/${name}.js`, beside));
    const {keeper, rulesOf, score, dailyCode, withDailyCodes, greedy, rounded} = Object.assign(
        {}, ...await Promise.all(["routes", "rules", "daily", "greedy", "stats"].map(load)));
    %s
}"""
# Each id that the server gave stands for the one that the keeper gave in the same place.
REPLAY = """
    const ours = new Map(), theirs = new Map(), answers = [];
    const pair = (told, got) => {
        for (const key in typeof told === "object" && got ? told : {}) {
            if (!["id", "review"].includes(key)) pair(told[key], got[key]);
            else if (told[key] && !ours.has(told[key]) && !theirs.has(got[key])) {
                ours.set(told[key], got[key]);
                theirs.set(got[key], told[key]);
            }
        }
    };
    const bytesOf = text => Uint8Array.from(text, letter => letter.charCodeAt());
    const random = crypto.getRandomValues.bind(crypto);
    for (const {route, params, body, now, chance, answer} of JSON.parse(given)) {
        Date.now = () => now * 1000;
        crypto.getRandomValues = all => all.length > 1 ? random(all) : [BigInt(chance)];
        for (const name in params) params[name] = ours.get(params[name]) ?? params[name];
        const sent = "bytes" in body ? new Blob([bytesOf(body.bytes)]) : body;
        const answering = withDailyCodes(() => keeper.answer(route, params, sent));
        const got = await answering.catch(({code, message, rows}) => (
            {error: {code, message, ...(rows?.length && {rows})}}));
        pair(answer, got);
        const text = JSON.stringify(got).replace(/(\\d+-){3}\\d+/g, id => theirs.get(id) ?? id);
        answers.push(JSON.parse(text));
    }
    return JSON.stringify(answers);
"""


@pytest.fixture
def run(device):
    """Run a script beside the keeper, on a puzzle's page that has no game of its own."""
    page = device("/puzzles/none")
    return lambda script, given=None: page.evaluate(WITH_MODULES % script, given)


@pytest.fixture
def player(visitor, backend, monkeypatch):
    monkeypatch.setattr(solver, "suggest_at_once", lambda *given: solver.suggest(*given, "greedy"))
    return lambda seed=0: Player(visitor(), backend, seed)


def agree(run, player):
    answers = json.loads(run(REPLAY, json.dumps(player.cases)))
    for case, answer in zip(player.cases, answers, strict=True):
        assert comparable(answer) == comparable(case["answer"]), case


@pytest.mark.parametrize("seed", [1, *(pytest.param(n, marks=pytest.mark.wide) for n in (2, 3))])
def test_weeks_of_play_get_the_same_answers(run, player, seed):
    someone = player(seed)
    for _ in range(15):
        for _ in range(6):
            someone.sit()
        someone.puzzle()
    while "'before'" not in str(someone.cases):  # Until past games fill more than a page.
        for _ in range(6):
            someone.sit()
        someone.look_round()
    agree(run, someone)
    told = str(someone.cases)
    for outcome in ("New record", "Good try", "given up", "stale_turn", "wrong_answer"):
        assert outcome in told


@pytest.mark.parametrize(
    "choice",
    [
        {"mode": "colours"},
        *(
            pytest.param(each, marks=pytest.mark.wide)
            for each in [*CHOICES, {"length": 8, "symbols": 9}]
        ),
    ],
)
def test_aids_light_reviews_and_trying_again_are_the_same(run, player, choice):
    someone, at = player(), "/games/{game_id}"
    game = someone.ask("POST /internal/resume", {"rules": choice})
    for _ in range(2):
        mine, secret = {"game_id": game["id"]}, someone.secret(game)
        someone.ask(f"GET /internal{at}/light-review", **mine)
        someone.ask(f"POST /internal{at}/again", {"row": 1}, **mine)
        first = someone.code(game)
        for guess in (first, someone.code(game), first, someone.code(game), None, secret):
            if not guess and game["rules"]["length"] < 5:
                guess = someone.ask(f"POST /api{at}/hint", **mine).get("guess")
            someone.ask(f"POST /internal{at}/aids", {"guess": guess}, **mine)
            someone.ask(f"POST /api{at}/guesses", {"guess": guess or first}, **mine)
        someone.ask(f"GET /internal{at}/finished", **mine)
        rows = len(someone.ask(f"GET /internal{at}/light-review", **mine))
        for row in (0, rows + 1, *range(rows, 0, -1)):
            game = someone.ask(f"POST /internal{at}/again", {"row": row}, **mine)
            if "id" in game:  # Its ending shows which code it hid.
                someone.ask(f"POST /api{at}/give-up", {}, game_id=game["id"])
        game = someone.ask(f"POST /internal{at}/again", {"row": 1}, **mine)
    agree(run, someone)


@pytest.mark.wide
def test_a_puzzle_s_hints_follow_the_notes_in_the_same_way(run, player):
    someone, at = player(), "POST /internal/games/{game_id}"
    pick = someone.random.choice
    for mode, grade in product(MODES, ("medium", "hard")):
        shown = someone.ask("POST /internal/puzzles/{name}", name=f"{mode}-{grade}-1")
        game = shown["game"]
        for _ in range(16):
            asked = {"step": len(shown["steps"]) + 1}
            shown = someone.ask(f"{at}/step", asked, game_id=game["id"])
            notes = [tuple(mark.values()) for mark in shown["nudge"]["notes"]]
            guessed = (pick(game["rules"]["alphabet"]), pick([None, 1, 3]), pick(["in", "out"]))
            notes = pick([notes, notes, [*notes, guessed], [guessed]])
            someone.ask(f"{at}/entries", entries(notes=notes), game_id=game["id"])
    agree(run, someone)
    for kind in ("wrong_note", "nothing_new", "'step'"):
        assert kind in str(someone.cases)


def test_rules_days_and_secrets_are_refused_in_the_same_words(run, player):
    someone = player()
    for mode, length, symbols, repeats in product(MODES, (1, 3, 7, 9), (2, 8, 11), (True, False)):
        someone.ask(
            "GET /internal/rules", mode=mode, length=length, symbols=symbols, repeats=repeats
        )
    for mode, length, symbols in product(MODES, (3, 4), (5, 9, 10)):
        someone.ask("GET /internal/rules", mode=mode, length=length, symbols=symbols, zero=False)
    for choice in ({"mode": "words"}, {"level": "custom"}, {"guesses": 0}, {"guesses": 30}):
        someone.ask("GET /internal/rules", **choice)
    for day in DAYS:
        someone.ask("POST /internal/resume", {"day": day})
    for mode, typed in product(MODES, TYPED):
        game = someone.ask("POST /internal/class-games", {"rules": {"mode": mode}, "secret": typed})
        if "id" in game:
            someone.ask("POST /api/games/{game_id}/give-up", {}, game_id=game["id"])
    for name in ("numbers-easy-0", "words-easy-1", "numbers-easy", "constructor-easy-1"):
        someone.ask("POST /internal/puzzles/{name}", name=name)
    for day in (*DAYS, *(date(2026, 3, 1) + timedelta(43 * later) for later in range(7))):
        someone.ask("POST /internal/puzzles/{name}", name=f"classic-{day}".replace("/", "-"))
    someone.ask("GET /api/games/{game_id}", game_id="none")
    agree(run, someone)


@pytest.mark.wide
def test_an_import_merges_and_exports_in_the_same_way(run, player, backend):
    elsewhere = player(4)
    began = backend.clock.now
    for _ in range(12):
        elsewhere.sit()
        elsewhere.puzzle()
    theirs = elsewhere.visitor.get("/api/export").content
    with backend.store.write() as db:  # They were on another server, whose clock is ahead.
        db.execute("DELETE FROM games")
    backend.clock.now = began
    someone = player(5)
    for day in ("2026-12-16", "2026-12-17", None):
        game = someone.ask("POST /internal/resume", {"rules": {}, "day": day, "daily": True})
        if day != "2026-12-17":
            someone.ask("POST /api/games/{game_id}/guesses", {"guess": "9876"}, game_id=game["id"])
    for file in (RELEASED, theirs, RELEASED.decode().encode("utf-16"), b"\xef\xbb\xbf" + theirs):
        for _ in range(3):
            someone.sit()
            someone.puzzle()
        someone.send(file)
        someone.ask("GET /api/export")
        someone.look_round()
    for summary in someone.ask("GET /internal/history", finished=True)["summaries"]:
        for route in ("GET /internal/games/{game_id}", "GET /internal/games/{game_id}/ending"):
            someone.ask(route, game_id=summary["review"])
    agree(run, someone)


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.wide) for n in range(1, 6))]
)
def test_random_histories_merge_in_the_same_way(run, player, backend, seed):
    """The server's own tests hold it to losing nothing, whichever side starts."""
    began = backend.clock.now
    live(backend, Random(seed))
    files = [by_file.export(backend, side).file for side in "ab"]
    with backend.store.write() as db:
        db.execute("DELETE FROM games")
    ended, backend.clock.now = backend.clock.now, began
    someone = player(seed)
    for day, mode in product(range(4), ("numbers", "colours")):
        backend.clock.now = max(backend.clock.now, began + day * DAY)
        game = someone.ask("POST /internal/resume", {"rules": {"mode": mode}, "daily": True})
        for _ in range(someone.random.randrange(6)):
            game = someone.move(game)
        someone.puzzle()
    files.append(someone.visitor.get("/api/export").content)
    backend.clock.now = max(backend.clock.now, ended)
    told = [someone.send(file) for file in files]
    someone.ask("POST /internal/stats/reset", {"mode": "numbers"})
    for file in reversed(files):
        told.append(someone.send(file))
        someone.ask("GET /api/export")
        someone.ask("GET /internal/stats")
    someone.look_round()
    assert all(any(each[count] for each in told) for count in ("second_tries", "reset"))
    agree(run, someone)


@pytest.mark.wide
def test_a_bad_file_is_refused_in_the_same_words_and_changes_nothing(run, player):
    games = [*spoilt(DAILY), *(DAILY | {"rules": rules} for rules in spoilt(DAILY["rules"]))]
    games += [DAILY | change for change in IMPOSSIBLE if "nan" not in str(change)]
    someone = player()
    for file in (
        *(file for file, _ in UNUSABLE),
        *(SOUND | {"games": [DAILY, game]} for game in [*games, *WRONG_SORTS]),
        *(SOUND | {"puzzles": [puzzle]} for puzzle in spoilt(SOUND["puzzles"][0])),
    ):
        assert "error" in someone.send(
            file if isinstance(file, bytes) else json.dumps(file).encode()
        )
    assert someone.ask("GET /api/export")["games"] == []
    agree(run, someone)


def test_scores(run):
    codes = list(Rules("colours", symbols=4).codes())
    script = "return given.map(a => given.map(b => Object.values(score(a, b)).join('')).join())"
    assert run(script, codes) == [
        ",".join("{}{}".format(*score(a, b)) for b in codes) for a in codes
    ]


def test_daily_codes_at_both_ends_of_every_list_for_eighty_years(run):
    firsts = range(0, (LAST_DAY - date(2026, 1, 1)).days, DAYS_A_LIST)
    days = [date(2026, 1, 1) + timedelta(n + at) for n in firsts for at in (0, 1, DAYS_A_LIST - 1)]
    assert days[-1] == LAST_DAY > date(2106, 1, 1)
    cases = list(product(MODES, days))
    script = """return withDailyCodes(async () =>
        given.map(([mode, day]) => dailyCode(rulesOf({mode}), day)))"""
    codes = run(script, [[mode, day.isoformat()] for mode, day in cases])
    assert codes == [daily_code(mode, day) for mode, day in cases]


def test_halves_are_rounded_the_same_way(run):
    cases = [
        [top / bottom, places] for top in range(60) for bottom in (8, 40) for places in (0, 1, 2)
    ]
    assert run("return given.map(each => rounded(...each))", cases) == [
        round(*each) for each in cases
    ]


@pytest.mark.parametrize(
    ("mode", "total"),
    [("colours", 5_722), pytest.param("numbers", 26_808, marks=pytest.mark.wide)],
)
def test_the_hints_total_is_greedys(run, mode, total):
    script = """
        const rules = rulesOf({mode: given.mode});
        const total = (codes, rows) => {
            const {guess} = greedy(rules, rows), parts = {};
            for (const code of codes.filter(code => code !== guess))
                (parts[JSON.stringify(score(code, guess))] ??= []).push(code);
            return Object.entries(parts).reduce(
                (sum, [key, part]) => sum + total(part, [...rows, {guess, ...JSON.parse(key)}]),
                codes.length);
        };
        return total(given.codes, []);
    """
    assert run(script, {"mode": mode, "codes": list(Rules(mode).codes())}) == total


def test_with_three_left_after_two_cows_hints_win_all_that_can_be_won(run):
    script = """
        const rules = rulesOf({mode: "colours", guesses: 4});
        const opening = [{guess: "RYGB", bulls: 0, cows: 2}], first = greedy(rules, opening).guess;
        const wins = secret => {
            const rows = [...opening];
            for (let guess = first; guess !== secret; guess = greedy(rules, rows).guess)
                if (rows.push({guess, ...score(secret, guess)}) === rules.guesses) return false;
            return true;
        };
        return given.filter(wins).length;
    """
    fitting = bullscows.fitting(Rules("colours"), [("RYGB", 0, 2)])
    assert run(script, list(fitting)) == 116


def test_a_hint_fits_at_the_largest_sizes(run):
    random = Random(1)
    for rules in (
        Rules(length=8),
        Rules(length=8, zero=False),
        Rules("colours", length=8),
        Rules("colours", length=6, symbols=10),
        Rules("classic", length=7, symbols=8, repeats=True),
    ):
        secret, *guesses = (code_at(rules, random.randrange(rules.size)) for _ in range(3))
        rows = Game(rules, secret, guesses).rows
        given = [RulesJson.of(rules).model_dump(), [row._asdict() for row in rows]]
        hint = run("return greedy(...given).guess", given)
        assert Game(rules, hint, guesses).rows == rows
