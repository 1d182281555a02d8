"""The standings of a group or of a player."""

from dataclasses import dataclass

from babel.numbers import format_decimal

from stortok_bot.views import buttons
from stortok_bot.views.message import (
    LONGEST_LIST,
    Message,
    View,
    and_more,
    dotted,
    lines,
    paragraphs,
)
from stortok_bot.views.names import escaped, told_apart
from stortok_bot.views.translator import Translator


@dataclass(frozen=True)
class Standing:
    name: str  # of a player in a group's standings, or of a group in a player's
    games: int
    losses: int
    expected: float
    streak: int  # the latest run: of losses if negative, else of games without one
    best_streak: int
    fool: bool = False


class Standings(View):
    rows: tuple[Standing, ...]
    games: int
    total: Standing | None = None  # only in private

    def render(self, _: Translator, pictures: bool) -> Message:
        private = self.total is not None
        if not self.games:
            if private:
                return Message(_("You have not finished a game in a group yet."))
            text = _("No game has been finished here yet.")
            return Message(text, [buttons.row(_, None, buttons.NEW)])
        shown = self.rows[:LONGEST_LIST]
        names = told_apart(
            [escaped(r.name) or _("Someone") for r in shown], range(1, len(shown) + 1)
        )
        rows = [_standing(_, row, name) for row, name in zip(shown, names, strict=True)]
        if self.total is not None and len(rows) > 1:
            rows.insert(0, _standing(_, self.total, _("All groups")))
        heading = _.ngettext(
            "<b>Standings</b> after {count} game",
            "<b>Standings</b> after {count} games",
            self.games,
        )
        return Message(paragraphs(heading, *rows, and_more(_, len(self.rows))))


def _standing(_: Translator, row: Standing, name: str) -> str:
    if row.streak < 0:
        streak = _("Lost in a row: {count}", count=-row.streak)
    else:
        streak = _("Safe in a row: {count}", count=row.streak)
    return lines(
        dotted([f"<b>{name}</b>", _("🃏 reigning Stortok") if row.fool else None]),
        _.ngettext(
            "Lost {losses} of {count} game; chance would give {expected}",
            "Lost {losses} of {count} games; chance would give {expected}",
            row.games,
            losses=row.losses,
            expected=format_decimal(row.expected, "0.0", _.locale),
        ),
        dotted([streak, _("longest safe run: {count}", count=row.best_streak)]),
    )
