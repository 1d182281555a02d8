"""The plan page, the zone question and a change of pace."""

from dataclasses import replace
from itertools import product

from engine.cards import DECK
from stortok_bot.model.clock import DAY
from stortok_bot.model.people import Order, Player
from stortok_bot.model.plan import AUTO
from stortok_bot.views.plan import PlanPage
from stortok_bot.views.zone import ZoneConfirmed, ZoneQuestion
from tests.views.samples import NOW, PLANS, board

FACTS = {
    "pace_is": [{"pace": 7 * DAY}],
    "pace_asked": [{"pace": 60, "stands_for": 900, "by": by} for by in (None, 0)],
    "pace_changed": [{"pace": 60, "is_agreed": is_agreed} for is_agreed in (True, False)],
    "paused_until": [{"until": 2e9, "seconds": 3600, "until_morning": True}],
}
NEVER_POPUPS = {"pace_asked", "pace_changed"}


def snapshots():
    plans = (AUTO, replace(PLANS[-2], otherwise_take=True))
    for plan, turns, picks_cards in product(plans, (None, 5), (False, True)):
        yield PlanPage(board(), DECK[1:], plan, turns, Order.AUTO, picks_cards, True, True)
    yield ZoneQuestion("America/Los_Angeles", NOW)
    for zone in ("Europe/Kyiv", "+05:15"):
        yield ZoneConfirmed(
            Player(id=1, name="Ann", language="en", zone=zone), NOW, is_guessed=True
        )
