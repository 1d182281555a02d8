"""After an upgrade from version 0.1.0. `save_0001.py` tells what had happened."""

import json
import re

import pytest

pytestmark = pytest.mark.both_databases

RELEASE = "0001-release"
# For unsent rows that carry facts: the chat, and what a message there must now say.
FACTS_TO_TELL = [
    *(("Ann", "6♥"), ("Ann", "J♦"), ("Bo", r"\b2\b"), ("Di", "banana"), ("Ivy", "9♣.*J♣")),
    *(("Lo", "7♥"), ("Pia", "6♣"), ("Борис", "Атлантида"), ("Club", "mästare"), ("Club", "Борис")),
    *(("Strangers", "Nia"), ("Mention", "Sam"), ("Break", "Fia is the Stortok")),
]


def figures_of(standings):
    """For each player: the losses, the games, and the losses that chance would give."""
    paragraphs = {name: standings.text.partition(name)[2] for name in ("Ann", "Bo", "Cy")}
    return {name: re.findall(r"\d+(?:\.\d)?", text)[:3] for name, text in paragraphs.items()}


def make_it_solo(upgraded, user):
    """The saved database has no finished solo game, so a computer takes the rival's seat in one."""
    sql = upgraded.bot.sql
    [(table_id, text)] = sql(
        "SELECT id, document FROM tables JOIN seats ON table_id = id "
        "WHERE phase = 'finished' AND size = 2 AND user_id = :user",
        user=user.id,
    )
    document = json.loads(text)
    for seat in document["seats"]:
        if seat["user_id"] != user.id:
            seat |= {"user_id": None, "level": "hard"}
    values = {"user": user.id, "id": table_id}
    sql("DELETE FROM seats WHERE table_id = :id AND user_id != :user", **values)
    update = "UPDATE tables SET chat_id = :user, document = :text WHERE id = :id"
    sql(update, text=json.dumps(document), **values)


async def test_all_that_the_release_left_unsent_is_delivered(upgraded):
    assert len({row["kind"] for row in upgraded.old_rows["outbox"]}) == 18  # every kind it had
    assert upgraded.chats_still_owed() == []
    assert [told for told in FACTS_TO_TELL if not upgraded.was_told(*told)] == []
    for name in ("Ann", "Friday"):
        [record] = [sent.document for sent in upgraded.sent_to(name) if sent.document]
        assert {"Ann", "Bo"} <= set(json.loads(record.data)["players"])
    assert [message.id for message in upgraded.chat("Friday").messages if message.pinned] == [26]


async def test_standings_settings_and_the_notes_behind_buttons_are_kept(upgraded):
    bot, cast, friday = upgraded.bot, upgraded.cast, upgraded.chat("Friday")
    old = next(m for m in upgraded.old_messages["Friday"] if m.text.startswith("Standings"))
    await bot.say(cast["Ann"], "/stats all", friday)
    assert friday.bot_messages[-1] is not old
    assert figures_of(friday.bot_messages[-1]) == figures_of(old)
    assert figures_of(old)["Bo"] == ["2", "2", "0.8"]

    await bot.say(cast["Bo"], "/settings")
    assert "Stockholm" in upgraded.sent_to("Bo")[-1].text
    assert any(message.photo for message in upgraded.sent_to("Ann"))

    assert "6♦" in (await upgraded.tap_old("Ann", "Friday", "Why?")).text
    assert "6♦" not in (await upgraded.tap_old("Cy", "Friday", "Why?")).text
    await upgraded.tap_old("Di", "Di", "Match")  # in which game was "lowest" meant?
    assert upgraded.chat("Match").find("Di played 10♣")


async def test_a_solo_game_counts_under_the_level_that_only_its_document_held(restored):
    make_it_solo(restored, restored.cast["Bo"])
    await restored.bot.start()
    [stats] = await restored.say("Bo", "/stats")
    assert "hard · Lost 1 of 1 game" in stats.text and "Friday" in stats.text


async def test_every_game_is_played_to_its_end_from_its_old_buttons(upgraded):
    await upgraded.tap_old("Hal", "Pause", "Resume")
    await upgraded.tap_old("Åsa", "Club", "Dela ut")
    old_turns = await upgraded.tap_old_turns()
    # The others' turns had not been sent.
    assert [name for name, _, _ in old_turns] == ["Ann", "Di", "Di", "Ivy", "Jo"]

    for name in ("Sam", "Tia", "Lo", "Nia"):
        upgraded.cast[name].start()
    await upgraded.say("Gus", "/deal", "Break")
    for name in ("Lo", "Nia"):  # who are away
        await upgraded.say(name, "/back")
    await upgraded.play_on()

    assert len(upgraded.records()) == len(upgraded.old_rows["tables"])
    assert all(upgraded.moves_since(game) for game in upgraded.old_games)
    for _, move, game in old_turns:
        assert upgraded.moves_since(game)[0] == move
    cys_moves = upgraded.moves_since(upgraded.old_game_of("Cy"), "Cy")
    assert 0 < upgraded.taps["Cy"] < len(cys_moves)  # a standing order made the rest
