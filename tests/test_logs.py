import logging

from stortok_bot.logs import RedactingFormatter


def test_a_traceback_shows_places_and_types_but_no_errors_words():
    hand = "Q♠"
    try:
        try:
            int(hand)
        except ValueError as error:
            raise KeyError(hand) from error
    except KeyError as error:
        facts = {"msg": "Failed at bot1:abc/getMe", "exc_info": (KeyError, error, None)}
    text = RedactingFormatter("1:abc").format(logging.makeLogRecord(facts))
    assert hand not in text and "1:abc" not in text
    assert text.index("int(hand)") < text.index("\nValueError") < text.index("\nKeyError")
