import pytest

from engine.rules import STANDARD
from engine.state import State
from engine.view import seat_view
from stortok_bot.model.plan import AUTO, Plan, PlanKind

HAND = ("7H", "QD", "6C", "AS")  # spades are high, and clubs low


def view(top, hand=HAND, rivals=(("8H", "8D"),)):
    pile = (top,) if top else ()
    return seat_view(State(STANDARD, "S", (hand, *rivals), pile, (), leading=not top), 0)


@pytest.mark.parametrize(
    ("plan", "top", "move"),
    [
        ("lowest 1", "9H", "QD"),
        ("lowest 1", "AH", "6C"),
        ("lowest 1", None, "7H"),
        ("plain 1", "9H", "QD"),
        ("plain 1", None, "7H"),
        ("plain 1", "AH", None),
        ("take 1", "6H", "take"),
        ("take 1", None, None),
        ("cards 1 7HAS6C", "9H", "AS"),
        ("cards 1 7HAS", None, "7H"),
        ("cards 1 7H", "9H", None),
        ("off 1", "6H", None),
    ],
)
def test_what_a_plan_does(plan, top, move):
    assert Plan.from_text(plan).move(view(top)) == move


@pytest.mark.parametrize("plan", ["lowest 1", "plain 1", "take 1", "cards 1 7H", "off 1"])
def test_every_plan_takes_when_nothing_beats(plan):
    assert Plan.from_text(plan).move(view("KS", hand=("7H",), rivals=[("8H",)])) == "take"


def test_a_plan_calls_when_the_only_rival_has_one_card_and_there_is_a_choice():
    plan = Plan.from_text("lowest 5")
    assert plan.move(view("9H", rivals=[("8H",), ()])) is None
    assert plan.move(view("9H", rivals=[("8H",), ("8D",)])) == "QD"
    assert plan.move(view(None, hand=("7H",), rivals=[("8H",)])) == "7H"


def test_a_list_of_cards_can_end_in_a_take_but_a_lead_still_calls():
    plan = Plan(PlanKind.CARDS, cards=("9D", "QD"), otherwise_take=True)
    assert plan.move(view("9H")) == "QD"
    assert plan.move(view("KH")) == "take"
    assert plan.move(view(None, hand=("7H", "AS"))) is None


def test_auto_never_runs_out():
    assert AUTO.after_a_turn() == AUTO
    assert Plan(PlanKind.LOWEST, 2).after_a_turn() == Plan(PlanKind.LOWEST, 1)
    assert Plan(PlanKind.LOWEST, 1).after_a_turn() is None


@pytest.mark.parametrize(
    "text", ["", "lowest", "lowest 0", "lowest 6", "auto 3", "cards 1", "cards 1 XX", "take 1 7H"]
)
def test_forged_text_is_no_plan(text):
    assert Plan.from_text(text) is None
