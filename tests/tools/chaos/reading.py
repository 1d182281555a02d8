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


def names_in(text, names):
    return [name for name in names if re.search(rf"\b{name}\b", text)]


def is_board(sighting):
    """A lobby, or the board that it becomes in a group."""
    return bool(re.search(r"^Stortok\b(?!,)|· Stortok$", heading_of(sighting)))


def is_result(sighting):
    return any(label in ("Rematch", "History") for label, _ in sighting.buttons)


def heading_of(sighting):
    return sighting.text.partition("\n")[0]
