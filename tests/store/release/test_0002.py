"""After an upgrade from commit 6f9218d. `save_0002.py` tells what had happened."""

import json
import re

import pytest

from tests.e2e.harness import cards_in, move_buttons, turn_message
from tests.store.release.upgraded import first_move

RELEASE = "0002-release"
# For unsent rows that carry facts: the chat, and what a new message there must say.
FACTS_TO_TELL = [
    *(("Ann", "A♠.*J♥.*J♠.*6♣"), ("Bo", "Stockholm"), ("Friday", "Bo"), ("Kim", "Jo")),
    *(("Max", "Nia"), ("Pia", "Quinn"), ("Vi", "Uma"), ("Club", "Åsa.*Göta"), ("Dag", "10♣")),
    *(("Eva", "10♣"), ("Strangers", "Ida"), ("Break", "Dora")),
]


def has_resigned(upgraded, name):
    records = upgraded.records_of(name)
    return any(r.resigned is not None and r.players[r.resigned] == name for r in records)


async def moves_until_resigning(upgraded, name, group):
    """Ends the group's game, so that its record tells what was played since the upgrade."""
    *_, question = await upgraded.say(name, "/resign", group)
    await upgraded.say(name, "yes", reply_to=question)
    return upgraded.moves_since(upgraded.old_game_of(name), name)


async def settings_of(upgraded, name, chat_name=None):
    return (await upgraded.say(name, "/settings", chat_name))[-1].text


def is_offered_a_move(upgraded, name):
    return any(first_move(message.buttons) for message in upgraded.sent_to(name))


@pytest.mark.both_databases
async def test_all_that_the_release_left_unsent_is_delivered(upgraded):
    assert len({row["kind"] for row in upgraded.old_rows["outbox"]}) == 33  # every kind it had
    assert upgraded.chats_still_owed() == []
    assert [told for told in FACTS_TO_TELL if not upgraded.was_told(*told)] == []
    for name in ("Ann", "Friday"):
        [record] = [sent.document for sent in upgraded.sent_to(name) if sent.document]
        assert set(json.loads(record.data)["players"]) == {"Ann", "Bo", "Cy"}
    board = upgraded.old_message("Friday", "Stock")
    assert [message for message in upgraded.chat("Friday").messages if message.pinned] == [board]


async def test_open_questions_are_answered_by_their_old_buttons(upgraded):
    await upgraded.tap_old("Jan", "Jan", "Either")  # in which game was "lowest" meant?
    assert await moves_until_resigning(upgraded, "Jan", "Either") == ["AS"]
    await upgraded.tap_old("Lea", "Lea", "J♦")  # which diamond?
    assert await moves_until_resigning(upgraded, "Lea", "Choice") == ["JD"]

    await upgraded.tap_old("Per", "Per", "Yes, resign")
    assert has_resigned(upgraded, "Per")
    await upgraded.tap_old("Tor", "Resign aloud", "Yes, resign")  # but Siv was asked
    assert upgraded.records_of("Siv") == []
    await upgraded.tap_old("Siv", "Resign aloud", "Yes, resign")
    assert has_resigned(upgraded, "Siv")
    await upgraded.tap_old("Wim", "Wim", "Yes, erase it")
    assert upgraded.records_of("Ylva") and not upgraded.records_of("Wim")

    await upgraded.tap_old("Zoe", "Zoe", "New game")  # which command? It was to have three players
    for words in ("/resign", "yes"):
        await upgraded.say("Zoe", words)
    assert [len(record.players) for record in upgraded.records_of("Zoe")] == [3]

    await upgraded.tap_old("Ben", "Ben", "06:09 Chicago")
    assert "Chicago" in await settings_of(upgraded, "Ben")
    await upgraded.tap_old("Ada", "Ada", "03:09")
    assert "03:10" in await settings_of(upgraded, "Ada")
    await upgraded.tap_old("Bo", "Friday", "03:00")
    assert "03:10" in await settings_of(upgraded, "Bo")  # a group's grid now sets the tapper's own

    await upgraded.tap_old("Olle", "Club", "Bord 2")  # whose history?
    assert "Göta" in (history := upgraded.sent_to("Club")[-1].text) and "Åsa" not in history


async def test_open_questions_are_answered_in_words(upgraded):
    await upgraded.say("Jan", "either")
    assert await moves_until_resigning(upgraded, "Jan", "Either") == ["AS"]
    await upgraded.say("Lea", "the second")
    assert await moves_until_resigning(upgraded, "Lea", "Choice") == ["JD"]
    await upgraded.say("Ned", "the second")  # to a question that only this version sent
    assert await moves_until_resigning(upgraded, "Ned", "Late choice") == ["TD"]

    for name in ("Per", "Ulf"):
        await upgraded.say(name, "yes")
        assert has_resigned(upgraded, name)
    await upgraded.say("Siv", "yes", reply_to=upgraded.old_message("Resign aloud", "Resign?"))
    assert has_resigned(upgraded, "Siv")
    await upgraded.say("Wim", "no")
    assert upgraded.old_message("Wim", "Erase").deleted and upgraded.records_of("Wim")

    await upgraded.say("Zoe", "the first")
    assert is_offered_a_move(upgraded, "Zoe")

    for name in ("Ada", "Ben", "Cleo"):
        await upgraded.say(name, "Denver")
        assert "Denver" in await settings_of(upgraded, name)
    await upgraded.say("Cy", "Tokyo", reply_to=upgraded.old_message("Friday", "What time is it"))
    assert "Tokyo" in await settings_of(upgraded, "Bo", "Friday")


