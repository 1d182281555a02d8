"""The parts that a word can play. Each is a key under `[words]` in a vocabulary file."""

from dataclasses import dataclass
from enum import StrEnum, auto

from stortok_bot.language.reading import Name


class Role(StrEnum):
    # Parts of a card's name
    CARD = auto()  # filled from the tables of ranks, suits and kinds
    PLURAL = auto()  # "sevens": a name only as in "one of my sevens"
    LOW = auto()  # "small": the lowest, unless it is "a small one"
    HIGH = auto()

    # Verbs
    PLAY = auto()
    BEAT = auto()  # its object may be the card to beat
    RUFF = auto()  # beat with a trump
    BEATS = auto()  # "my king beats that" is a move, "a king beats a queen" is not
    TAKE = auto()
    TAUNT = auto()  # "take that": a take only with a subject
    YIELD = auto()  # "can't beat it": suggests a take
    HAVE = auto()

    # Small words around a move
    SELF = auto()  # "I", "I'm going to"
    THE = auto()
    MY = auto()
    SOME = auto()  # "a", "one of my"
    YOUR = auto()
    IT = auto()  # "it", "card"
    OF = auto()
    WITH = auto()
    ON = auto()
    WORKS = auto()  # "that beats it", "possible"
    ASIDE = auto()  # "please", "ugh": changes nothing, anywhere

    # Between clauses
    PAUSE = auto()
    AND = auto()
    OR = auto()
    AMEND = auto()  # "actually": what follows replaces what came before
    RETRACT = auto()  # "wait": what came before is off, even if nothing follows
    NO = auto()  # retracts in "the 7, no, the 9" and denies in "no hearts"
    EXCEPT = auto()  # amends in "inte damen utan kungen" and denies in "utan trumf"

    # Words that put a move in doubt or rule it out
    MAYBE = auto()
    NOT = auto()
    KEEP = auto()  # "saving the king"
    QUESTION = auto()
    UNREAL = auto()  # conditions, other times and reported speech: void the whole text
    PAST = auto()
    OTHERS = auto()  # "you", "she"
    IS = auto()
    REMARK = auto()  # "nice", "hello": harmless, but not part of a move
    SHOW = auto()  # "show me": harmless in a request
    UNKNOWN = auto()


@dataclass(frozen=True, slots=True)
class Sense:
    role: Role
    name: Name | None = None
