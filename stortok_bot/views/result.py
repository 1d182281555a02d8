"""The end of a game or of a match."""

from functools import partial
from typing import Final

from engine.ai import Level
from engine.cards import Card
from engine.view import PublicView
from stortok_bot.model import matches
from stortok_bot.model.board import Board, Canceller, Ending, Phase, Step
from stortok_bot.views import artwork, buttons, narration
from stortok_bot.views.layout import bold, lines, paragraphs
from stortok_bot.views.message import MAX_CAPTION, Button, FinalView, Message, Row, button, fits
from stortok_bot.views.names import escaped, place_name, seat_names, table_name, tidy
from stortok_bot.views.recap import has_planned, recap
from stortok_bot.views.seasons import LastSeason, last_season
from stortok_bot.views.translator import Translator

_LONGEST_RECAP: Final = 20
_NEXT_LEVEL: Final = {Level.EASY: Level.NORMAL, Level.NORMAL: Level.HARD}
_IN_A_BREAK: Final = (
    buttons.Action("deal", "Deal the next game", primary=True),
    buttons.Action("calloff", "Stop the match"),
)


class GameResult(FinalView):
    board: Board
    last_cards: tuple[Card, ...] = ()  # the Stortok's
    by: Canceller = None
    reader: int | None = None  # their seat, in a private chat
    recap: tuple[Step, ...] = ()  # as on the live message, whose place it takes
    season: LastSeason | None = None  # on a month's first result

    def render(self, _: Translator, pictures: bool) -> Message:
        board, public, rows = self.board, self.board.public, _rows(_, self)
        names = seat_names(_, board)
        place, moves = table_name(_, board), None
        if self.reader is not None:
            place = narration.game_name(_, board)
            moves = recap(_, self.recap, names, self.reader, _LONGEST_RECAP)
        if board.phase is not Phase.FINISHED or public is None:
            planned = moves if has_planned(self.recap) else None
            headline = lines(_called_off(_, self, names), place, planned)
            return Message(paragraphs(headline, _match_result(_, board, names)), rows)

        text = paragraphs(
            lines(
                _victory(_, self, names),
                narration.verdict(_, board, names),
                *_how_it_ended(_, self, public, names),
            ),
            lines(place, moves),
            _state_of_the_match(_, board, names),
            last_season(_, self.season),
        )
        if not pictures or not fits(text, MAX_CAPTION):
            return Message(text, rows)
        loser = None if public.loser is None else tidy(board.seats[public.loser].name)
        picture = partial(artwork.result, _, loser, self.last_cards, public.trump)
        if _victors(board):
            picture = partial(artwork.victory, _)
        return Message(text, rows, picture, shares_picture=True)


class BreakInPrivate(FinalView):
    board: Board

    def render(self, _: Translator, pictures: bool) -> Message:
        return between_games(_, self.board, place_name(_, self.board))


def between_games(_: Translator, board: Board, name: str | None) -> Message:
    text = lines(
        bold(name),
        narration.score(_, board, seat_names(_, board)),
        _next_game(_, board, board.number),
    )
    return Message(text, [buttons.row(_, board.id, *_IN_A_BREAK)])


def _rows(_: Translator, result: GameResult) -> list[Row]:
    board, in_a_group = result.board, result.board.venue.group_id is not None
    row = partial(buttons.row, _, board.id)
    rows: list[Row]
    if step_up := _next_level(_, board):
        rows = [[step_up], row(buttons.REMATCH._replace(primary=False))]
    elif board.next_id is None:
        rows = [row(buttons.REMATCH)]
    else:
        rows = [buttons.row(_, board.next_id, *_IN_A_BREAK)]
    if board.phase is not Phase.FINISHED:
        return rows
    if result.reader is None:
        return [*rows, row(buttons.STATS, buttons.EXPORT)]
    rows.append(row(buttons.REVIEW, buttons.HISTORY))
    return rows if in_a_group else [*rows, row(buttons.EXPORT)]


