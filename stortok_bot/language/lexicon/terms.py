"""Groups words into terms: phrases of a vocabulary, and cards spelled in two tokens."""

import re
from collections.abc import Sequence
from typing import Final, NamedTuple

from stortok_bot.language.lexicon.notation import PICTURES, SIGNS, compound, is_half, pair
from stortok_bot.language.lexicon.roles import Role, Sense
from stortok_bot.language.lexicon.spelling import Doubt, Word, is_slip_for, slip_of
from stortok_bot.language.lexicon.tokens import COLON, FORBIDDEN, PAUSE, QUESTION_MARK, STOP, Token
from stortok_bot.language.lexicon.vocabulary import FALLBACK, Vocabulary
from stortok_bot.language.reading import Name

_MARKS: Final = {
    **dict.fromkeys((PAUSE, STOP, COLON, QUESTION_MARK), Sense(Role.PAUSE)),
    **dict.fromkeys(PICTURES, Sense(Role.FILLER)),
    **{sign: Sense(Role.CARD, name) for sign, name in SIGNS.items()},
    FORBIDDEN: Sense(Role.NOT),
}
_LENGTH: Final = re.compile(r"\d+[hdsч]")
_BEFORE_A_CARD: Final = {Role.PLAY, Role.BEAT, Role.WITH, Role.THE, Role.MY}
_BEFORE_A_NOUN: Final = {Role.ON, Role.WITH, Role.SOME}
_JOINING: Final = {Role.OF, Role.OR, Role.ON}


class Term(NamedTuple):
    role: Role
    words: tuple[str, ...]
    name: Name | None = None
    doubt: Doubt = Doubt.NONE
    instrumental: bool = False  # its ending says "with": "дамой"
    numeral: bool = False  # "8" and "eight" count other things too, unlike "åttan"
    group: str = ""
    tokens: tuple[Token, ...] = ()

    @property
    def is_code(self) -> bool:
        """A whole card in two letters or digits, which may well stand for something else."""
        letters = "".join(self.words)
        return bool(self.name and self.name.card) and len(letters) == 2 and letters.isalnum()

    @property
    def is_length(self) -> bool:
        """A whole card that reads as a length of time as well."""
        return self.name is not None and bool(_LENGTH.fullmatch("".join(self.words)))


def terms_of(
    words: Sequence[Word], vocabularies: Sequence[Vocabulary], *, commanded: bool
) -> list[Term]:
    terms: list[Term] = []
    spoken = sum(word.token.text.isalnum() for word in words)
    at = 0
    while at < len(words):
        term = _phrase(words[at:], vocabularies)
        if len(term.words) == 1:
            expected = terms[-1].role in _BEFORE_A_CARD if terms else commanded
            alone = len(words) == 1
            term = (
                _two_tokens(words[at:], term, vocabularies, whole_text=at == 0 and spoken == 2)
                or _one_token(words[at], term, vocabularies, expected=expected, alone=alone)
                or term
            )
        if terms and _is_slipped_link(terms[-1], words[at:], vocabularies):
            term = Term(Role.OF, term.words[:1], doubt=Doubt.SLIP)
        tokens = tuple(word.token for word in words[at : at + len(term.words)])
        terms.append(term._replace(tokens=tokens))
        at += len(term.words)
    return terms


def _is_slipped_link(last: Term, words: Sequence[Word], vocabularies: Sequence[Vocabulary]) -> bool:
    """Whether a real word stands for "of" between a rank and a suit: "ace if hearts"."""
    if not (last.name and last.name.ranks and not last.name.suits) or len(words) < 2:
        return False
    typed, own = words[0].token.text, vocabularies[0]
    if len(typed) < 2 or not is_slip_for(typed, own.links, own):
        return False
    link, suit = _phrase(words, vocabularies), _phrase(words[1:], vocabularies).name
    return link.role not in _JOINING and bool(suit and suit.suits and not suit.ranks)


def _phrase(words: Sequence[Word], vocabularies: Sequence[Vocabulary]) -> Term:
    """The longest phrase that starts here. Among equals, the first vocabulary's."""
    first = words[0]
    if first.name:
        return Term(Role.CARD, (first.text,), first.name, first.doubt)
    if sense := _MARKS.get(first.text):
        return Term(sense.role, (first.text,), sense.name, numeral=first.text.isdigit())
    best: Term | None = None
    for vocabulary in vocabularies:
        phrase: tuple[str, ...] = ()
        doubt = Doubt.NONE
        for word in words:
            expected = vocabulary.next_words.get(phrase, set())
            if phrase and word.text not in expected:
                word = slip_of(word, expected, vocabulary)
            if word.text not in expected:
                break
            phrase, doubt = (*phrase, word.text), max(doubt, word.doubt)
            sense = vocabulary.senses.get(phrase)
            if sense and (best is None or len(phrase) > len(best.words)):
                instrumental = word.text.endswith(vocabulary.instrumental)
                # The rest of a phrase vouches for a slip in it.
                vouched = Doubt.SLIP if len(phrase) > 1 and doubt is Doubt.FAINT else doubt
                numeral = word.text in vocabulary.numerals
                best = Term(
                    sense.role, phrase, sense.name, vouched, instrumental, numeral, sense.group
                )
    if best is None or (best.doubt > Doubt.FAINT and best.role is not Role.CARD):
        return Term(Role.UNKNOWN, (first.text,), doubt=first.doubt)
    return best


