"""What the bot says of timeouts, absence, more time and pauses."""

from engine.cards import Card
from stortok_bot.model.board import Board
from stortok_bot.views import buttons
from stortok_bot.views.layout import lines
from stortok_bot.views.names import place_name
from stortok_bot.views.notice import Notice, phrase
from stortok_bot.views.translator import Translator, later

WELCOME_BACK = phrase("welcome_back", "Welcome back! Your next turn is yours again.", fades=True)
NOT_AWAY = phrase("not_away", "You are not marked as away.")
DESERTED = phrase(
    "deserted",
    "💤 Everyone who still holds cards is away, so the game waits. Unless someone is back within "
    "48 hours, the stand-ins finish it.",
    buttons.BACK,
)
OUT_BY_STAND_IN = phrase(
    "out_by_stand_in",
    "<b>{title}</b>\n🎉 The stand-in has played your last card. You are out, and safe.",
)
NO_CLOCK = phrase("no_clock", "No clock is running.")
MORE_TIME = phrase("more_time", "The player on turn has more time.", fades=True)
MORE_TIME_USED = phrase("more_time_used", "This turn has had its extra time.")
MORE_TIME_SELF = phrase(
    "more_time_self", "Only another player can give you more time. You can /pause."
)
PAUSED = phrase("paused", "⏸ The game is paused, for at most 7 days.", buttons.RESUME, fades=True)
BAD_PAUSE = phrase("bad_pause", "A pause can last up to 7 days.")
PAUSE_NEEDS_ZONE = phrase(
    "pause_needs_zone",
    "I do not know your time zone, so I cannot tell when that is. Say how long, as in "
    "<code>/pause 2h</code>.",
)
ALREADY_PAUSED = phrase("already_paused", "The game is already paused.", buttons.RESUME)
NO_PAUSES_LEFT = phrase("no_pauses_left", "You have used both your pauses in this game.")
RESUMED = phrase("resumed", "▶️ The clock is running again.", fades=True)
NOT_PAUSED = phrase("not_paused", "The game is not paused.")


class PausedUntil(Notice, name="paused_until"):
    until: float
    seconds: int
    until_morning: bool = False
    actions = (buttons.RESUME,)

    def words(self, _: Translator, board: Board | None) -> str:
        return lines(
            _("⏸ The game is paused until {time}.", time=_.moment(self.until, self.seconds)),
            _("It would have gone on in someone's night.") if self.until_morning else None,
        )


class PausedBy(Notice, name="paused_by"):
    seat: int
    text = later("⏸ {name} paused the game.")
    actions = (buttons.RESUME,)


class ResumedBy(Notice, name="resumed_by"):
    seat: int
    text = later("▶️ {name} started the clock again.")


class TimedOut(Notice, name="timed_out"):
    """Only the first release posts it, and NowAway: a receipt now tells of a timeout."""

    card: Card
    took: bool

    def words(self, _: Translator, board: Board | None) -> str:
        if self.took:
            told = _("⏰ Your time ran out, so you took {card}.", card=_.card(self.card))
        else:
            told = _("⏰ Your time ran out, so I led {card} for you.", card=_.card(self.card))
        return lines(f"<b>{place_name(_, board)}</b>" if board else None, told)


class NowAway(TimedOut, name="now_away"):
    actions = (buttons.BACK,)

    def words(self, _: Translator, board: Board | None) -> str:
        away = _(
            "That makes two in a row. A stand-in plays your turns, with no pings, until you return."
        )
        return lines(super().words(_, board), away)


class AwayInGroup(Notice, name="away_unreached"):
    seat: int
    user: int
    text = later(
        "{name}, your time ran out twice in a row. A stand-in plays your turns until you return."
    )
    actions = (buttons.BACK,)
