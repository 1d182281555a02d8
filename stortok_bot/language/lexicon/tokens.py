"""Cuts a text into words, numbers, suit signs and punctuation."""

import re
import unicodedata
from itertools import islice
from typing import Final, NamedTuple

from engine.cards import RANKS

# Nobody needs more to make a move, and the limits bound the time that any text can take.
MAX_LENGTH: Final = 500
MAX_TOKENS: Final = 40
MAX_WORD_LENGTH: Final = 32

PAUSE: Final = ","
STOP: Final = "."
QUESTION_MARK: Final = "?"
COLON: Final = ":"
ADDRESS: Final = "www"  # stands for a link or an e-mail address, whose ending may spell a card
FORBIDDEN: Final = "🚫"
LOVE: Final = "❤"
SUIT_SIGNS: Final = {"♠": "S", "♥": "H", "♦": "D", "♣": "C"}

_RANK_SIGNS: Final = dict(zip((6, 7, 8, 9, 10, 11, 13, 14, 1), RANKS, strict=True))
_PLAYING_CARDS: Final = {
    chr(0x1F0A0 + 16 * row + column): f" {rank.replace('T', '10')}{sign} "
    for row, sign in enumerate(SUIT_SIGNS)
    for column, rank in _RANK_SIGNS.items()
}
_REWRITES: Final = str.maketrans(
    {
        **_PLAYING_CARDS,
        **dict(zip("♤♡♢♧", SUIT_SIGNS, strict=True)),
        **dict.fromkeys("'’‘`´ʼ\u00ad\u200b\u200c\u200d\u2060\ufe0e\ufe0f\u20e3\u0301", ""),
        **dict.fromkeys("❓❔¿⁉‽", QUESTION_MARK),
        **dict.fromkeys("❌⛔🙅", FORBIDDEN),
        **dict.fromkeys(";()[]—–", PAUSE),
        **dict.fromkeys("!\n", STOP),
        "🔟": " 10 ",
    }
)
_NOISE: Final = re.compile(r"[:;=]-?[DPSCO]\b(?<!\w:\w)|<3+|@\w{1,32}bot\b", re.IGNORECASE)
_ADDRESS: Final = re.compile(
    r"(?<!\S)(?:\w+://|www\.|[\w.+-]+@\w|[a-z\d-]{2,}(?:\.[a-z\d-]+)*\.[a-z]{2,4}\b|t\.me/)\S*",
    re.IGNORECASE,
)
_NUMBER_ENDING: Final = re.compile(r"(?<=\d)[-:](?=[^\W\d])")  # 7-ка, 7:an
_TOKEN: Final = re.compile(
    r"""[-+#№$€£~]\d+ | \d+(?:[-.,:/]\d+)+ | \d+\ ?[%$€£₽°+]  # amounts, scores and times
    | \b[^\W\d](?:[/.][^\W\d])+\b  # "a/c", "p.m", "т.е"
    | @?[^\W_]+ | [♠♥♦♣❤🚫👑🤴👸💎🍀☘=<>]
    | (?:[,.?:]|\ -\ )[,.?:\s]*""",
    re.VERBOSE,
)
_ACCENTS: Final = re.compile("[\u0300-\u036f]")
_LETTER_FOLDS: Final = str.maketrans("øæ", "oa")


class Token(NamedTuple):
    typed: str  # in lower case
    text: str  # also without accents
    capitals: bool = False
    touches_next: bool = False


def fold(text: str) -> str:
    """Lower case without accents, so that a missing ё or å changes nothing."""
    if text.isascii():
        return text.lower()
    return _ACCENTS.sub("", unicodedata.normalize("NFD", text.lower().translate(_LETTER_FOLDS)))


def tokenize(text: str) -> list[Token]:
    """The tokens of `text`; none if it is too long to be a move or a request."""
    if len(text := text.strip()) > MAX_LENGTH:
        return []
    text = unicodedata.normalize("NFKC", _NOISE.sub(" ", text).translate(_REWRITES))
    text = _NUMBER_ENDING.sub("", _ADDRESS.sub(ADDRESS, text))
    matches = list(islice(_TOKEN.finditer(text), MAX_TOKENS + 1))
    if len(matches) > MAX_TOKENS:
        return []
    return [_token(match[0], text[match.end() : match.end() + 1]) for match in matches]


def _token(typed: str, following: str) -> Token:
    if typed[0] in ",.?: ":
        mark = next((mark for mark in (QUESTION_MARK, STOP, COLON) if mark in typed), PAUSE)
        return Token(mark, mark)
    typed = typed[:MAX_WORD_LENGTH]
    return Token(typed.lower(), fold(typed), typed.isupper(), bool(following.strip()))
