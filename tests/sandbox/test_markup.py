import pytest

from stortok_bot.sandbox.errors import ApiError
from stortok_bot.sandbox.markup import parse_html, parse_plain

ANN = {"id": 7, "first_name": "Ann"}


def parse(html):
    return parse_html(html, {7: ANN}.get)


def spans(parsed):
    return [(each["type"], each["offset"], each["length"]) for each in parsed.entities]


def test_offsets_count_utf16_units_after_trimming():
    parsed = parse("\n 🃏 <b>Q♠ <i>🃏</i> </b>")
    assert parsed.text == "🃏 Q♠ 🃏"
    assert spans(parsed) == [("bold", 3, 5), ("italic", 6, 2)]


def test_only_four_named_references_and_numbers_are_decoded():
    assert (
        parse("&lt;b&gt; &amp;lt; &quot;&#x27;&#9824; &nbsp; & >").text
        == "<b> &lt; \"'♠ &nbsp; & >"
    )


@pytest.mark.parametrize(
    ("html", "entity"),
    [
        ('<a href="tg://user?id=7">x</a>', {"type": "text_mention", "user": ANN}),
        (
            "<a href='https://t.me/a?b&amp;c'>x</a>",
            {"type": "text_link", "url": "https://t.me/a?b&c"},
        ),
        ("<blockquote expandable>x</blockquote>", {"type": "expandable_blockquote"}),
        ("<BLOCKQUOTE>x</blockquote >", {"type": "blockquote"}),
        ('<span class="tg-spoiler">x</span>', {"type": "spoiler"}),
        (
            '<tg-time unix="99" format="wt">x</tg-time>',
            {"type": "date_time", "unix_time": 99, "date_time_format": "wt"},
        ),
    ],
)
def test_a_tag_becomes_its_entity(html, entity):
    assert parse(html).entities == [entity | {"offset": 0, "length": 1}]


@pytest.mark.parametrize(
    "html", ['<a href="tg://user?id=8">x</a>', '<a href="javascript:go()">x</a>', "<b></b>x"]
)
def test_unknown_users_odd_links_and_empty_tags_leave_plain_text(html):
    assert (parse(html).text, parse(html).entities) == ("x", [])


@pytest.mark.parametrize(
    ("html", "reason"),
    [
        ("♠ <3 you", 'Unsupported start tag "3" at byte offset 4'),
        ("a < b", 'Unsupported start tag "" at byte offset 2'),
        ("<br>", 'Unsupported start tag "br"'),
        ("a <", "Unclosed start tag"),
        ('<a href="x>y</a>', "Unclosed start tag"),
        ("<b>x", 'end tag corresponding to start tag "b"'),
        ("x</b>", "Unexpected end tag"),
        ("<b>x</b", "Unclosed end tag"),
        ("<b><i>x</b></i>", 'expected "</i>", found "</b>"'),
        ("<span>x</span>", "tg-spoiler"),
        ('<tg-time unix="1" format="rt">x</tg-time>', "Invalid date format"),
        ("&#xD800;", "invalid Unicode"),
    ],
)
def test_bad_markup_is_refused(html, reason):
    with pytest.raises(ApiError, match=f"^Bad Request: can't parse entities: .*{reason}"):
        parse(html)


def test_typed_text_has_commands_and_mentions_but_no_markup():
    parsed = parse_plain("🃏 /play@some_bot <b>and/or</b> @annika")
    assert spans(parsed) == [("bot_command", 3, 14), ("mention", 32, 7)]
