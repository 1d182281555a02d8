"""The lesson: the last tricks of a fixed game for two, in which the learner has seat 0."""

from typing import Final

from engine.cards import parse_card, parse_move
from engine.record import Record
from engine.rules import STANDARD

_DECK: Final = """
    8S 9S 8D 6H 7H TH 9D JD QH KH 7S QD KD 9C AD 6C JC TC
    KC QC JS TS AS QS 6D 7D 8H 9H TD AH 8C 7C 6S KS AC JH
"""
# Nobody can go out while the stock lasts, so these are made before the learner sits down.
_UNTAUGHT: Final = "8S 9S 6H 8D 7H take 9D TH JD QH QD KH KD AD 6C 9C TC JC QC KC TS JS QS AS 7D"
_TAUGHT: Final = "9H 6D 8H AH 7C TD 8C KS take AC 6S JH take KS"

OPENING: Final = Record(
    STANDARD,
    ("learner", "rival"),
    tuple(map(parse_card, _DECK.split())),
    tuple(map(parse_move, _UNTAUGHT.split())),
)
MOVES: Final = (*OPENING.moves, *map(parse_move, _TAUGHT.split()))
