"""The syntax of templates, on words of no language."""

import pytest

from stortok_bot.language.grammar import keys_of
from stortok_bot.language.matching import ANY, Text
from stortok_bot.language.templates import parse_template

RULES = {"hue": "red :hue=1|blue :hue=2"}


def template(source):
    return parse_template(source, lambda name: template(RULES[name]))


def matches(source, text, skip="um"):
    words = text.split()
    whole = Text(words, [{ANY, *keys_of(word)} for word in words])
    whole.allow_skipping(template(skip), pauses=())
    return whole.whole_matches(template(source))


@pytest.mark.parametrize(
    ("source", "fitting", "others"),
    [
        ("a (b|c d)", ["a b", "a c d"], ["a", "a c", "a b d", "x a b"]),
        ("a [b]\nc", ["a", "a b", "c"], ["a c", "b"]),
        ("a {b|c} d", ["a d", "a c b c d"], ["a x d"]),
        ("cat[s] dog(gy|ma)", ["cat doggy", "cats dogma"], ["cat s doggy", "cats dog"]),
        ("cat*", ["cat", "catfish"], ["ca", "catalogues"]),
        ("... a ...", ["a", "x a y z"], ["x y"]),
        ("a b", ["um a um um b um"], ["a x b"]),
        ("#whole #clock", ["12 9:30"], ["1.5 9:30", "12 9:70"]),
    ],
)
def test_a_template_matches_a_whole_text_or_nothing(source, fitting, others):
    assert [text for text in fitting + others if matches(source, text)] == fitting


def test_tags_are_noted_in_order_and_can_be_gathered_under_a_name():
    (tags,) = matches("<hue> <hue:inner> dark<hue> :done", "red blue darkred")
    assert tags == (("hue", "1"), ("inner", (("hue", "2"),)), ("hue", "1"), ("done", ""))


def test_a_match_that_skips_or_is_marked_weak_costs_more():
    costs = matches("um a :exact|a :skipping|um a :marked :weak", "um a")
    assert [tags[0][0] for tags in sorted(costs, key=costs.get)] == ["exact", "marked", "skipping"]


@pytest.mark.parametrize("source", ["a (b", "a b)", "a (b]", "a||b"])
def test_a_stray_bracket_or_bar_is_refused_with_its_line(source):
    with pytest.raises(ValueError, match=r"(not opened|not closed|empty) in: a"):
        template(source)
