import pytest

from stortok_bot.chat.updates import read_update
from stortok_bot.model.intents import Intent, News, Verb

ME = {"id": 7, "username": "Stortok_Bot"}


def read(text="hello", kind="message", **fields):
    message = {
        "message_id": 5,
        "date": 1,
        "chat": {"id": -100, "type": "supergroup", "title": "Friday"},
        "from": {"id": 1, "first_name": "A\x00nn\ud800", "language_code": "sv-SE"},
        "text": text,
    }
    return read_update({"update_id": 1, kind: message | fields}, ME)


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("/PLAY@stortok_bot\nqh", Intent(Verb.PLAY, argument="qh")),
        ("/take", Intent(Verb.PLAY, argument="take")),
        ("/take@other_bot", Intent(News.CHATTER)),
        ("/weather", Intent(News.CHATTER)),
        ("/weather@stortok_bot", Intent(News.UNKNOWN_COMMAND)),
        ("/m take", Intent(News.CHATTER)),
    ],
)
def test_commands(text, intent):
    assert read(text).intent == intent


def test_a_name_loses_what_no_database_can_store():
    assert (read().sender.name, read().sender.language) == ("Ann", "sv")


def test_edited_and_forwarded_words_are_no_move():
    assert read("/take", kind="edited_message") is None
    assert read("/take", forward_origin={"type": "hidden_user"}).intent.verb is News.CHATTER


def test_a_reply_chain_is_no_topic():
    assert read(message_thread_id=3).thread_id == 0
    assert read(message_thread_id=3, is_topic_message=True).thread_id == 3


def test_writing_in_a_topic_is_no_reply_to_the_bot():
    ours = {"message_id": 3, "from": ME}
    assert read(reply_to_message=ours).replied_to == 3
    assert read(reply_to_message=ours | {"forum_topic_created": {}}).replied_to is None


def test_a_channel_is_nobody_and_no_admin():
    request = read("/cancel", sender_chat={"id": -200})
    assert request.sender is None and not request.admin
