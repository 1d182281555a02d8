"""What the bot says of changing the time for a turn in a running game."""

from stortok_bot.model.board import Board
from stortok_bot.views.layout import lines
from stortok_bot.views.message import Row, button
from stortok_bot.views.names import seat_names
from stortok_bot.views.notice import Notice, SeatNews, phrase
from stortok_bot.views.translator import Translator, later

VOTE_OVER = phrase(
    "pace_vote_over",
    "That proposal no longer stands. To make a new one, send /pace 1m or /pace 12h.",
)
AGREED = phrase("pace_agreed", "The new pace holds from now.", fades=True)
KEPT = phrase("pace_stays", "The pace stays as it is.", fades=True)


class PaceIs(Notice, name="pace_is"):
    pace: int

    def words(self, _: Translator, board: Board | None) -> str:
        return _(
            "A turn lasts {time} in this game. To propose another time, send /pace 1m or "
            "/pace 12h, for example.",
            time=_.duration(self.pace),
        )


class PaceAsked(Notice, name="pace_asked"):
    pace: int
    stands_for: int
    by: int | None = None
    is_news = True

    def words(self, _: Translator, board: Board | None) -> str:
        assert board is not None
        time = _.duration(self.pace)
        if self.by is None:
            asked = _("⏩ You are all here. Speed up to {time} for a turn?", time=time)
        else:
            name = seat_names(_, board)[self.by]
            asked = _("⏳ {name} proposes {time} for a turn.", name=name, time=time)
        terms = _("It holds if everyone agrees within {time}.", time=_.duration(self.stands_for))
        return lines(asked, terms)

    def rows(self, _: Translator, table_id: int | None) -> list[Row]:
        agree = button(_("Agree"), "agreepace", table_id, self.pace, style="primary")
        return [[agree, button(_("Keep the pace"), "keeppace", table_id, self.pace)]]


class PaceKept(SeatNews, name="pace_kept"):
    text = later("{name} would rather keep the pace, so it stays as it is.")


class PaceChanged(Notice, name="pace_changed"):
    pace: int
    is_agreed: bool = True
    is_news = True

    def words(self, _: Translator, board: Board | None) -> str:
        if self.is_agreed:
            return _("⏳ Agreed: a turn now lasts {time}.", time=_.duration(self.pace))
        return _(
            "💤 Nobody is answering, so this is now a slow game with {time} for a turn. I will "
            "call you on yours. /pace 1m proposes to speed up again.",
            time=_.duration(self.pace),
        )
