from dataclasses import replace
from io import BytesIO
from itertools import groupby, pairwise

import pytest
from PIL import Image, ImageChops

from engine.cards import DECK, SUITS
from engine.rules import STANDARD, TRADITIONAL, Tier
from engine.state import State
from engine.view import seat_view
from stortok_bot.views import artwork
from stortok_bot.views.pictures import palette, tiles
from stortok_bot.views.pictures.chart import flag_centres
from stortok_bot.views.pictures.emblems import pip, star
from stortok_bot.views.pictures.lettering import label, rank_label, showable
from stortok_bot.views.translator import translator

LANGUAGES = ENGLISH, RUSSIAN, SWEDISH = [translator(code) for code in ("en", "ru", "sv")]
# Lines across a turn's picture: above the top edge of a lowered card, and through the pointers.
ABOVE_LOWERED_CARDS, THROUGH_POINTERS = 214, 356


def view(hand, top="9H", trump="S", turn=0, rules=STANDARD):
    hands = (tuple(hand.split()), ("6C",))
    return seat_view(State(rules, trump, hands, (top,), (), turn, leading=top is None), 0)


def picture(*args, language=ENGLISH, **kwargs):
    return artwork.hand(language, view(*args, **kwargs))


def opened(jpeg):
    return Image.open(BytesIO(jpeg))


def changed_on_a_grey_phone(one, other):
    """How many points differ clearly, at half size and without colour."""
    difference = ImageChops.difference(*(opened(x).convert("L").reduce(2) for x in (one, other)))
    return sum(difference.histogram()[48:])


def where_coloured(jpeg, colour):
    """White where the picture has about this colour, and black elsewhere."""
    image = opened(jpeg)
    distance = ImageChops.difference(image, Image.new("RGB", image.size, colour))
    red, green, blue = distance.split()
    furthest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return furthest.point(lambda level: 255 * (level < 40))


