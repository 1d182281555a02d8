"""/games and /stats."""

from typing import Final

from babel.numbers import format_decimal

from stortok_bot.model.intents import Verb
from stortok_bot.model.notices import Notice
from stortok_bot.model.snapshots import GameLine, Games, Say, Standing, Standings
from stortok_bot.model.terms import Phase
from stortok_bot.views import buttons, narration
from stortok_bot.views.message import Button, Message, dotted, lines, paragraphs, plain
from stortok_bot.views.names import escaped, place_name, seat_names, told_apart
from stortok_bot.views.notices import notice
from stortok_bot.views.translator import Translator

_MOST_ROWS: Final = 20


def games(_: Translator, listed: Games) -> Message:
    if not listed.lines:
        return notice(_, Say(Notice.NO_GAMES))
    shown = listed.lines[:_MOST_ROWS]
    places = told_apart([place_name(_, line.board) for line in shown], range(1, len(shown) + 1))
    text = paragraphs(
        _("In which game?") if listed.asking else _("<b>Your games</b>"),
        *(_game(_, line, place) for line, place in zip(shown, places, strict=True)),
        _rest(_, len(listed.lines)),
    )
    rows = [
        [Button(plain(place), line.intent, "primary" if line.waiting else None)]
        for line, place in zip(shown, places, strict=True)
    ]
    return Message(text, rows)


def standings(_: Translator, figures: Standings) -> Message:
    private = figures.total is not None
    if not figures.games:
        if private:
            return Message(_("You have not finished a game in a group yet."))
        text = _("No game has been finished here yet.")
        return Message(text, [buttons.row(_, None, Verb.NEW)])
    shown = figures.rows[:_MOST_ROWS]
    names = told_apart([escaped(r.name) or _("Someone") for r in shown], range(1, len(shown) + 1))
    rows = [_standing(_, row, name) for row, name in zip(shown, names, strict=True)]
    if figures.total is not None and len(rows) > 1:
        rows.insert(0, _standing(_, figures.total, _("All groups")))
    heading = _.ngettext(
        "<b>Standings</b> after {count} game", "<b>Standings</b> after {count} games", figures.games
    )
    return Message(paragraphs(heading, *rows, _rest(_, len(figures.rows))))


def _rest(_: Translator, count: int) -> str | None:
    return _("…and {count} more", count=count - _MOST_ROWS) if count > _MOST_ROWS else None


def _game(_: Translator, line: GameLine, place: str) -> str:
    board, public = line.board, line.board.public
    if board.phase is not Phase.PLAYING or public is None or public.turn is None:
        return dotted([f"▫️ <b>{place}</b>", _("waiting for the deal")])
    if not line.waiting:
        name = seat_names(_, board)[public.turn]
        return dotted([f"▫️ <b>{place}</b>", _("waiting for {name}", name=name)])
    return lines(
        dotted([f"▶️ <b>{place}</b>", _("your turn")]),
        narration.card_to_beat(_, public.to_beat, public.trump) if public.to_beat else None,
        narration.clock(_, board),
    )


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
