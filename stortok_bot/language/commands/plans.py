"""What a player wants done on their next turns."""

from stortok_bot.language.commands.phrasebook import phrase
from stortok_bot.language.commands.unread import Unread
from stortok_bot.language.moves.slots import cards_in, says_take
from stortok_bot.language.reading import Extreme, Name
from stortok_bot.model.plan import PlanKind


def take_turns(unread: Unread) -> int | None:
    if said := unread.take_meaning("turns"):
        return int(said)
    if (turns := unread.take_number("<turns>")) is not None:
        return turns
    # A number at the end is a count in `qh 9s 3` and `lowest 7`, but a rank in "hjärter 7".
    counts = phrase("<whole_plan> <n> $").search(unread.text)
    return unread.take_number("<n>(?= $)" if counts else "<few>(?= $)")


def take_plan(unread: Unread, language: str) -> tuple[PlanKind | None, tuple[Name, ...]]:
    plain = unread.take_all(phrase("<plain>"))
    unread.take_all(phrase("<superseded>"))
    if drop := phrase("<drop_plan>", "^<off>(?= $)").search(unread.text):
        replacement = phrase("<replace_plan>").search(unread.text, drop.end())
        if replacement is None:
            unread.cross_out((0, len(unread.text)))
            return PlanKind.OFF, ()
        unread.cross_out((drop.start(), replacement.start()))
    unread.take_all(phrase("<before_my_turn>", "^plan"))
    takes = bool(unread.take_all(phrase("<take>")))
    cards = take_cards(unread, language)
    lowest = cards == (Name(extreme=Extreme.LOWEST),)
    if plain and (lowest or not cards):
        return PlanKind.PLAIN, ()
    if lowest:
        return PlanKind.LOWEST, ()
    if cards or not (takes or says_take(" ".join(unread.rest()), language)):
        return PlanKind.CARDS if cards else None, cards
    unread.take_words(lambda word: says_take(word, language))
    return PlanKind.TAKE, ()


def take_cards(unread: Unread, language: str) -> tuple[Name, ...]:
    cards = cards_in(" ".join(unread.rest()), language)
    if cards:
        # A letter may be half a card, as in `q h`.
        unread.take_words(lambda word: len(word) == 1 or bool(cards_in(word, language)))
    return cards