def stretches(jpeg, colour, y):
    """The middle of each wide stretch of this colour, along one line."""
    mask = where_coloured(jpeg, colour)
    runs = [list(xs) for on, xs in groupby(range(640), lambda x: mask.getpixel((x, y))) if on]
    return [xs[len(xs) // 2] for xs in runs if len(xs) > 4]


def test_joined_tiles_are_the_picture_that_one_encoding_gives():
    whole = opened(picture("7H TD KH 6S")).crop((0, 0, 640, 176))
    left, right = (tiles.encode(whole.crop(box)) for box in [(0, 0, 96, 48), (96, 0, 640, 48)])
    joined = tiles.jpeg(left + right, tiles.encode(whole.crop((0, 48, 640, 176))))
    whole.save(plain := BytesIO(), "JPEG", quality=82)
    assert opened(joined).tobytes() == Image.open(plain).tobytes()


@pytest.mark.parametrize("turn", [0, 1])
def test_a_hand_of_any_size_has_cloth_all_around_it(turn):
    for count in range(1 - turn, 36):
        jpeg = picture(" ".join(DECK[:count]), top="AS", turn=turn)
        cloth = where_coloured(jpeg, palette.FELT)
        left, top, right, bottom = ImageChops.invert(cloth).getbbox()
        assert 4 < left < right < 636
        assert 4 < top < bottom < cloth.height - 2


@pytest.mark.parametrize("count", [1, 5, 6, 7, 12, 35])
def test_every_card_of_a_hand_can_be_told_from_another(count):
    seen = view(" ".join(DECK[:count]), turn=1)
    for place in range(count):
        other = replace(seen, hand=(*seen.hand[:place], "AS", *seen.hand[place + 1 :]))
        assert changed_on_a_grey_phone(*(artwork.hand(ENGLISH, x) for x in (seen, other))) > 40


@pytest.mark.parametrize(
    ("top", "rules", "raised"),
    [("9H", STANDARD, [1, 2, 3]), ("9H", TRADITIONAL, [2, 3]), (None, STANDARD, [0, 1, 2, 3])],
)
def test_just_the_playable_cards_are_raised_bright_and_pointed_at(top, rules, raised):
    jpeg = picture("7H TD KH 6S", top=top, rules=rules)
    for colour, y in [(palette.GOLD, THROUGH_POINTERS), (palette.PAPER, 340)]:
        assert sorted({(x - 64) // 128 for x in stretches(jpeg, colour, y)}) == raised
    uncovered = stretches(jpeg, palette.PAPER, ABOVE_LOWERED_CARDS)
    assert sorted({(x - 64) // 128 for x in uncovered}) == raised


def test_overlapping_cards_are_pointed_at_too():
    jpeg = picture("6H 7H 8H 9H TH JH QH KH 6S")
    assert len(stretches(jpeg, palette.GOLD, THROUGH_POINTERS)) == 5


def test_off_turn_the_hand_lies_level_and_bright():
    assert len(stretches(picture("7H TD 6S", turn=1), palette.PAPER, 107)) == 3


def test_off_turn_the_picture_does_not_go_out_of_date():
    moments = [("9H", 1), ("AS", 1), (None, 1), ("8D", None)]
    assert len({picture("7H TD 6S", top=top, turn=turn) for top, turn in moments}) == 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_has_a_face_of_its_own(language):
    assert len({picture(card, turn=1, language=language) for card in DECK}) == 36


def test_languages_do_not_share_their_court_letters():
    hands = [opened(picture("JH", language=_)).crop((0, 200, 640, 384)) for _ in LANGUAGES]
    assert len({hand.tobytes() for hand in hands}) == 3


@pytest.mark.parametrize(
    ("one", "other"),
    [({"top": "7H"}, {"top": "7D"}), ({"top": "7H"}, {"top": "8H"}), ({}, {"trump": "C"})],
)
def test_the_card_to_beat_and_the_trumps_show_without_colour(one, other):
    assert changed_on_a_grey_phone(picture("AH", **one), picture("AH", **other)) > 40


def test_a_trump_carries_the_star_of_its_tier():
    masks = [where_coloured(picture("AS", trump=suit, turn=1), palette.BRONZE) for suit in "SCH"]
    solid, hollow, none = (mask.crop((256, 200, 320, 250)).histogram()[255] for mask in masks)
    assert solid > hollow > none == 0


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


def test_the_trumps_alone_differ_by_suit_and_by_language():
    assert len({artwork.trumps(_, suit) for _ in LANGUAGES for suit in SUITS}) == 12


def test_a_victory_shows_no_fools_cap():
    cap, cup = artwork.result(ENGLISH, None, (), "S"), artwork.victory(ENGLISH)
    assert where_coloured(cap, palette.BLUE).histogram()[255] > 1000
    assert where_coloured(cup, palette.BLUE).histogram()[255] < 100


def test_a_name_that_cannot_be_shown_is_left_out():
    nameless = artwork.result(ENGLISH, "", DECK[:3], "S")
    assert artwork.result(ENGLISH, "محمد", DECK[:3], "S") == nameless
    assert artwork.result(ENGLISH, "Ann", DECK[:3], "S") != nameless


@pytest.mark.parametrize("count", [1, 6, 35])
def test_the_result_shows_the_faces_of_the_last_cards(count):
    hands = DECK[:count], (*DECK[: count - 1], "AS")
    assert changed_on_a_grey_phone(*(artwork.result(ENGLISH, "Ann", x, "H") for x in hands)) > 40


def test_a_draw_has_its_own_word_and_no_cards():
    draw = artwork.result(ENGLISH, None, (), "S")
    assert draw == artwork.result(ENGLISH, None, DECK[:7], "S")
    assert changed_on_a_grey_phone(draw, artwork.result(ENGLISH, "", (), "S")) > 40


def test_what_beats_what_follows_the_trump_the_house_rule_and_the_language():
    by_trump = [artwork.what_beats_what(ENGLISH, trump) for trump in SUITS]
    others = [artwork.what_beats_what(_, "S", TRADITIONAL) for _ in LANGUAGES]
    for one, other in pairwise(by_trump + others):
        assert changed_on_a_grey_phone(one, other) > 40
    assert artwork.what_beats_what(ENGLISH, "S") is by_trump[-1]


def test_the_chart_rises_with_the_chance_and_marks_the_step_to_a_named_move():
    chances = {0: 0.1, 10: 0.1, 20: 0.9, 40: 0.9}
    plain, marked = (artwork.chance_of_losing(ENGLISH, chances, moves) for moves in ([], [20]))
    line = where_coloured(plain, palette.GOLD)
    early, late = (line.crop((x, 64, x + 9, line.height)).getbbox()[1] for x in (150, 500))
    assert early - late > 150
    assert not stretches(plain, palette.BRIGHT_RED, 254)
    assert stretches(marked, palette.BRIGHT_RED, 254) == [pytest.approx(288, abs=5)]


@pytest.mark.parametrize("chances", [{0: 0.5}, {1: 1.0}, {move: move % 2 for move in range(601)}])
def test_the_shortest_and_the_longest_game_have_a_chart(chances):
    chart = artwork.chance_of_losing(RUSSIAN, chances, list(chances)[-3:])
    assert len(stretches(chart, palette.PAPER, 80)) == min(len(chances), 3)


@pytest.mark.parametrize("wanted", [[96, 97, 98], [300, 301, 580], [578, 579, 580]])
def test_flags_of_neighbouring_moves_do_not_cover_each_other(wanted):
    assert all(right - left > 68 for left, right in pairwise(flag_centres(wanted)))
