from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from engine.cards import DECK, SUITS
from engine.rules import STANDARD, TRADITIONAL, Tier
from engine.state import State
from engine.view import seat_view
from stortok_bot.views.pictures import Lettering, cards, hand_picture, result_picture
from stortok_bot.views.pictures.emblems import pip, star
from stortok_bot.views.pictures.lettering import label, rank_label, showable

NUMBERS = ("6", "7", "8", "9", "10")
ENGLISH = Lettering((*NUMBERS, *"JQKA"), "To beat", "Lead", "High", "Low", "Stortok", "A draw")
RUSSIAN = replace(ENGLISH, ranks=(*NUMBERS, *"ВДКТ"))
SWEDISH = replace(ENGLISH, ranks=(*NUMBERS, "Kn", *"DKE"))


def view(hand, top="9H", trump="S", turn=0, rules=STANDARD):
    hands = (tuple(hand.split()), ("6C",))
    return seat_view(State(rules, trump, hands, (top,), (), turn, leading=top is None), 0)


def picture(*args, lettering=ENGLISH, **kwargs):
    return hand_picture(view(*args, **kwargs), lettering)


def grey(jpeg):
    return Image.open(BytesIO(jpeg)).convert("L")


def changed_on_a_grey_phone(one, other):
    """How many points differ clearly, at half size and without colour."""
    difference = ImageChops.difference(grey(one).reduce(2), grey(other).reduce(2))
    return sum(difference.histogram()[48:])


@pytest.fixture
def laid(monkeypatch):
    """Where each face-up card goes, and whether it is dimmed."""
    places, lay_card = {}, cards.lay_card

    def watch(felt, card, corner, *args, **kwargs):
        places[card] = (*corner, kwargs.get("dimmed", False))
        lay_card(felt, card, corner, *args, **kwargs)

    monkeypatch.setattr(cards, "lay_card", watch)
    return places


@pytest.mark.parametrize("turn", [0, 1])
@pytest.mark.parametrize("count", range(36))
def test_every_card_of_a_hand_is_inside_the_picture_with_its_corner_free(laid, count, turn):
    image = Image.open(BytesIO(picture(" ".join(DECK[:count]), top="AS", turn=turn)))
    assert (image.format, image.width) == ("JPEG", 640)
    assert max(image.getpixel((320, image.height - 1))) > 30, "the cloth ends too soon"
    assert set(laid) == {*DECK[:count], *(["AS"] if turn == 0 else [])}
    for card, (x, y, _) in laid.items():
        assert 0 <= x <= image.width - cards.WIDTH
        assert 0 <= y <= image.height - cards.HEIGHT
        for other in laid.keys() - {card}:
            assert abs(laid[other][0] - x) >= 45 or abs(laid[other][1] - y) >= cards.HEIGHT


@pytest.mark.parametrize(
    ("top", "rules", "raised"),
    [
        ("9H", STANDARD, {"TD", "KH", "6S"}),
        ("9H", TRADITIONAL, {"KH", "6S"}),
        (None, STANDARD, {"7H", "TD", "KH", "6S"}),
    ],
)
def test_just_the_playable_cards_are_raised_and_bright(laid, top, rules, raised):
    picture("7H TD KH 6S", top=top, rules=rules)
    laid.pop(top, None)
    highest = min(y for _, y, _ in laid.values())
    assert {card for card, (_, y, _) in laid.items() if y == highest} == raised
    assert {card for card, (_, _, dimmed) in laid.items() if not dimmed} == raised


def test_off_turn_the_hand_lies_level_and_bright(laid):
    picture("7H TD 6S", turn=1)
    assert len({y for _, y, _ in laid.values()}) == 1
    assert not any(dimmed for _, _, dimmed in laid.values())


def test_off_turn_the_picture_does_not_go_out_of_date():
    moments = [("9H", 1), ("AS", 1), (None, 1), ("8D", None)]
    assert len({picture("7H TD 6S", top=top, turn=turn) for top, turn in moments}) == 1


