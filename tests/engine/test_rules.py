import pytest

from engine.cards import DECK, UnreadableError, parse_move
from engine.rules import STANDARD, Reason, Rules, Tier, by_strength, tier_of, why_not_beating
from engine.state import deal


@pytest.mark.parametrize(("high", "low"), ["SC", "CS", "HD", "DH"])
def test_the_low_trump_is_the_other_suit_of_the_high_trumps_colour(high, low):
    tiers = {suit: tier_of("9" + suit, high) for suit in "CDHS"}
    assert tiers.pop(high) is Tier.HIGH_TRUMP
    assert tiers.pop(low) is Tier.LOW_TRUMP
    assert set(tiers.values()) == {Tier.PLAIN}


@pytest.mark.parametrize(
    ("card", "top", "standard", "following_suit"),
    [
        ("9H", "7H", None, None),
        ("9H", "7D", None, Reason.OTHER_SUIT),
        ("9H", "9D", Reason.RANK_TOO_LOW, Reason.OTHER_SUIT),
        ("9H", "TH", Reason.RANK_TOO_LOW, Reason.RANK_TOO_LOW),
        ("6C", "AH", None, None),
        ("6S", "AC", None, None),
        ("AH", "6C", Reason.LOWER_TIER, Reason.LOWER_TIER),
        ("AC", "6S", Reason.LOWER_TIER, Reason.LOWER_TIER),
        ("KS", "AS", Reason.RANK_TOO_LOW, Reason.RANK_TOO_LOW),
    ],
)
def test_what_beats_what_with_spades_high(card, top, standard, following_suit):
    assert why_not_beating(card, top, "S", STANDARD) is standard
    assert why_not_beating(card, top, "S", Rules(follow_suit=True)) is following_suit


def test_strength_runs_by_tier_then_rank_then_suit():
    weakest_first = ["7D", "7H", "AD", "6C", "AC", "6S"]
    assert by_strength(reversed(weakest_first), "S") == weakest_first


def test_cards_are_dealt_one_at_a_time_and_the_next_is_turned_for_trump():
    state = deal(DECK, 2)
    assert state.hands == (("6C", "8C", "TC", "QC", "AC"), ("7C", "9C", "JC", "KC", "6D"))
    assert (state.pile, state.trump, state.stock) == (("7D",), "D", DECK[11:])
    assert (state.turn, state.to_beat) == (0, "7D")


@pytest.mark.parametrize("players", [1, 6])
def test_a_deal_needs_two_to_five_players(players):
    with pytest.raises(ValueError, match=f"2 to 5 players, not {players}"):
        deal(DECK, players)


@pytest.mark.parametrize("deck", [DECK[1:], (DECK[1], *DECK[1:])])
def test_a_deal_needs_a_whole_deck(deck):
    with pytest.raises(ValueError, match="36 cards"):
        deal(deck, 2)


def test_a_move_is_read_in_either_case():
    assert [parse_move(text) for text in ("qh", " TS ", "Take")] == ["QH", "TS", "take"]


@pytest.mark.parametrize("text", ["", "5H", "QX", "QHS", "Qſ"])
def test_text_that_names_no_move_is_unreadable(text):
    with pytest.raises(UnreadableError):
        parse_move(text)
