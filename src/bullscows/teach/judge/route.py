"""Finding the way through a program's names and menus to a game, and that game's number."""

import re
from dataclasses import replace
from typing import NamedTuple

from bullscows.game.rules import Rules
from bullscows.teach.judge import cases
from bullscows.teach.judge.player import Plan, Playthrough, ScriptedPlayer, place_of
from bullscows.teach.judge.values import showing
from bullscows.teach.steps import ATTEMPTS

_MOST_TRIES = 300
_MOST_SEEDS = 20
# What is typed when two players are asked for their numbers, or even for their names.
TYPED_NUMBERS = ("4561", "7203", "8914", "3659", "2847", "6032")


class Route(NamedTuple):
    # A lost game, or the nearest that the program came to one.
    loss: Playthrough
    # Whether other replies than those tried might have gone better.
    uncertain: bool


async def find_route(player: ScriptedPlayer) -> Route:
    """If the file never gets to its main(), the game in that is still worth judging."""
    route = await _best_route(player)
    program = player.program
    if program.is_written("main") and not (route.loss.turns[1:] or route.loss.error):
        has_run = "main" in (await program.ask(route.loss.replay))["called"]
        may_run = route.uncertain and "main" in program.outline["called"]
        if not (has_run or may_run or program.parameters("main")):
            player.adds_main = True
            return await _best_route(player)
    return route


async def _best_route(player: ScriptedPlayer) -> Route:
    start = await _reach_first_guess(player)
    if not start.loss.wants_guess:
        return start
    best, lengths = await _lose(player, start.loss.plan), set()
    # Change one reply at a time, as a menu may set the length or the number of attempts.
    for at, question in enumerate([*best.opening, None]):
        opening = best.plan.opening
        if question:
            replies = player.replies_to(question)
            plans = [Plan((*opening[:at], reply, *opening[at + 1 :])) for reply in replies]
        else:
            asks_more = any(turn.questions for turn in best.turns)
            replies = ["y", "yes", "", "1", "2", *player.program.outline["replies"]]
            plans = [Plan(opening, reply) for reply in replies if asks_more]
        for plan in plans:
            if all(_merit(best)) or (player.two and best.turns[2:]):
                return Route(best, False)
            game = await _lose(player, plan)
            lengths |= {len(each.turns) for each in (best, game) if each.plan.number}
            best = max(best, game, key=_merit)
    return Route(best, len(lengths) > 1 and len(best.turns) != ATTEMPTS)


def _merit(game: Playthrough) -> tuple[bool, bool, bool, bool]:
    number = game.plan.number
    told = bool(number and game.turns and showing(number).search(game.turns[-1].text))
    return bool(game.turns), bool(number), len(game.turns) == ATTEMPTS and not game.error, told


async def _lose(player: ScriptedPlayer, plan: Plan) -> Playthrough:
    """Play blind until a game's number is legal and known, then play that game again."""
    length = player.rules.length
    plan = replace(plan, guesses=cases.losing("97531"[:length]))
    ever_found = False
    for seed in range(0 if player.two else _MOST_SEEDS):
        blind = await player.play(replace(plan, seed=seed))
        if not blind.turns or (blind.error and blind.error.is_stop):
            return blind
        known = await _find_number(player, blind)
        if not cases.number_flaw(known.number, Rules("classic", length=length)):
            return await player.play(replace(known, guesses=cases.losing(known.number)))
        if not (ever_found := ever_found or bool(known.number)) and seed >= 2:
            break
    return await player.play(plan)


async def _find_number(player: ScriptedPlayer, blind: Playthrough) -> Plan:
    """Of the numbers that a game holds or prints, the one that wins, or else one left to chance."""
    length, plan = player.rules.length, blind.plan
    held = [pair for turn in blind.turns[:2] for pair in turn.asked.held.items()]
    printed = showing([r"[0-9]"] * length).findall("".join(turn.text for turn in blind.turns))
    found = dict.fromkeys([*held, *(("", re.sub(r"\D", "", text)) for text in printed[::-1])])
    pairs = [(v, n) for v, n in found if n not in blind.typed and len(n) == length][:8]
    plans = [replace(plan, variable=variable, number=number) for variable, number in pairs]
    for each in plans:
        if await is_winner(player, each):
            return replace(each, wins=True)
    other = await player.play(replace(plan, seed=plan.seed + 100, guesses=plan.guesses[:2]))
    fixed = {number for turn in other.turns for number in turn.asked.held.values()}
    return next((each for each in plans if each.variable and each.number not in fixed), plan)


async def is_winner(player: ScriptedPlayer, plan: Plan) -> bool:
    """Whether the plan's number ends a game that a wrong guess would not."""
    hit = await player.play(replace(plan, guesses=(plan.guesses[0], plan.number)))
    if hit.wants_guess:
        return False
    return (await player.play(replace(plan, guesses=plan.guesses[:2]))).wants_guess


async def _reach_first_guess(player: ScriptedPlayer) -> Route:
    waiting: list[tuple[str, ...]] = [()]
    asked, crashes, hangs = set(), [], 0
    for _ in range(_MOST_TRIES):
        game = await player.play(Plan(opening := waiting.pop(0)))
        if game.wants_guess:
            return Route(game, False)
        if game.error and not (opening and game.error.could_be_typing):
            crashes.append(game)
            hangs += game.error.is_stop
        if game.opening[len(opening) :]:
            question, code = game.opening[-1], TYPED_NUMBERS[len(opening) % 6]
            # Two players may be asked the same question in turn.
            in_turn = player.two and set(opening) <= set(TYPED_NUMBERS[:5])
            if place_of(question) not in asked or in_turn:
                replies = [code] * player.two + [*player.replies_to(question), code]
                waiting[:0] = [(*opening, reply) for reply in replies]
            asked.add(place_of(question))
        if not waiting or hangs >= 3:
            break
    return Route(crashes[-1], False) if crashes else Route(game, bool(asked))
