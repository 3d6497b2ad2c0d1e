"""Words that one person's browser sends for another to read."""

import json

import pytest

from bullscows.game.scoring import Score
from bullscows.text.lines import indented, on_lines
from bullscows.text.messages import sentences, speaking, t
from bullscows.text.packing import LONGEST, packed, unpacked


def nested(text, depth):
    data = "x"
    for _ in range(depth):
        data = {"text": text, "blanks": {"a": data}}
    return json.dumps(data)


def test_words_are_said_again_with_their_lines_and_the_pupils_own_text(made_up_language):
    def advice():
        said = sentences(t("Expected {value}.", value=Score(1, 2)), "{value} <b>")
        return on_lines(said, indented("print(1)"), "", t("That is allowed."))

    english = advice()
    assert english == "Expected 1 bull, 2 cows. {value} <b>\n    print(1)\nThat is allowed."
    with speaking(made_up_language):
        assert unpacked(packed(english)) == advice() != english


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Plain words, as they were once stored.",
        "{1, 2} is a set.",
        "{}",
        '{"text": 1}',
        '{"text": "a", "blanks": []}',
        '{"text": "a", "plural": null}',
        '{"text": "{a}", "blanks": {"a": [1]}}',
        '{"text": "{a}", "blanks": {"a": NaN}}',
        pytest.param('{"text": "{a}", "blanks": {"a": %s}}' % ("9" * 3000), id="huge number"),
        pytest.param('{"text": ' + "[" * 3900, id="brackets"),
        pytest.param(nested("{a}", 100), id="deep"),
        pytest.param(nested("{a}" * 30, 25), id="multiplying"),
    ],
)
def test_what_is_not_packed_words_is_shown_as_it_is(text):
    assert unpacked(text) == text


def test_odd_data_gives_text_that_can_be_sent(made_up_language):
    with speaking(made_up_language):
        assert unpacked(r'{"text": "\ud800{a}", "blanks": {"a": "\udc00", "self": 1}}') == "??"
        assert unpacked('{"text": ""}') == ""
        assert unpacked('{"text": "a", "plural": "b", "blanks": {"count": "x"}}') == "a"


def test_words_too_long_to_pack_are_cut_short():
    assert unpacked(packed(t("Expected {value}.", value="1" * LONGEST))) == "Expected " + "1" * 991
