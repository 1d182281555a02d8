"""The syntax of templates, which docs/languages.md describes."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from typing import Final

from stortok_bot.language.matching import (
    Anything,
    Choice,
    Named,
    Node,
    Note,
    Repeat,
    Row,
    Tags,
    Word,
)
from stortok_bot.language.tokens import PAUSE, tokenize

_PIECE: Final = re.compile(
    r"\s+|\.\.\.|[()\[\]{}|,]|<[\w.:]+>|:\w+(?:=[^\s()\[\]{}|]+)?|#\w+|[^\s()\[\]{}|,<:]+|."
)
_CLOSING: Final = {"(": ")", "[": "]", "{": "}"}
_NOTHING: Final = Note(())

_word: Final = cache(Word)


def parse_template(source: str, rule: Callable[[str], Node]) -> Node:
    """Each line is one choice. `rule` finds what `<name>` stands for. Raises ValueError."""
    choices: list[Node] = []
    for line in filter(str.strip, source.splitlines()):
        pieces = _PIECE.findall(line)[::-1]
        try:
            choices += _choices(pieces, rule)
            if pieces:
                raise SyntaxError("a bracket is not opened")
        except SyntaxError as fault:
            raise ValueError(f"{fault} in: {line}") from None
    return _one_of(choices)


def spellings(template: Node) -> list[tuple[str, Tags]]:
    """Every text that a template without repeats matches, with its tags."""
    match template:
        case Word():
            return [(template.key, ())]
        case Note():
            return [("", template.tags)]
        case Choice():
            return [spelling for part in template.parts for spelling in spellings(part)]
        case Row():
            return _spellings_in_turn(template.parts, " ")
    raise ValueError("only words, choices and tags can be part of a word")


def _spellings_in_turn(parts: Sequence[Node], gap: str) -> list[tuple[str, Tags]]:
    return [
        (gap.join(text for text, _ in each if text), sum((tags for _, tags in each), ()))
        for each in product(*map(spellings, parts))
    ]


def _choices(pieces: list[str], rule: Callable[[str], Node]) -> list[Node]:
    """Reads up to a closing bracket. `pieces` are reversed, and used up."""
    rows: list[list[list[Node]]] = [[[]]]  # choices, of words, of parts with no space between
    while pieces and pieces[-1] not in _CLOSING.values():
        piece = pieces.pop()
        if piece == "|":
            rows.append([[]])
        elif piece.isspace():
            rows[-1].append([])
        else:
            rows[-1][-1].append(_part(piece, pieces, rule))
    if not all(map(any, rows)):
        raise SyntaxError("a choice is empty")  # a stray `|` would make the whole rule optional
    return [_in_a_row([_joined(parts) for parts in row if parts]) for row in rows]


def _part(piece: str, pieces: list[str], rule: Callable[[str], Node]) -> Node:
    if piece in _CLOSING:
        choices = _choices(pieces, rule)
        if not pieces or pieces.pop() != _CLOSING[piece]:
            raise SyntaxError("a bracket is not closed")
        inside = _one_of([*choices, _NOTHING] if piece == "[" else choices)
        return Repeat(inside) if piece == "{" else inside
    if piece == "...":
        return Anything()
    if piece[0] == "<":
        name, _, label = piece[1:-1].partition(":")
        return Named(label, rule(name)) if label else rule(name)
    if piece[0] == ":":
        name, _, value = piece[1:].partition("=")
        return Note(((name, value),))
    return _word(piece) if piece[0] in ("#", PAUSE) else _words(piece)


@cache
def _words(typed: str) -> Node:
    """Cut as a text is cut, so that `1v1` and `pre-move` match themselves."""
    keys = [token.text for token in tokenize(typed.removesuffix("*"))] or [typed]
    if typed.endswith("*") and keys != [typed]:
        keys[-1] += "*"
    return _in_a_row([_word(key) for key in keys])


def _joined(parts: list[Node]) -> Node:
    """Parts with no space between them make one word, as `card[s]` and `<suit><rank>` do."""
    if len(parts) == 1:
        return parts[0]
    by_tags: dict[Tags, list[Node]] = {}
    for text, tags in _spellings_in_turn(parts, ""):
        by_tags.setdefault(tags, []).append(_word(text) if text.isalpha() else _words(text))
    return _one_of(
        [
            Row([_one_of(words), Note(tags)]) if tags else _one_of(words)
            for tags, words in by_tags.items()
        ]
    )


def _in_a_row(parts: list[Node]) -> Node:
    return Row(parts) if len(parts) > 1 else parts[0] if parts else _NOTHING


def _one_of(parts: list[Node]) -> Node:
    return parts[0] if len(parts) == 1 else Choice(parts)
