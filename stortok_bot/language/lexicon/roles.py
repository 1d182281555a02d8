"""The parts that a word can play in the grammar. Each is a key under `[words]` in a vocabulary."""

from dataclasses import dataclass
from enum import StrEnum, auto

from stortok_bot.language.reading import Name


class Role(StrEnum):
    # Parts of a card's name
    CARD = auto()  # filled from the tables of ranks, suits and kinds
    PLURAL = auto()  # "sevens": a name only as in "one of my sevens"
    LOW = auto()  # "small": the lowest, unless it is "a small one"
    HIGH = auto()

    # Small words around a name
    THE = auto()
    MY = auto()
    SOME = auto()  # "a", "one of my"
    YOUR = auto()
    OF = auto()
    WITH = auto()
    ON = auto()
    FILLER = auto()  # "card", "please": may stand inside a name

    # Verbs
    PLAY = auto()
    BEAT = auto()  # its object may be the card to beat
    RUFF = auto()  # beat with a trump
    TAKE = auto()
    GRAB = auto()  # "take that", "mine now": a take, unless another clause names a card
    YIELD = auto()  # "can't beat it": a take to offer, not to make

    # Between clauses
    PAUSE = auto()
    OR = auto()
    AMEND = auto()  # "actually": what follows replaces what came before
    RETRACT = auto()  # "wait": what came before is off, even if nothing follows
    NO = auto()  # retracts in "the 7, no, the 9" and denies in "no hearts"

    # Against the move in their clause
    NOT = auto()
    DOUBT = auto()  # "maybe", "if", "later"

    OTHER = auto()  # nothing to the grammar; the model sees the word's group
    UNKNOWN = auto()


@dataclass(frozen=True, slots=True)
class Sense:
    role: Role
    name: Name | None = None
    group: str = ""  # the list that the word stands in, if its role has several
