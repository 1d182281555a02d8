"""What a keyboard explains: slips of the thumb, and text typed in the wrong layout."""

from collections.abc import Sequence
from functools import cache

from rapidfuzz.distance import Levenshtein

from stortok_bot.language.tokens import QUESTION_MARK, fold


class KeyLayout:
    def __init__(self, rows: Sequence[str], shifted: Sequence[str]) -> None:
        self._keys = (*rows, *shifted)
        self.letters = frozenset(filter(str.isalpha, "".join(self._keys)))
        places = [(key, y, x) for y, row in enumerate(rows) for x, key in enumerate(fold(row))]
        # Phones and desks stagger their rows differently, so every diagonal counts.
        self._near = {
            (key, other)
            for key, y, x in places
            for other, other_y, other_x in places
            if abs(y - other_y) <= 1 and abs(x - other_x) <= 1
        }

    def typed_instead_of(self, other: "KeyLayout") -> bool:
        """Whether the layouts are for different scripts, so that people switch between them."""
        return self._keys[0][0].isascii() != other._keys[0][0].isascii()

    def retype(self, text: str, other: "KeyLayout") -> str:
        """What the keys that gave `text` give in the other layout. A question stays one."""
        return text.translate(_same_keys(self._keys, other._keys))

    def explains(self, typed: str, meant: str) -> bool:
        """Whether a thumb could make the one edit that sets the two words apart."""
        if sorted(typed) == sorted(meant):
            return True
        (edit,) = Levenshtein.editops(meant, typed)
        at = edit.dest_pos
        if edit.tag == "delete":
            return edit.src_pos > 0
        if edit.tag == "replace":
            return (typed[at], meant[at]) in self._near
        beside = typed[max(at - 1, 0) : at] + typed[at + 1 : at + 2]
        return any((typed[at], key) in self._near for key in beside)


@cache
def _same_keys(rows: tuple[str, ...], other_rows: tuple[str, ...]) -> dict[int, str]:
    keys = (pair for row in zip(rows, other_rows, strict=True) for pair in zip(*row, strict=False))
    return {ord(one): other for one, other in keys if one != QUESTION_MARK}
