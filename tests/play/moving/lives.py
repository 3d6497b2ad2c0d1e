"""Players with a past, and what they can see of it."""

import json
from random import Random

from bullscows import Rules
from bullscows.game.game import draw_secret
from bullscows.play import games, starting
from bullscows.play.classroom import pupils, rooms, rounds
from bullscows.play.moving import by_file, devices
from bullscows.play.solo import coaching, days, history, puzzles, results
from bullscows.play.together import challenges, duels

DAY = 24 * 3600
CUSTOM = Rules("colours", length=5, symbols=7, repeats=False, guesses=2)


def miss(saved):
    return next(code for code in saved.game.rules.codes() if code != saved.game.secret)


def finish(backend, player, saved, misses=1, wins=True):
    for _ in range(misses):
        backend.clock.now += 7.25
        saved = games.guess(backend, player, saved.id, miss(saved))
    backend.clock.now += 3
    if saved.game.status != "playing":
        return saved
    if wins:
        return games.guess(backend, player, saved.id, saved.game.secret)
    return games.give_up(backend, player, saved.id)


def play(backend, player, rules=None, **how):
    return finish(backend, player, starting.new_game(backend, player, rules or Rules()), **how)


def todays(backend, player):
    return starting.daily(backend, player, Rules()).saved


def solve(backend, player, name, hinted=False):
    tried = puzzles.attempt(backend, player, puzzles.puzzle_named(name))
    if hinted:
        puzzles.hint(backend, player, tried.saved.id, 1)
    puzzles.answer(backend, player, tried.saved.id, tried.puzzle.secret)


def play_alone(backend, me):
    """Four days of games, with a reset, help, and a clock that goes back."""
    play(backend, me, Rules("classic"))
    results.reset_stats(backend, me, Rules("classic"))
    play(backend, me, Rules("classic"), misses=4)
    for wins in (True, False, True, True):
        backend.clock.now += DAY
        finish(backend, me, todays(backend, me), misses=2, wins=wins)
    finish(backend, me, starting.daily(backend, me, Rules(), "2026-12-01").saved)
    backend.clock.now -= 1000
    play(backend, me, wins=False)
    hinted = starting.new_game(backend, me, Rules())
    games.guess(backend, me, hinted.id, coaching.hint(backend, me, hinted.id).guess)
    finish(backend, me, hinted, misses=0)
    backend.clock.now += 2000
    aided = starting.new_game(backend, me, CUSTOM)
    games.guess(backend, me, aided.id, miss(aided))
    coaching.aids(backend, me, aided.id)
    finish(backend, me, aided, misses=0)
    play(backend, me, CUSTOM, misses=2)
    finish(backend, me, starting.new_game(backend, me, Rules(), "0987"))
    solve(backend, me, "numbers-easy-1")
    solve(backend, me, "numbers-easy-500", hinted=True)


def play_with_others(backend, me):
    duel = duels.start(backend, me, Rules(), "link").saved.id
    duels.hide(backend, me, duel, 0, "2468")
    duels.hide(backend, "friend", duel, 1, "1357")
    side = duels.guess(backend, me, duel, 0, "1357", None).games[0]
    finish(backend, me, coaching.try_again(backend, me, side.id, 1))
    challenge = challenges.set_code(backend, "friend", Rules(), "3579", False).id
    finish(backend, me, challenges.accept(backend, me, challenge, "Badger"))
    room = rooms.open_room(backend, "teacher", Rules(), False).id
    pupils.join(backend, "friend", room, "Otter")
    rounds.start_round(backend, "teacher", room, "4680")
    race = pupils.join(backend, me, room, "Badger").game
    rounds.guess(backend, me, room, race.id, "0123", None)
    backend.clock.now += 30
    rounds.end_round(backend, "teacher", room)
    finish(backend, me, starting.class_game(backend, me, Rules(), "5791"))


def standing(backend, player):
    """Every figure that the player is shown."""
    return (
        {
            rules: results.stats(backend, player, rules)
            for rules in results.rules_played(backend, player)
        },
        days.calendar(backend, player),
        puzzles.solved_in(backend, player, "numbers", "easy"),
    )


def past(backend, player):
    summaries = history.entries(backend, player, finished=True).summaries
    return [(each.kind.name, each.secret, each.played_at) for each in summaries]


def exported(backend, player):
    return json.loads(by_file.export(backend, player).file)


def imported(backend, player, file):
    """How many were added, and how many skipped."""
    merged = by_file.import_file(backend, player, json.dumps(file).encode())
    return merged.added, merged.skipped


def link(backend, *pair):
    return devices.link(backend, {player: player for player in pair})


def unlink(backend, by, name):
    (number,) = (each.number for each in devices.linked_with(backend, by) if each.name == name)
    devices.unlink(backend, by, number)


def all_games(backend, player):
    return history.games_of(backend, player, "", "", "", None, 1000)


def dump(backend):
    with backend.store.read() as db:
        return list(db.iterdump())


def long_history(count):
    """A file of that many wins at Numbers, each in six guesses."""
    rules, random, entries = Rules(), Random(0), []
    written = {name: size for name, size in vars(rules).items() if name != "zero"}
    for number in range(count):
        codes = set()
        while len(codes) < 6:
            codes.add(draw_secret(rules, random))
        guesses, start = sorted(codes), 1_780_000_000 + 100 * number
        entries.append(
            {"kind": "regular", "rules": written, "secret": guesses[-1], "guesses": guesses}
            | {"day": None, "hints": {}, "aided": False, "counted": True}
            | {"started_at": start, "ended_at": start + 60.5}
        )
    return {"format": "bullscows-games", "version": 1, "games": entries, "puzzles": []}


def by_link(backend, one, other):
    """And apart again, so that it can be done twice."""
    link(backend, one, other)
    unlink(backend, one, other)


def live(backend, random):
    """Four days on two devices, at the same few codes and puzzles, with a merge now and then."""
    for _ in range(45):
        backend.clock.now += random.choice([*[60] * 10, DAY])
        me, other = random.sample("ab", 2)
        rules, chance = Rules(random.choice(["numbers", "colours"])), random.random()
        if chance < 0.15:
            try_puzzle(backend, me, random)
        elif chance < 0.19:
            results.reset_stats(backend, me, rules)
        elif chance < 0.23:
            imported(backend, me, exported(backend, other))
        elif chance < 0.25:
            by_link(backend, me, other)
        elif chance < 0.45:
            play_on(backend, me, starting.resume(backend, me, rules), random)
        else:
            day = random.choice([None, None, None, "2026-12-25"])
            play_on(backend, me, starting.daily(backend, me, rules, day).saved, random)


def play_on(backend, me, saved, random):
    for _ in range(random.randrange(3)):
        if saved.game.status == "playing":
            saved = games.guess(backend, me, saved.id, draw_secret(saved.game.rules, random))
    if saved.game.status == "playing" and random.random() < 0.6:
        finish(backend, me, saved, misses=0, wins=random.random() < 0.7)


def try_puzzle(backend, me, random):
    tried = puzzles.attempt(
        backend, me, puzzles.puzzle_named(f"numbers-easy-{random.randint(1, 2)}")
    )
    if random.random() < 0.5:
        puzzles.hint(backend, me, tried.saved.id, 1)
    if random.random() < 0.6:
        puzzles.answer(backend, me, tried.saved.id, tried.puzzle.secret)
