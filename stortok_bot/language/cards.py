"""The names of cards, from the tags of a match."""

from dataclasses import replace
from typing import Final

from engine.rules import Tier
from stortok_bot.language.matching import Tags, parts_of, values_of
from stortok_bot.model.card_names import TRUMPS, CardName, Extreme

_TIERS: Final = {
    "trump": TRUMPS,
    "high": (Tier.HIGH_TRUMP,),
    "low": (Tier.LOW_TRUMP,),
    "plain": (Tier.PLAIN,),
}


def names_in(tags: Tags) -> tuple[CardName, ...]:
    """The cards that a match names, each without those that it rules out."""
    without = tuple(name for part in parts_of(tags, "without") for name in names_in(part))
    names = [replace(name_of(part), without=without) for part in parts_of(tags, "card")]
    # "The queen of hearts, no, spades" means a queen, and not any spade.
    ranks = "".join(name.ranks for part in parts_of(tags, "dropped") for name in names_in(part))
    return tuple(
        replace(name, ranks=ranks) if name == CardName(suits=name.suits) != CardName() else name
        for name in names
    )


def name_of(tags: Tags) -> CardName:
    said = {
        name: "".join(values_of(tags, name)) for name in ("rank", "suit", "tier", "end", "place")
    }
    return CardName(
        said["rank"],
        said["suit"],
        _TIERS.get(said["tier"], ()),
        Extreme(said["end"]) if said["end"] else None,
        int(said["place"] or 1),
    )
