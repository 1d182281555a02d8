"""A player's list of games."""

from dataclasses import dataclass

from stortok_bot.model.board import Board, Hold, Phase
from stortok_bot.model.intents import Intent
from stortok_bot.views import narration
from stortok_bot.views.layout import LONGEST_LIST, and_more, dotted, lines, paragraphs
from stortok_bot.views.lobby import is_ahead, start_time
from stortok_bot.views.message import Button, Message, View, plain
from stortok_bot.views.names import place_name, seat_names, told_apart
from stortok_bot.views.notice import NoticeView
from stortok_bot.views.refusals import NO_GAMES
from stortok_bot.views.translator import Translator


@dataclass(frozen=True)
class GameLine:
    board: Board
    waiting: bool
    intent: Intent  # what its button does


class Games(View):
    lines: tuple[GameLine, ...]
    asking: bool  # "in which game?", as opposed to a plain list

    def render(self, _: Translator, pictures: bool) -> Message:
        if not self.lines:
            return NoticeView(NO_GAMES).render(_, pictures)
        shown = self.lines[:LONGEST_LIST]
        places = told_apart([place_name(_, line.board) for line in shown], range(1, len(shown) + 1))
        text = paragraphs(
            _("In which game?") if self.asking else _("<b>Your games</b>"),
            *(_game(_, line, place) for line, place in zip(shown, places, strict=True)),
            and_more(_, len(self.lines)),
        )
        rows = [
            [Button(plain(place), line.intent, "primary" if line.waiting else None)]
            for line, place in zip(shown, places, strict=True)
        ]
        return Message(text, rows)


def _game(_: Translator, line: GameLine, place: str) -> str:
    board, public = line.board, line.board.public
    if board.start and is_ahead(board):
        return dotted(f"🗓 <b>{place}</b>", start_time(_, board.start.at))
    if board.phase is not Phase.PLAYING or public is None or public.turn is None:
        return dotted(f"▫️ <b>{place}</b>", _("waiting for the deal"))
    if board.hold in (Hold.PAUSED, Hold.DESERTED):
        return lines(f"▫️ <b>{place}</b>", narration.clock(_, board))
    if not line.waiting:
        name = seat_names(_, board)[public.turn]
        return dotted(f"▫️ <b>{place}</b>", _("waiting for {name}", name=name))
    return lines(
        dotted(f"▶️ <b>{place}</b>", _("your turn")),
        narration.card_to_beat(_, public),
        narration.clock(_, board),
    )
