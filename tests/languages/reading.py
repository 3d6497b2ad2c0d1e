"""Following a tour that is written in English, on pages that are not, and looking at each."""

import re

from playwright.sync_api import Locator, Page

from bullscows.languages.finding import all_messages
from bullscows.text.messages import BLANK, speaking

# Every piece of text that is shown or spoken, but for code. The editor never shows its folds.
WORDS = """() => {
    const code = "script, style, noscript, code, pre, kbd, [translate=no]";
    const said = ["aria-label", "aria-valuetext", "title", "placeholder", "alt"];
    const found = [document.title];
    for (const element of document.body.querySelectorAll(":not(.ace_fold-widget)")) {
        found.push(...said.map(name => element.getAttribute(name) ?? ""));
        if (element.closest(code)) continue;
        const texts = [...element.childNodes].filter(node => node instanceof Text);
        found.push(texts.map(text => text.data).join(""));
        for (const part of ["::before", "::after"])
            found.push(/^"(.*)"/.exec(getComputedStyle(element, part).content)?.[1] ?? "");
    }
    return found;
}"""
# Text that runs out of its button or card, out of a box that hides the rest, or off the screen.
CLIPPED = """() => {
    function isClipped(text) {
        const range = document.createRange();
        range.selectNode(text);
        const words = range.getBoundingClientRect();
        let isOut = false;
        for (let box = text.parentElement; box; box = box.parentElement) {
            const {overflowX, clipPath} = getComputedStyle(box), room = box.getBoundingClientRect();
            const isForScreenReaders = clipPath === "inset(50%)" || room.width === 1;
            const hasGivenWay = box.matches(".brand") && words.top >= room.bottom;
            if (isForScreenReaders || hasGivenWay || !words.width) return false;
            if (/auto|scroll/.test(overflowX)) break;
            if (overflowX !== "visible" || box.matches("button, .button, .card, html"))
                isOut ||= words.left < room.left - 1 || words.right > room.right + 1;
            if (box.matches("button, .button")) isOut ||= words.bottom > room.bottom + 4;
        }
        return isOut;
    }
    const isSeen = each => each.checkVisibility({visibilityProperty: true, opacityProperty: true});
    const found = [...document.body.querySelectorAll("*")]
        .filter(each => isSeen(each) && !each.closest("[translate=no]"))
        .flatMap(each => [...each.childNodes])
        .filter(node => node instanceof Text && /\\p{L}/u.test(node.data) && isClipped(node))
        .map(text => text.data.trim());
    const boxes = [...document.querySelectorAll("html, dialog")];
    return boxes.some(box => box.scrollWidth > box.clientWidth) ? [...found, "(the page)"] : found;
}"""


def read_in(language, patch):
    """Make Playwright look for the translation of any words that it is asked for."""
    messages = all_messages()

    def translated(words, exact):
        with speaking(language):
            forms = [
                form
                for each in messages
                if _says(each.plural or each.text, words, exact)
                for form in (each.forms if each.plural else [each.forms])
            ]
        choices = "|".join([_pattern(words), *map(_pattern, forms)])
        return re.compile(rf"^\s*({choices})\s*$" if exact else choices)

    for kind in (Page, Locator):
        for method in ("get_by_text", "get_by_label"):
            patch.setattr(kind, method, _by_words(getattr(kind, method), translated))
        patch.setattr(kind, "get_by_role", _by_role(kind.get_by_role, translated))


def _says(text, words, exact):
    has_words = len(BLANK.sub("", text)) > 5
    is_whole = text == words or (has_words and re.fullmatch(_pattern(text), words))
    return is_whole or (not exact and " " in words and words in text)


def _pattern(text):
    """One that Python and JavaScript read alike."""
    escaped = [re.sub(r"[^\w\s]", _escaped, part) for part in BLANK.split(text)[::2]]
    return re.sub(r"\s", r"\\s", ".+".join(escaped))


def _escaped(found):
    return f"\\x{ord(found[0]):02x}" if found[0].isascii() else found[0]


def _by_words(find, translated):
    return lambda self, words, exact=False: find(self, translated(words, exact))


def _by_role(find, translated):
    def by_role(self, role, name=None, exact=False, **others):
        return find(self, role, name=name and translated(name, exact), **others)

    return by_role
