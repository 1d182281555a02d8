import pytest

from stortok_bot.chat.updates import read_update
from stortok_bot.model.intents import Intent
from stortok_bot.model.requests import News, SentMessage, Tap
from stortok_bot.service.requests.entry import route

ME = {"id": 7, "is_bot": True, "first_name": "Stortok", "username": "Stortok_Bot"}


def read(text="hello", kind="message", **fields):
    message = {
        "message_id": 5,
        "date": 1,
        "chat": {"id": -100, "type": "supergroup", "title": "Friday"},
        "from": {"id": 1, "is_bot": False, "first_name": "A\x00nn\ud800", "language_code": "sv-SE"},
        "text": text,
    }
    return read_update({"update_id": 1, kind: message | fields}, ME)


def test_a_command_is_read_in_any_case_and_across_lines():
    typed = read("/PLAY@stortok_bot\nqh")
    assert (route(typed).verb, typed.text) == ("play", "qh")


def test_another_bots_command_is_chatter():
    assert read("/take@other_bot").news is News.CHATTER
    assert route(read("/weather")) is None


def test_an_unknown_command_is_answered_if_it_names_the_bot():
    assert route(read("/weather@stortok_bot")).verb == ""


def test_a_buttons_verb_cannot_be_typed():
    assert route(read("/m take")) is None


@pytest.mark.parametrize("verb", ["play", "take", "say"])
def test_no_button_can_pose_as_typed_words(verb):
    assert route(Tap(read().origin, Intent(verb, 1, 1, "take"), SentMessage(1))).verb == ""


def test_a_name_loses_what_no_database_can_store():
    assert (read().origin.sender.name, read().origin.sender.language) == ("Ann", "sv")


def test_edited_and_forwarded_words_are_no_move():
    assert read("/take", kind="edited_message") is None
    assert (
        read(
            "/take", forward_origin={"type": "hidden_user", "date": 1, "sender_user_name": "X"}
        ).news
        is News.CHATTER
    )


def test_a_reply_chain_is_no_topic():
    assert read(message_thread_id=3).origin.thread_id == 0
    assert read(message_thread_id=3, is_topic_message=True).origin.thread_id == 3


def test_writing_in_a_topic_is_no_reply_to_the_bot():
    ours = {"message_id": 3, "date": 1, "chat": {"id": -100, "type": "supergroup"}, "from": ME}
    assert read(reply_to_message=ours).replied_to == 3
    assert (
        read(
            reply_to_message=ours | {"forum_topic_created": {"name": "A", "icon_color": 1}}
        ).replied_to
        is None
    )


def test_a_channel_is_nobody_and_no_admin():
    origin = read("/cancel", sender_chat={"id": -200, "type": "channel"}).origin
    assert origin.sender is None and not origin.admin


def test_another_bot_cannot_play_but_an_anonymous_admin_is_heard():
    bot = {"from": {"id": 2, "is_bot": True, "first_name": "Weather"}}
    assert read("/join@stortok_bot", **bot).news is News.CHATTER
    group = {"id": -100, "type": "supergroup"}
    assert read("/cancel@stortok_bot", **bot, sender_chat=group).origin.admin
