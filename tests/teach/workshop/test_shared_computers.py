"""Seeded days at a school: nobody meets another's work, and nothing that was typed is lost."""

import re
from collections import defaultdict
from random import Random

import pytest
from playwright.sync_api import expect

from tests.pages.playing import press
from tests.play.classroom.school import open_class
from tests.teach.workshop.computers import (
    PROGRAM,
    cards,
    go_offline,
    is_saved,
    kept,
    leave,
    open_task,
    opened,
    program_of,
    sign_in,
    write,
)
from tests.teach.workshop.pupil import Pupil

pytestmark = pytest.mark.wide

SITTINGS = 14
TASKS = ("lesson", "repeats")
ON_SHOW = f"document.body.innerText + (document.querySelector('.ace_editor') ? {PROGRAM} : '')"
OWN_GAMES = "fetch('/api/games').then((answer) => answer.json()).then(({games}) => games.length)"


class Day:
    def __init__(self, backend, computer, seed):
        self.backend, self.random = backend, Random(seed)
        self.cards, self.rooms = {}, {}
        for names in (["Ada", "Ben"], ["Cy"]):
            room = open_class(backend)
            self.cards |= cards(backend, room, *names)
            self.rooms |= dict.fromkeys(names, room)
        self.computers = [computer().context for _ in range(2)]
        self.typed = []  # Each as (pupil, task, program).
        self.unconfirmed = defaultdict(list)  # Of those, by computer.
        for context in self.computers:
            context.request.post("/api/games", data={})

    def sees_only(self, page, name):
        assert set(re.findall(r"(\w+) wrote", page.evaluate(ON_SHOW))) <= {name}

    def answer_any_question(self, page):
        """None of these is a yes to somebody else's work."""

        def answer(dialog):
            if "Which version" in dialog.inner_text() and self.random.random() < 0.7:
                press_in = self.random.choice(["Use my class's", "Use this computer's"])
                dialog.get_by_role("button", name=press_in).click()
            else:
                page.keyboard.press(self.random.choice(["Escape", "Enter"]))

        for question in ("Which version do you want?", "Is this program yours?"):
            page.add_locator_handler(page.get_by_role("dialog", name=question).last, answer)

    def sit_down(self, context):
        """In a new tab, beside the last one that was left open."""
        page = context.new_page()
        for old in context.pages[:-2]:
            old.close()
        self.answer_any_question(page)
        return page

    def open_workshop(self, page, name):
        """Returns whether they are now signed in."""
        page.goto("/code")
        expect(page.locator(".cover, #editor.ace_editor")).to_be_visible()
        if not page.locator(".cover").count():
            self.sees_only(page, "nobody")
            return False
        page.keyboard.press("Escape")
        page.keyboard.press("Enter")
        self.sees_only(page, None)
        if page.locator(".pupils-name").inner_text() == name:
            press(page, "Yes, that is me")
            opened(page)
            return True
        press(page, "No, I am somebody else")
        page.wait_for_url("**/join")
        return False

    def stranger(self, context):
        page = self.sit_down(context)
        self.open_workshop(page, "nobody")
        page.goto("/code")
        opened(page)
        self.sees_only(page, "nobody")
        write(page, program_of("nobody", len(self.typed)))

    def pupil(self, context, name):
        page, random = self.sit_down(context), self.random
        if not (random.random() < 0.5 and self.open_workshop(page, name)):
            sign_in(page, self.cards[name].code)
        if random.random() < 0.3:
            go_offline(page)
        for _ in range(random.randint(1, 3)):
            open_task(page, task := random.choice(TASKS))
            assert not set(re.findall(r"(\w+) wrote", page.evaluate(PROGRAM))) - {name}
            write(page, program := program_of(name, len(self.typed)))
            self.typed.append((name, task, program))
            self.unconfirmed[context].append(self.typed[-1])
            if random.random() < 0.2:
                Pupil(page).file("Start again")
                press(page, "Start again")
        ending = random.choice(["leaves", "closes the tab", "walks off"])
        if ending == "closes the tab":
            page.goto("about:blank")
        context.set_offline(False)
        if ending == "leaves":
            leave(page)
            self.unconfirmed[context] = [
                each for each in self.unconfirmed[context] if each[0] != name
            ]

    def wipe(self, context):
        """What had not reached the class goes with the storage, and nothing else may."""
        for page in context.pages:
            page.close()
        page = context.new_page()
        page.goto("/rules")
        page.evaluate("localStorage.clear()")
        for each in self.unconfirmed.pop(context, []):
            self.typed[self.typed.index(each)] = None

    def collect(self):
        """Everybody goes back to where they left something."""
        for context in self.computers:
            page = self.sit_down(context)
            for name in sorted({name for name, _, _ in self.unconfirmed[context]}):
                sign_in(page, self.cards[name].code)
                is_saved(page)
            page.goto("/rules")
            assert page.evaluate(OWN_GAMES) == 1


@pytest.mark.parametrize("seed", range(2))
def test_a_day_at_shared_computers(backend, computer, seed):
    day = Day(backend, computer, seed)
    for _ in range(SITTINGS):
        context, chance = day.random.choice(day.computers), day.random.random()
        if chance < 0.12:
            day.wipe(context)
        elif chance < 0.27:
            day.stranger(context)
        else:
            day.pupil(context, day.random.choice(sorted(day.cards)))
    day.collect()
    typed = list(filter(None, day.typed))
    assert len(typed) > 5
    for name, card in day.cards.items():
        for task in TASKS:
            programs = kept(backend, day.rooms[name], card.number, task)
            assert {each[2] for each in typed if each[:2] == (name, task)} <= set(programs)
            assert set(re.findall(r"(\w+) wrote", "".join(programs))) <= {name}
