"""Matches templates against the tokens of a text. Nothing here knows a word.

hassil has a like syntax, but took 3 ms a phrase on two of the English templates alone.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Final, TypeAlias, TypeVar

from stortok_bot.language.tokens import PAUSE

# What a match has noted on its way, in order: names with a value, or with the tags of a part.
Tags: TypeAlias = tuple[tuple[str, "str | Tags"], ...]
# Each way to match: where it ends and what it noted, with its cost. The cheapest reading wins.
Matches: TypeAlias = dict[tuple[int, Tags], int]

ANY: Final = "#any"  # a key of every token
WEAK: Final = "weak"  # the tag that only adds to the cost
LOOSE: Final = "loose"  # the tag of a match that has passed over words unread
_Key = TypeVar("_Key")
_TIGHT: Final = "card"  # a pause inside a part of this name adds to the cost
_SKIP_COST: Final = 2
_LOOSE_COST: Final = 3


class Text:
    """The tokens that are matched. Each has keys: its word, its stems and its kinds."""

    def __init__(self, words: Sequence[str], keys: Sequence[set[str]]) -> None:
        self.words = words
        self.keys = [*keys, set()]
        self.all_keys = set[str]().union(*keys)
        # From each place: where skipping leads, and its cost.
        self.onward = [{at: 0} for at in range(len(self.keys))]
        self.keys_ahead = self.keys
        self.known: dict[tuple[Node, int], Matches] = {}

    def allow_skipping(self, skippable: "Node", pauses: Iterable[int]) -> None:
        """From now on a match may pass over these phrases, and for nothing over these tokens."""
        steps = [
            {end: _SKIP_COST for end, _ in skippable.match(self, at)}
            for at in range(len(self.words))
        ]
        for at in pauses:
            steps[at][at + 1] = 0
        for at in reversed(range(len(steps))):
            for end, step in steps[at].items():
                for further, cost in self.onward[end].items():
                    _keep_cheapest(self.onward[at], further, step + cost)
        self.keys_ahead = [set().union(*(self.keys[at] for at in each)) for each in self.onward]
        self.known = {}

    def whole_matches(self, template: "Node") -> dict[Tags, int]:
        """The matches that account for every token."""
        whole: dict[Tags, int] = {}
        for (end, tags), cost in template.match(self, 0).items():
            if (rest := self.onward[end].get(len(self.words))) is not None:
                _keep_cheapest(whole, tags, cost + rest)
        return whole

    def longest_matches(self, template: "Node", at: int) -> list[tuple[int, Tags]]:
        """The matches from `at`, the longest first."""
        matches = template.match(self, at) if not template.first.isdisjoint(self.keys[at]) else {}
        return sorted(matches, key=lambda match: (-match[0], matches[match]))


class Node:
    """A template, or a part of one. The sets spare most of the matching."""

    parts: Sequence["Node"] = ()
    first: frozenset[str] = frozenset()  # the keys with which it can begin
    needs: frozenset[str] = frozenset()  # if there are any, the text must have one of them
    optional = False  # whether it can match no token at all

    def match(self, text: Text, at: int) -> Matches:
        raise NotImplementedError


class Word(Node):
    """One token with this key. A kind, such as `#whole`, notes the token under its name."""

    def __init__(self, key: str) -> None:
        self.key = key
        self.first = self.needs = frozenset([key])

    def match(self, text: Text, at: int) -> Matches:
        key, matches = self.key, {}
        if key in text.keys_ahead[at]:
            for place, cost in text.onward[at].items():
                if key in text.keys[place]:
                    tags: Tags = ((key, text.words[place]),) if key[0] == "#" else ()
                    matches[place + 1, tags] = cost
        return matches


class Note(Node):
    """Matches no token, and leaves tags."""

    optional = True

    def __init__(self, tags: Tags) -> None:
        self.tags = tuple(tag for tag in tags if tag[0] != WEAK)
        self._cost = len(tags) - len(self.tags)

    def match(self, text: Text, at: int) -> Matches:
        return {(at, self.tags): self._cost}


class Anything(Node):
    """Any tokens, or none."""

    first = frozenset([ANY])
    optional = True

    def match(self, text: Text, at: int) -> Matches:
        ends = range(at + 1, len(text.words) + 1)
        return {(at, ()): 0} | {(end, ((LOOSE, ""),)): _LOOSE_COST * (end - at) for end in ends}


class Lookup(Node):
    """Names that are too many to list in a template. `find` gives the end and value of each."""

    first = frozenset([ANY])

    def __init__(self, name: str, find: Callable[[Sequence[str], int], Iterable[tuple[int, str]]]):
        self._name, self._find = name, find

    def match(self, text: Text, at: int) -> Matches:
        return {
            (end, ((self._name, value),)): cost
            for place, cost in text.onward[at].items()
            for end, value in self._find(text.words, place)
        }


class Named(Node):
    """Gathers the tags of its part under a name."""

    def __init__(self, name: str, part: Node) -> None:
        self._name, self.parts = name, [part]
        self.first, self.needs, self.optional = part.first, part.needs, part.optional

    def match(self, text: Text, at: int) -> Matches:
        matches = self.parts[0].match(text, at).items()
        is_tight = self._name == _TIGHT
        return {
            (end, ((self._name, tags),)): cost + is_tight * text.words[at + 1 : end].count(PAUSE)
            for (end, tags), cost in matches
        }


class Row(Node):
    """Its parts, one after another."""

    def __init__(self, parts: Sequence[Node]) -> None:
        self.parts = parts
        required = [at for at, part in enumerate(parts) if not part.optional]
        self.optional = not required
        self.first = _union(part.first for part in parts[: required[0] + 1 if required else None])
        self._all_needs = [part.needs for part in parts if part.needs]
        self.needs = min(self._all_needs, key=len, default=frozenset())

    def match(self, text: Text, at: int) -> Matches:
        for needs in self._all_needs:
            if needs.isdisjoint(text.all_keys):
                return {}
        matches = self.parts[0].match(text, at)
        for part in self.parts[1:]:
            if matches:
                matches = _continued(matches, part, text)
        return matches


class Choice(Node):
    """Any one of its parts."""

    def __init__(self, parts: Sequence[Node]) -> None:
        self.parts = parts
        self.first = _union(part.first for part in parts)
        if all(part.needs for part in parts):
            self.needs = _union(part.needs for part in parts)
        self._optional_parts = [part for part in parts if part.optional]
        self.optional = bool(self._optional_parts)
        self._beginning_with: dict[str, list[Node]] = {}
        self._broad_parts = [part for part in parts if len(part.first) > 8]  # too big to index
        for part in parts:
            for key in part.first if len(part.first) <= 8 else ():
                self._beginning_with.setdefault(key, []).append(part)

    def match(self, text: Text, at: int) -> Matches:
        if (matches := text.known.get((self, at))) is None:
            matches = text.known[self, at] = {}
            for part in dict.fromkeys(self._candidates(text.keys_ahead[at])):
                for match, cost in part.match(text, at).items():
                    if cost < matches.get(match, cost + 1):
                        matches[match] = cost
        return matches

    def _candidates(self, keys: set[str]) -> list[Node]:
        parts = self._optional_parts.copy()
        if not self.first.isdisjoint(keys):
            parts += [part for part in self._broad_parts if not part.first.isdisjoint(keys)]
            for key in sorted(self._beginning_with.keys() & keys):
                parts += self._beginning_with[key]
        return parts


class Repeat(Node):
    """Its part any number of times, or not at all."""

    optional = True
    _HOPELESS = 3  # a way that costs so much more than another to the same place is dropped
    _MOST_WAYS = 200  # a text with more readings than this is nobody's request

    def __init__(self, part: Node) -> None:
        self.parts, self.first = [part], part.first

    def match(self, text: Text, at: int) -> Matches:
        if (self, at) not in text.known:
            matches: Matches = {}
            latest: Matches = {(at, ()): 0}
            least = {at: 0}  # by the end
            while latest and len(matches) <= self._MOST_WAYS:
                matches |= latest
                further = _continued(latest, self.parts[0], text)
                for (end, _), cost in further.items():
                    _keep_cheapest(least, end, cost)
                latest = {
                    match: cost
                    for match, cost in further.items()
                    if cost < matches.get(match, least[match[0]] + self._HOPELESS)
                }
            text.known[self, at] = {} if latest else matches
        return text.known[self, at]


def nodes_in(template: Node) -> Iterator[Node]:
    """The template and all its parts, each once."""
    waiting, seen = [template], {template}
    while waiting:
        yield (node := waiting.pop())
        waiting += (fresh := [part for part in node.parts if part not in seen])
        seen.update(fresh)


def values_of(tags: Tags, name: str) -> list[str]:
    return [value for each, value in tags if each == name and isinstance(value, str)]


def parts_of(tags: Tags, name: str) -> list[Tags]:
    return [value for each, value in tags if each == name and not isinstance(value, str)]


def has(tags: Tags, name: str) -> bool:
    """Whether the tag stands among them, however deep."""
    return any(each == name or (not isinstance(v, str) and has(v, name)) for each, v in tags)


def _continued(matches: Matches, part: Node, text: Text) -> Matches:
    continued: Matches = {}
    for (at, tags), cost in matches.items():
        if part.optional or not part.first.isdisjoint(text.keys_ahead[at]):
            for (end, more), further in part.match(text, at).items():
                # A bare tag says no more for being repeated, and would multiply the matches.
                is_repeated = len(more) == 1 and more[0][1] == "" and more[0] in tags
                match, total = (end, tags if is_repeated else tags + more), cost + further
                if total < continued.get(match, total + 1):
                    continued[match] = total
    return continued


def _keep_cheapest(costs: dict[_Key, int], key: _Key, cost: int) -> None:
    costs[key] = min(cost, costs.get(key, cost))


def _union(sets: Iterable[frozenset[str]]) -> frozenset[str]:
    """Shares the set if there is only one, as there mostly is."""
    filled = [each for each in sets if each]
    return filled[0] if len(filled) == 1 else frozenset[str]().union(*filled)
