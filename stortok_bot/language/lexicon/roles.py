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
    WIELD = auto()  # "start", "slide": plays a card, but not a bare number, as in "we start 8"
    BEAT = auto()  # its object may be the card to beat
    RUFF = auto()  # beat with a trump
    BEATS = auto()  # "my king beats that" is a move, "a king beats a queen" is not
    TAKE = auto()
    TAUNT = auto()  # "take that": a take only with a subject
    YIELD = auto()  # "can't beat it": suggests a take
    HAVE = auto()

    # Small words around a move
    SELF = auto()  # "I", "I'm going to"
    WANT = auto()  # like SELF before a verb, but "I want the ace" and "I'm the king" are no moves
    MODAL = auto()  # like SELF, but "will the nine do" is a question
    WE = auto()  # the player, if a card is plainly played
    THE = auto()
    MY = auto()
    SOME = auto()  # "a", "one of my"
    YOUR = auto()
    IT = auto()  # "it", "card"
    OF = auto()
    WITH = auto()
    ON = auto()
    WORKS = auto()  # "that beats it", "possible"
    SUFFICES = auto()  # like WORKS after a card, but "räcker nian" is a question
    MANNER = auto()  # "easy": fits "start easy with the 7", but not "take it easy"
    GRUMBLE = auto()  # "ugh", "again": fits "taking again", but "a six again" is a complaint
    HANDOVER = auto()  # "your turn": fits after a move, but before one it speaks to another player
    ASIDE = auto()  # "please", "ok": changes nothing, anywhere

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
    UNREAL = auto()  # conditions, reported speech and irony: void the whole text
    WISH = auto()  # "would", "hope": voids its clause
    LATER = auto()  # voids its clause, or the whole text if that clause tells of nothing else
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
