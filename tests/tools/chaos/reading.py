"""What a person makes of an English message. Callback data is compared, never decoded."""

import re

_CARD = re.compile(r"(10|[6-9JQKA])([♠♥♦♣])")
_CARD_IN_DATA = re.compile(r"\b[6-9TJQKA][SHDC]\b")
_SUITS = dict(zip("♠♥♦♣", "SHDC", strict=True))


def cards_in(text):
    """In either notation, as records write them."""
    shown = [rank.replace("10", "T") + _SUITS[suit] for rank, suit in _CARD.findall(text)]
    return shown + _CARD_IN_DATA.findall(text)


def move_of(label):
    """The move that a button makes, if any."""
    return "take" if "Take" in label else next(iter(cards_in(label)), None)


def turn_of(sighting):
    """Tells one turn from another, and is empty for a message that offers no move."""
    return frozenset(data for label, data in sighting.buttons if move_of(label))


def is_board(sighting):
    """The lobby, or the board that it becomes."""
    return sighting.text.startswith(("Stortok\n", "Stortok ·"))


def is_result(sighting):
    return any(label == "Rematch" for label, _ in sighting.buttons)
