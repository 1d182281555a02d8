"""What the bot says of calling the player on turn, and of handing their seat to the stand-in."""

from stortok_bot.model.intents import Intent
from stortok_bot.views import buttons
from stortok_bot.views.message import Button, Row
from stortok_bot.views.notice import SeatNews, phrase
from stortok_bot.views.translator import Translator, later

NUDGED = phrase("nudged", "👋 I have called the player on turn.", fades=True)
ALREADY_NUDGED = phrase(
    "already_nudged",
    "They have been nudged once this turn. When half their time is gone, nudge again to ask for "
    "a stand-in.",
)
NUDGE_USED = phrase("nudge_used", "They have been nudged once this turn.")
OFFER_STANDS = phrase(
    "nudge_offer_stands",
    "They have been nudged once this turn. To wait no longer, tap “Use a stand-in” above.",
)
OWN_TURN = phrase("nudge_own_turn", "It is your own turn.", buttons.HAND)
NOBODY_TO_NUDGE = phrase("nobody_to_nudge", "The game is not waiting for anyone's move.")
ASLEEP = phrase("nudge_asleep", "🌙 These are their quiet hours. I will call them when they wake.")
IN_A_PAUSE = phrase("nudge_paused", "The game is paused, so I hurry nobody.", buttons.RESUME)
TOO_EARLY = phrase("stand_in_too_early", "They still have more than half their time.")
TURN_OVER = phrase("stand_in_turn_over", "That turn is over.", fades=True)
HANDED_OVER = phrase("handed_over", "A stand-in plays for them until they return.", fades=True)


class StandInAsked(SeatNews, name="stand_in_asked"):
    turn: int
    text = later(
        "{name} would let a stand-in play for the player on turn, whose time is half gone. "
        "Everyone else with cards must agree."
    )

    def rows(self, _: Translator, table_id: int | None) -> list[Row]:
        return [[Button(_("Use a stand-in"), Intent("standin", table_id, self.turn))]]


class OfferStandIn(StandInAsked, name="offer_stand_in"):
    text = later(
        "👋 I have called {name}, whose time is half gone. Shall a stand-in play for them until "
        "they return? Everyone else with cards must agree."
    )


class SeatHandedOver(SeatNews, name="seat_handed_over"):
    text = later(
        "{name}, the others did not want to wait any longer. A stand-in plays your turns, with no "
        "pings, until you return."
    )
    actions = (buttons.BACK,)


class HandedOverInGroup(SeatHandedOver, name="handed_over_in_group"):
    user: int  # to be mentioned
