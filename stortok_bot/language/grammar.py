"""Loads a language's templates, and makes a text ready to be matched against them."""

import re
import tomllib
from collections.abc import Collection, Sequence
from functools import cache
from importlib.resources import files
from typing import Any, Final

from stortok_bot.language.keyboard import KeyLayout
from stortok_bot.language.matching import ANY, Choice, Lookup, Node, Note, Row, Text, Word, nodes_in
from stortok_bot.language.places import Places
from stortok_bot.language.templates import parse_template, spellings
from stortok_bot.language.tokens import DASH, PAUSE, QUESTION_MARK, Token, fold
from stortok_bot.locales import DEFAULT_LANGUAGE, LANGUAGES

_LONGEST_ENDING: Final = 4  # that a `*` stands for
_NUMBER_KINDS: Final = {
    "#whole": re.compile(r"[0-9]{1,9}"),
    "#minutes": re.compile(r"[0-5][0-9]"),
    "#decimal": re.compile(r"[0-9]{0,9}(\.[0-9]{1,9}|,[0-9]{1,2})"),  # `1,500` is in doubt
    "#fraction": re.compile(r"[1-9]/[2-9]"),
    "#clock": re.compile(r"[012]?[0-9][:.][0-5][0-9]"),
    "#date": re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{1,2}([./][0-9]{1,2})([./][0-9]{4})?"),
}
# The rules of these tables note their own name, and the table's name stands for any of them.
_TABLE_TAGS: Final = {"commands": "command", "questions": "topic"}


class Grammar:
    """The rules of one language, and the shapes that all languages share."""

    def __init__(self, code: str) -> None:
        self.code = code
        words, sentences = _read(code, "words.toml"), _read(code, "sentences.toml")
        spelling = words.pop("spelling")
        del words["places"]
        self.keyboard = KeyLayout(spelling["keyboard"], spelling["shifted"])
        self.latin: dict[str, Any] = spelling.get("latin", {})
        self.ordinary = frozenset(spelling["ordinary"].split())
        self._sources: dict[str, str] = {}
        self._rules: dict[str, Node] = {"place": Lookup("place", _places().find)}
        shapes = tomllib.loads(files(__package__).joinpath("shapes.toml").read_text("utf-8"))
        for tables in (shapes, words, sentences):
            self._add(tables)
        everything = Choice([self.rule(name) for name in self._sources])
        self.vocabulary = frozenset(n.key for n in nodes_in(everything) if isinstance(n, Word))

    def rule(self, name: str) -> Node:
        if name not in self._rules:
            if name not in self._sources:
                raise ValueError(f"locales/{self.code} has no rule <{name}>")
            node = parse_template(self._sources[name], self.rule)
            table, _, own_name = name.partition(".")
            tagged = Row([node, Note(((_TABLE_TAGS[table], own_name),))]) if own_name else node
            self._rules[name] = tagged
        return self._rules[name]

    def has_rule(self, name: str) -> bool:
        return name in self._sources

    def knows(self, token: Token) -> bool:
        """An accent is ignored, unless it makes another word: `tår` is not `tar`."""
        typed = token.typed.lower()
        if (
            token.text != typed
            and typed in self.ordinary
            and token.text in self.rule("bare_move").first
        ):
            return False
        return not self.vocabulary.isdisjoint(keys_of(token.text))

    def text(self, tokens: Sequence[Token], names: Collection[str] = ()) -> Text:
        """`names` are the people who may be spoken of."""
        return text_of(tokens, [self], names)

    def _add(self, tables: dict[str, dict[str, str]]) -> None:
        """A rule that is given twice has the choices of both."""
        for table, rules in tables.items():
            for name, source in rules.items():
                if table in _TABLE_TAGS and (name := f"{table}.{name}") not in self._sources:
                    self._sources[table] = f"{self._sources.get(table, '')}\n<{name}>"
                self._sources[name] = f"{self._sources.get(name, '')}\n{source}"


@cache
def grammar_of(language: str) -> Grammar:
    return Grammar(language)


def grammars(language: str) -> list[Grammar]:
    """Every language's, beginning with the player's own."""
    codes = sorted(LANGUAGES, key=lambda code: (code != language, code != DEFAULT_LANGUAGE))
    return [grammar_of(code) for code in codes]


def text_of(tokens: Sequence[Token], languages: Sequence[Grammar], names: Collection[str]) -> Text:
    called = {word for name in names for word in fold(name).split()}
    keys = []
    for token in tokens:
        is_known = any(grammar.knows(token) for grammar in languages)
        kinds = {ANY, *keys_of(token.text)} if is_known else {ANY}
        if is_called(token.text, called):
            kinds.add("#name")
        elif not is_known and token.text.isalpha():
            kinds.add("#unknown")
        keys.append(kinds)
    text = Text([token.text for token in tokens], keys)
    denials = [grammar.rule("denial").first for grammar in languages]
    pauses = [
        at
        for at, word in enumerate(text.words)
        if word in (PAUSE, DASH, QUESTION_MARK)
        # "No, pictures" is not "no pictures".
        and not (0 < at < len(tokens) - 1 and any(text.words[at - 1] in each for each in denials))
    ]
    text.allow_skipping(_skippable(*languages), pauses)
    return text


def keys_of(word: str) -> list[str]:
    """What a template may call the word: itself, a stem with `*`, or its kind of number."""
    if not word.isalpha():
        return [word, *(kind for kind, form in _NUMBER_KINDS.items() if form.fullmatch(word))]
    shortest = max(len(word) - _LONGEST_ENDING, 2)
    return [word, *(f"{word[:length]}*" for length in range(shortest, len(word) + 1))]


def is_called(word: str, names: Collection[str]) -> bool:
    """Whether the word is one of the names, perhaps with another last letter, as in `Петю`."""
    return word in names or any(len(name) > 3 and word[:-1] in (name, name[:-1]) for name in names)


@cache
def _skippable(*languages: Grammar) -> Node:
    return Choice([grammar.rule("skip") for grammar in languages])


@cache
def _places() -> Places:
    tables = {code: _read(code, "words.toml")["places"] for code in LANGUAGES}

    def listed(source: str) -> list[str]:
        return [text for text, _ in spellings(parse_template(source, Word))]

    return Places(
        LANGUAGES,
        endings=[each for table in tables.values() for each in listed(table.pop("endings"))],
        not_places=[each for table in tables.values() for each in listed(table.pop("not_places"))],
        more=[(zones, names) for table in tables.values() for zones, names in table.items()],
    )


def _read(code: str, name: str) -> dict[str, Any]:
    return tomllib.loads(files("stortok_bot.locales").joinpath(code, name).read_text("utf-8"))
