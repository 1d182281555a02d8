"""Numbers and lengths of time, from the tags of a match."""

from fractions import Fraction
from itertools import pairwise
from math import prod
from typing import Final

from stortok_bot.language.matching import Tags, parts_of, values_of
from stortok_bot.language.reading import MisreadError

_NUMBERS: Final = ("n", "#whole", "#minutes", "#decimal", "#fraction")


def amount_of(tags: Tags) -> Fraction:
    """Numbers add up, as in "twenty five". Those of a share multiply, as in "three quarters"."""
    shares = (prod(_numbers(share)) for share in parts_of(tags, "share"))
    return Fraction(sum(_numbers(tags)) + sum(shares))


def count_of(tags: Tags) -> int:
    if (amount := amount_of(tags)).denominator != 1:
        raise MisreadError
    return int(amount)


def seconds_of(tags: Tags) -> int:
    """`1h 30m` is one length, but `10m 5m` is a change of mind."""
    spans = [(amount_of(span), int(values_of(span, "unit")[0])) for span in parts_of(tags, "span")]
    if any(amount * unit >= larger for (_, larger), (amount, unit) in pairwise(spans)):
        raise MisreadError
    return round(sum(amount * unit for amount, unit in spans))


def _numbers(tags: Tags) -> list[Fraction]:
    return [Fraction(text.replace(",", ".")) for name in _NUMBERS for text in values_of(tags, name)]
