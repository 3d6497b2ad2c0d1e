"""Styles that today's Chromium understands, but that the oldest browsers we name would drop."""

import re
from pathlib import Path

import bullscows

STYLES = "\n".join(path.read_text("utf-8") for path in Path(bullscows.__path__[0]).rglob("*.css"))
NEED_A_PREFIX = "user-select|mask[a-z-]*|print-color-adjust|backdrop-filter|text-size-adjust"


def test_what_needs_a_prefix_has_one():
    for rule in re.findall(r"{([^{}]*)}", STYLES):
        for declaration in re.findall(rf"(?<= )(?:{NEED_A_PREFIX}):[^;]+;", rule):
            assert f"-webkit-{declaration}" in rule


def test_no_content_has_other_words_and_no_ratio_is_one_number():
    assert re.findall(r'content: "[^"]*" /|\(aspect-ratio [<>=]+ [\d.]+\)', STYLES) == []