def _victors(board: Board) -> list[int]:
    """The people who played a game to its end that a computer lost."""
    loser = board.public.loser if board.public else None
    if loser is None or board.seats[loser].level is None:
        return []
    return [n for n, seat in enumerate(board.seats) if not (seat.level or seat.left or seat.away)]


def _victory(_: Translator, result: GameResult, names: list[str]) -> str | None:
    if not (victors := _victors(result.board)):
        return None
    if result.board.venue.solo:
        return _("🏆 <b>You beat the computer!</b>")
    listed = ", ".join(names[seat] for seat in victors)
    return _("🏆 <b>Victory over the computer: {names}!</b>", names=listed)


def _next_level(_: Translator, board: Board) -> Button | None:
    """After a solo game that was won, or a match that was not lost."""
    if not board.venue.solo or board.next_id or board.is_retry or not (victors := _victors(board)):
        return None
    level = _NEXT_LEVEL.get(next(seat.level for seat in board.seats if seat.level))
    if level is None or board.seats[victors[0]].losses > min(seat.losses for seat in board.seats):
        return None
    label = _("Next level: {level}", level=_(narration.LEVELS[level]))
    return button(label, "level", board.id, f"{level} {len(board.seats)}", style="primary")


def _called_off(_: Translator, result: GameResult, names: list[str]) -> str:
    board, by = result.board, result.by
    stopped = board.ending is Ending.MATCH_STOPPED
    if by is not None:
        name = names[by] if isinstance(by, int) else escaped(by) or _("An admin")
        if stopped:
            return _("{name} stopped the match.", name=name)
        return _("{name} cancelled this game, with no result.", name=name)
    voters = [name for name, seat in zip(names, board.seats, strict=True) if seat.wants_cancel]
    return lines(
        _("The match was stopped.") if stopped else _("This game was cancelled, with no result."),
        _("Agreed by: {names}", names=", ".join(voters)) if voters else None,
    )


def _how_it_ended(
    _: Translator, result: GameResult, public: PublicView, names: list[str]
) -> list[str]:
    told = []
    if public.loser is not None:
        cards = f"<b>{_.cards(result.last_cards)}</b>"
        if result.board.ending is Ending.RESIGNED:
            told.append(_("Resigned, holding {cards}.", cards=cards))
        else:
            told.append(_("Left holding {cards}.", cards=cards))
    if public.out:
        order = ", ".join(f"{place}. {names[seat]}" for place, seat in enumerate(public.out, 1))
        told.append(_("Out and safe: {order}", order=order))
    return told


def _state_of_the_match(_: Translator, board: Board, names: list[str]) -> str:
    if board.next_id is not None:
        return lines(narration.score(_, board, names), _next_game(_, board, board.number + 1))
    left, losses = board.options.games - board.number, [seat.losses for seat in board.seats]
    early = left and not (board.options.best_of and matches.is_decided(losses, left))
    reason = _("The match ends here, because players have left or are away.") if early else None
    return lines(reason, _match_result(_, board, names))


def _next_game(_: Translator, board: Board, number: int) -> str:
    options = board.options
    facts = {"number": number, "games": options.games, "wait": _.duration(options.break_length)}
    if board.venue.solo:
        return _(
            "Game {number} of {games} starts when you deal, or by itself within {wait}.", **facts
        )
    return _(
        "Game {number} of {games} starts when a player deals, or by itself within {wait}.", **facts
    )


def _match_result(_: Translator, board: Board, names: list[str]) -> str | None:
    losses = [player.losses for player in board.seats]
    if board.options.games == 1 or (board.number == 1 and not any(losses)):
        return None

    if min(losses) == max(losses):
        return lines(narration.score(_, board, names), _("🏆 The match ends in a tie."))
    worst = ", ".join(name for name, lost in zip(names, losses, strict=True) if lost == max(losses))
    played = board.number - (board.phase is not Phase.FINISHED)
    missed = [player.missed for player in board.seats]
    best = ", ".join(names[seat] for seat in matches.winners(losses, missed, played))
    return lines(
        narration.score(_, board, names),
        _("🃏 The ultimate Stortok: <b>{names}</b>", names=worst),
        _("🏆 Winner of the match: <b>{names}</b>", names=best) if best else None,
    )