@pytest.mark.parametrize("lettering", [ENGLISH, RUSSIAN, SWEDISH])
def test_every_card_has_a_face_of_its_own(lettering):
    assert len({picture(card, turn=1, lettering=lettering) for card in DECK}) == 36


def test_languages_do_not_share_their_court_letters():
    assert len({picture("JH", lettering=words) for words in (ENGLISH, RUSSIAN, SWEDISH)}) == 3


@pytest.mark.parametrize(
    ("one", "other"),
    [({"top": "7H"}, {"top": "7D"}), ({"top": "7H"}, {"top": "8H"}), ({}, {"trump": "C"})],
)
def test_the_card_to_beat_and_the_trumps_show_without_colour(one, other):
    assert changed_on_a_grey_phone(picture("AH", **one), picture("AH", **other)) > 40


@pytest.mark.parametrize(
    ("trump", "tier"), [("S", Tier.HIGH_TRUMP), ("C", Tier.LOW_TRUMP), ("H", None)]
)
def test_a_trump_carries_the_star_of_its_tier(monkeypatch, trump, tier):
    stars = []
    monkeypatch.setattr(cards, "star", lambda *args: stars.append(args[0]) or star(*args))
    picture("AS", trump=trump, turn=1)
    assert stars == ([tier] if tier else [])


def test_the_high_star_is_solid_and_the_low_star_hollow():
    assert star(Tier.HIGH_TRUMP, 32, "black").getpixel((16, 17))[3] == 255
    assert star(Tier.LOW_TRUMP, 32, "black").getpixel((16, 17))[3] == 0


def test_the_suits_differ_in_shape():
    assert len({pip(suit, 32).getchannel("A").tobytes() for suit in SUITS}) == 4


@pytest.mark.parametrize("letters", ["10", "Kn", "Knekt"])
def test_wide_letters_are_squeezed_into_the_corner(letters):
    assert rank_label(letters, 42, 38, "black").width == 38


@pytest.mark.parametrize("text", ["Старший козырь", "W" * 128, "Щ" * 40 + " a", "many words " * 12])
def test_a_long_text_stays_inside_its_box(text):
    left, top, right, bottom = label(text, (166, 64), 26, "white").getchannel("A").getbbox()
    assert 0 < left < right < 166
    assert 0 < top < bottom < 64


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Åsa-Britt O'Neil", "Åsa-Britt O'Neil"),
        ("Ёлка Їжак", "Ёлка Їжак"),
        ("A\u030asa", "Åsa"),
        ("𝓐𝓷𝓷", "Ann"),
        ("🌸 Ann 👩‍👩‍👧", "Ann"),
        ("Ann\n\u202eLee\0", "Ann Lee"),
        ("Z" + "\u0336" * 100, "Z"),
        ("🃏🃏", ""),
        ("محمد", ""),
        ("שרה", ""),
        ("Li 小龙", ""),
        ("\u3164", ""),
        ("\ud83d", ""),
    ],
)
def test_a_name_is_shown_only_as_far_as_the_font_can(name, shown):
    assert showable(name) == shown


def test_a_name_that_cannot_be_shown_is_left_out():
    nameless = result_picture("", 3, ENGLISH)
    assert result_picture("محمد", 3, ENGLISH) == nameless
    assert result_picture("Ann", 3, ENGLISH) != nameless


def test_the_result_shows_how_many_cards_are_left_but_no_face(laid):
    counts = [0, 1, 2, 34, 35]
    assert len({result_picture("W" * 128, count, ENGLISH) for count in counts}) == len(counts)
    assert not laid


def test_a_draw_has_its_own_word_and_no_cards():
    draw = result_picture(None, 0, ENGLISH)
    assert draw == result_picture(None, 7, replace(ENGLISH, stortok="Fool"))
    assert draw != result_picture(None, 0, replace(ENGLISH, draw="Ничья"))
