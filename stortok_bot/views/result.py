"""The end of a game or of a match."""

from functools import partial
from typing import Final

from engine.view import PublicView
from stortok_bot.model.board import Board, Ending, Phase
from stortok_bot.model.intents import Intent
from stortok_bot.views import artwork, buttons, narration
from stortok_bot.views.message import Button, Message, Row, View, lines, paragraphs
from stortok_bot.views.names import seat_names, tidy
from stortok_bot.views.translator import Translator

_LAST_MOVES_IN_SOLO: Final = 3


class GameResult(View):
    board: Board

    def render(self, _: Translator, pictures: bool) -> Message:
        board = self.board
        names, public = seat_names(_, board), board.public
        again: list[Row] = [buttons.row(_, board.id, buttons.REMATCH)]
        if board.phase is not Phase.FINISHED or public is None:
            if board.ending is Ending.MATCH_STOPPED:
                headline = _("The match was stopped.")
            else:
                headline = _("This game was cancelled, with no result.")
            return Message(paragraphs(headline, _match_result(_, board, names)), again)

        # A solo game has no board that shows how it ended.
        steps = board.steps[-_LAST_MOVES_IN_SOLO:] if board.venue.solo else ()
        story = lines(*(narration.step_line(_, step, names) for step in steps))
        result = lines(narration.verdict(_, board, names), *_how_it_ended(_, board, public, names))
        extras = [buttons.EXPORT] if board.venue.solo else [buttons.STATS, buttons.EXPORT]
        if board.next_id is None:
            early = board.number < board.options.games
            reason = (
                _("The match ends here, because players have left or are away.") if early else None
            )
            match, rows = lines(reason, _match_result(_, board, names)), again
        else:
            wait = _.duration(board.options.break_length)
            match = lines(
                narration.score(_, board, names), _next_game(_, board, board.number + 1, wait)
            )
            rows = [_break_row(_, board.next_id)]
        loser = None if public.loser is None else tidy(board.seats[public.loser].name)
        left = 0 if public.loser is None else public.counts[public.loser]
        return Message(
            paragraphs(story, result, match),
            [*rows, buttons.row(_, board.id, *extras)],
            partial(artwork.result, _, loser, left) if pictures else None,
        )


def between_games(_: Translator, board: Board) -> Message:
    wait = _.duration(board.options.break_length)
    text = lines(
        narration.score(_, board, seat_names(_, board)), _next_game(_, board, board.number, wait)
    )
    return Message(text, [_break_row(_, board.id)])


def _how_it_ended(_: Translator, board: Board, public: PublicView, names: list[str]) -> list[str]:
    told = []
    if public.loser is not None:
        cards = _.card_count(public.counts[public.loser])
        if board.ending is Ending.RESIGNED:
            told.append(_("Resigned, holding {cards}.", cards=cards))
        else:
            told.append(_("Left holding {cards}.", cards=cards))
    if public.out:
        order = ", ".join(f"{place}. {names[seat]}" for place, seat in enumerate(public.out, 1))
        told.append(_("Out and safe: {order}", order=order))
    return told


def _next_game(_: Translator, board: Board, number: int, wait: str) -> str:
    return _(
        "Game {number} of {games} starts when a player deals, or by itself within {wait}.",
        number=number,
        games=board.options.games,
        wait=wait,
    )


def _break_row(_: Translator, table_id: int) -> Row:
    return [
        Button(_("Deal the next game"), Intent("deal", table_id), "primary"),
        Button(_("Stop the match"), Intent("calloff", table_id)),
    ]


def _match_result(_: Translator, board: Board, names: list[str]) -> str | None:
    losses = [player.losses for player in board.seats]
    if board.options.games == 1 or (board.number == 1 and not any(losses)):
        return None

    def having(count: int) -> str:
        return ", ".join(name for name, lost in zip(names, losses, strict=True) if lost == count)

    if min(losses) == max(losses):
        titles = _("🏆 The match ends in a tie.")
    else:
        titles = lines(
            _("🃏 The ultimate Stortok: <b>{names}</b>", names=having(max(losses))),
            _("🏆 Winner of the match: <b>{names}</b>", names=having(min(losses))),
        )
    return lines(narration.score(_, board, names), titles)
