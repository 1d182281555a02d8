"""Cuts a text, or the words of a template, into words, numbers and signs."""

import re
import unicodedata
from typing import Final, NamedTuple

from engine.cards import RANKS

# Nobody needs more to make a move, and the limits bound the time that any text can take.
MAX_LENGTH: Final = 500
MAX_TOKENS: Final = 40

PAUSE: Final = ","  # stands for all punctuation, and for emoji that mean nothing here
DASH: Final = "–"  # a pause, or the middle of `23 – 7`; `-` is the sign before a number
QUESTION_MARK: Final = "?"

_RANK_SIGNS: Final = dict(zip((6, 7, 8, 9, 10, 11, 13, 14, 1), RANKS, strict=True))
_PLAYING_CARDS: Final = {
    chr(0x1F0A0 + 16 * row + column): f" {rank.replace('T', '10')}{sign} "
    for row, sign in enumerate("♠♥♦♣")
    for column, rank in _RANK_SIGNS.items()
}
_REWRITES: Final = str.maketrans(
    {
        **_PLAYING_CARDS,
        **dict(zip("♤♡♢♧−—″”′’‘`´ʼ", "♠♥♦♣-–\"\"''''''", strict=True)),
        **dict.fromkeys("\u00ad\u200b\u200c\u200d\u2060\ufe0e\ufe0f\ufeff\u20e3\u0301", ""),
        **dict.fromkeys("❓❔¿⁉‽", QUESTION_MARK),
        **dict.fromkeys("❌⛔🙅👎🛑", "🚫"),
        **{"🔟": " 10 ", "½": " 1/2", "¼": " 1/4", "¾": " 3/4", "\n": PAUSE},
    }
)
_SMILEY_OR_BOT: Final = re.compile(r"(?<!\w)[:;=]-?[DP]\b|[;=]-?[()]|<3+|@\w{1,32}bot\b", re.I)
_TOKEN: Final = re.compile(
    r"""(?P<word>
      (?:\w+://|www\.|t\.me/|[\w.+-]*@|\#)\S+ | \b[a-z\d-]{2,}\.(?:com|org|net|ru|se|io)\b\S*
    | \d{4}-\d\d-\d\d | \d+(?:[.,:/]\d+)* | (?<![\w.])\.\d+
    | \b[^\W\d_](?:[./][^\W\d_])+\b  # "p.m", "a/c"
    | [^\W\d_]+(?:'[^\W\d_]+)*
    | (?<=\d)['"](?!\w\w) | -(?=\.?\d) | [-–](?=\ ?\d) | [♠♥♦♣❤👑🤴👸💎🍀☘👍🚫?+&=<>%$€£₽°№]
    )
    | (?<=\w)[-_/](?=\w) | (?<=\d):(?=\w)  # "pre-move", "New_York", "7:an"
    | (?P<pause>\S)""",
    re.VERBOSE | re.IGNORECASE,
)
_ACCENTS: Final = re.compile("[\u0300-\u036f]")
_LETTER_FOLDS: Final = str.maketrans("øæ", "oa", "'")


class Token(NamedTuple):
    text: str  # in lower case, without accents or apostrophes
    typed: str
    word: str  # all that was typed between the spaces around it


def fold(text: str) -> str:
    """Lower case without accents, so that a missing ё or å changes nothing."""
    plain = unicodedata.normalize("NFD", text.lower().translate(_LETTER_FOLDS))
    return _ACCENTS.sub("", plain) or text


def tokenize(text: str) -> list[Token]:
    """The tokens of `text`; none if it is too long to be a move or a request."""
    if len(text := text.strip()) > MAX_LENGTH:
        return []
    text = unicodedata.normalize("NFKC", _SMILEY_OR_BOT.sub(PAUSE, text).translate(_REWRITES))
    tokens: list[Token] = []
    for match in _TOKEN.finditer(text):
        if typed := match["word"]:
            is_dash = typed == "-" and text[match.end()] == " "
            tokens.append(Token(DASH if is_dash else fold(typed), typed, _word_at(match)))
        elif match["pause"] and tokens and tokens[-1].text != PAUSE:
            tokens.append(Token(PAUSE, PAUSE, ""))
    if tokens and tokens[-1].text == PAUSE:
        tokens.pop()
    return tokens if len(tokens) <= MAX_TOKENS else []


def _word_at(match: re.Match[str]) -> str:
    before, after = match.string[: match.start()], match.string[match.start() :]
    return (before.rpartition(" ")[2] + after.partition(" ")[0]).strip(",")