def _two_tokens(
    words: Sequence[Word], first: Term, vocabularies: Sequence[Vocabulary], *, whole_text: bool
) -> Term | None:
    """`q h`, `K of spades`, `8 ❤`: a card of which one half means nothing alone."""
    if len(words) < 2 or words[0].name or not is_half(words[0].text, vocabularies):
        return None
    second = _phrase(words[1:], vocabularies)
    linked = second.role is Role.OF and len(words) > 2
    if linked:
        second = _phrase(words[2:], vocabularies)
    span = words[: 2 + linked]
    if len(second.words) > 1 or span[-1].name or first.role is second.role is Role.CARD:
        return None
    spelled = pair(span[0].text, span[-1].text, vocabularies)
    if spelled is None or max(word.doubt for word in span) > Doubt.FAINT:
        return None
    if _has_own_suit(words[len(span) :], second, vocabularies):
        return None
    doubt = max(word.doubt for word in span)
    if first.role is Role.ON and len(span[0].text) > 1:
        # "Kl d" is a card. A numeral that no phrase has claimed may still be a time.
        if second.numeral and not whole_text:
            return None
        doubt = max(doubt, Doubt.SLIP if second.numeral else Doubt.NONE)
    elif not _is_letter_here(span, first, rank_first=spelled.rank_first):
        return None
    if second.role in _BEFORE_A_NOUN and _goes_on(span[-1], words[len(span) :]):
        return None
    texts = tuple(word.text for word in span)
    instrumental = first.instrumental or second.instrumental
    return Term(Role.CARD, texts, spelled.name, doubt, instrumental)


def _goes_on(letter: Word, rest: Sequence[Word]) -> bool:
    """Whether the letter is a word that opens a phrase, as in "черви в саду"."""
    return bool(rest) and rest[0].token.text.isalnum() and not letter.token.capitals


def _has_own_suit(rest: Sequence[Word], second: Term, vocabularies: Sequence[Vocabulary]) -> bool:
    """Whether the second half belongs with what follows it, as in "❤ 7 of clubs"."""
    following = [_phrase(rest[at:], vocabularies) for at in range(min(len(rest), 2))]
    name = next((term.name for term in following if term.role is not Role.OF), None)
    return bool(name and name.suits and not name.ranks and not (second.name or Name()).suits)


def _is_letter_here(span: Sequence[Word], first: Term, *, rank_first: bool) -> bool:
    """False where the first half is a word in its own right: "a spade", "к 8", "с дамы"."""
    token, other = span[0].token, span[-1].text
    if first.role in (Role.CARD, Role.UNKNOWN) or token.touches_next or len(span) > 2:
        return True
    if first.role in (Role.SOME, Role.PAUSE):
        return token.capitals and (not other.isalpha() or len(other) == 1)
    return rank_first


def _one_token(
    word: Word, term: Term, vocabularies: Sequence[Vocabulary], *, expected: bool, alone: bool
) -> Term | None:
    """A card in a word that is something else as well, like `as` and `ah`, or a rank letter."""
    if term.name or not word.text.isalpha() or word.doubt or len(word.text) > 2:
        return None
    meaningless = term.role is Role.UNKNOWN
    own = vocabularies[0]
    is_own_word = (word.text,) in own.senses
    spelled = compound(word.text, vocabularies[:2])
    if spelled and spelled.rank_first:
        if meaningless or expected or word.token.capitals:
            return term._replace(role=Role.CARD, name=spelled.name, doubt=Doubt.SLIP)
        if alone:
            return term._replace(role=Role.CARD, name=spelled.name, doubt=Doubt.WILD)
    elif spelled and spelled.vocabulary is own and word.token.capitals and not is_own_word:
        return term._replace(role=Role.CARD, name=spelled.name, doubt=Doubt.SLIP)
    familiar = (
        v for v in vocabularies if v is own or v.code == FALLBACK or not word.token.typed.isascii()
    )
    letters = (vocabulary.rank_letters.get(word.text) for vocabulary in familiar)
    if (rank := next(filter(None, letters), None)) is None:
        return None
    # Among other words a letter is more often an initial or a chat spelling: "det e ok".
    if (meaningless and alone) or (expected and (meaningless or term.role is Role.FILLER)):
        return term._replace(role=Role.CARD, name=rank, doubt=Doubt.SLIP)
    return None