async def test_an_old_question_lapses_when_it_would_have(upgraded):
    await upgraded.bot.wait(10 * 60)
    await upgraded.tap_old("Per", "Per", "Yes, resign")
    await upgraded.say("Ulf", "yes")
    await upgraded.tap_old("Wim", "Wim", "Yes, erase it")
    await upgraded.tap_old("Zoe", "Zoe", "New game")
    await upgraded.tap_old("Jan", "Jan", "Either")

    assert upgraded.records_of("Per") == upgraded.records_of("Ulf") == []
    assert upgraded.records_of("Wim")
    assert upgraded.records_of("Zoe") == [] and not is_offered_a_move(upgraded, "Zoe")
    assert await moves_until_resigning(upgraded, "Jan", "Either") == []


async def test_votes_notes_and_clocks_are_kept(upgraded):
    await upgraded.tap_old("Cal", "Vote", "Agree to cancel")  # the last of three votes
    await upgraded.tap_old("Abe", "Abe", "8♦")
    assert not any(first_move(m.buttons) for m in upgraded.chat("Abe").bot_messages)
    assert not is_offered_a_move(upgraded, "Bea") and upgraded.records_of("Bea") == []

    assert "9C" in cards_in((await upgraded.tap_old("Ann", "Friday", "Why?")).text)
    assert cards_in((await upgraded.tap_old("Cy", "Friday", "Why?")).text) == []

    await upgraded.tap_old("Gil", "Slow", "Use a stand-in")
    assert is_offered_a_move(upgraded, "Gil")

    await upgraded.bot.wait(10 * 60 - 5)  # Eva's ten minutes began as the release stopped
    assert not is_offered_a_move(upgraded, "Dag")
    await upgraded.bot.wait(2 * 60)
    assert len(await moves_until_resigning(upgraded, "Eva", "Hurry")) == 1


@pytest.mark.both_databases
async def test_every_game_is_played_to_its_end_from_its_old_buttons(upgraded):
    link = re.search(r"https://t\.me/\S+", upgraded.old_texts[upgraded.old_message("Max", "t.me")])
    upgraded.cast["Ola"].open(link[0])
    await upgraded.tap_old("Max", "Max", "Deal")
    await upgraded.tap_old("Rex", "Lobby", "Join")
    await upgraded.tap_old("Pia", "Lobby", "Deal")
    await upgraded.tap_old("Tia", "Tia", "Sit down")
    await upgraded.say("Vi", "yes")  # to the invitation that only this version sent
    await upgraded.tap_old("Yun", "Yun", "Deal the next game")
    await upgraded.say("Emil", "/deal", "Break")
    await upgraded.tap_old("Cal", "Vote", "Play on")
    await upgraded.say("Kim", "/resume")
    for name in ("Hans", "Ida"):
        upgraded.cast[name].start()

    old_turns = await upgraded.tap_old_turns()
    assert {"Ann", "Di", "Hal", "Xia", "Åsa", "Abe", "Jan"} <= {name for name, _, _ in old_turns}
    await upgraded.play_on()

    assert all(upgraded.moves_since(game) for game in upgraded.old_games)
    for _, move, game in old_turns:
        assert upgraded.moves_since(game)[0] == move
    for name in ("Tia", "Vi", "Yun", "Emil"):
        assert len(upgraded.records_of(name)) == 2, name
    [by_link], [in_group] = upgraded.records_of("Ola"), upgraded.records_of("Rex")
    assert len(by_link.players) == 4 and len(in_group.players) == 3 and in_group.rules.follow_suit

    plans = upgraded.old_game_of("Ed")
    moves = {name: upgraded.moves_since(plans, name) for name in plans.players}
    untapped = {name: len(moves[name]) - upgraded.taps[name] for name in moves}
    assert moves["Ed"][:2] == ["take", "take"]
    assert untapped.pop("Gus") > 0 and untapped == {"Di": 0, "Ed": 2, "Fia": 3}


async def test_the_lesson_goes_on_from_where_it_was(upgraded):
    await upgraded.tap_old("Wes", "Wes", "10♦")
    wes = upgraded.cast["Wes"]
    for move in ("take", "6S", "JH", "KS"):
        message = turn_message(wes)
        await upgraded.bot.tap(wes, message, move_buttons(message)[move])
    assert turn_message(wes) is None and upgraded.records_of("Wes") == []
