"""The group's one message about a game, and its call to a player who has no private chat."""

from typing import Final

from engine.view import PublicView
from stortok_bot.model.board import Board, Ending, Hold, Phase, PublicSeat
from stortok_bot.views import buttons, narration
from stortok_bot.views.export import FINGERPRINT
from stortok_bot.views.lobby import lobby
from stortok_bot.views.message import Message, Row, View, dotted, lines, paragraphs
from stortok_bot.views.names import FOOLS_CAP, mentioned, seat_names, table_name
from stortok_bot.views.result import between_games
from stortok_bot.views.translator import Translator

_MOVES_SHOWN: Final = 5


class BoardView(View):
    board: Board

    def render(self, _: Translator, pictures: bool) -> Message:
        board = self.board
        if board.phase is Phase.LOBBY:
            return lobby(_, board)
        if board.phase is Phase.BREAK:
            return between_games(_, board, table_name(_, board))
        if board.public is None:
            return _closed_before_the_deal(_, board)
        names, public = seat_names(_, board), board.public
        playing = board.phase is Phase.PLAYING
        text = paragraphs(
            lines(
                dotted(
                    [_("<b>Stortok</b>"), table_name(_, board), narration.game_number(_, board)]
                ),
                _trumps(_, public),
                narration.house_rules(_, public.rules),
                narration.stock(_, public.stock),
            ),
            seat_lines(_, board, public, names),
            lines(*(narration.step_line(_, step, names) for step in board.steps[-_MOVES_SHOWN:])),
            whose_turn(_, board, public, names) if playing else _end(_, board, names),
        )
        return Message(lines(text, _fingerprint(board, public)), _rows(_, board) if playing else ())

    @property
    def is_left_as_sent(self) -> bool:
        return self.board.venue.by_link  # a copy that a player asked for


class RetiredBoard(View):
    def render(self, _: Translator, pictures: bool) -> Message:
        return Message(_("The table has moved further down. ⬇️"))


class Mention(View):
    board: Board
    seat: int
    user_id: int
    reminder: bool = False

    def render(self, _: Translator, pictures: bool) -> Message:
        board, public = self.board, self.board.public
        assert public is not None
        names = seat_names(_, board)
        name = mentioned(names[self.seat], self.user_id)
        if public.to_beat is None:
            task = _("{name}, your turn: lead any card.", name=name)
        else:
            task = _(
                "{name}, your turn: beat {card} or /take.", name=name, card=_.card(public.to_beat)
            )
        how = _("Tap My hand and reply with a card, or open the private chat to play with buttons.")
        counts = [
            f"{holder}: {_.card_count(count)}"
            for holder, count in zip(names, public.counts, strict=True)
            if count
        ]
        text = lines(
            task,
            _("⏰ Your time is running out.") if self.reminder else None,
            narration.clock(_, board),
            _trumps(_, public),
            dotted([*counts, narration.stock(_, public.stock)]),
            narration.house_rules(_, public.rules),
            narration.board_link(_, board),
        )
        row = [*buttons.row(_, board.id, buttons.HAND), buttons.private_chat(_)]
        return Message(paragraphs(text, how), [row])


def _trumps(_: Translator, public: PublicView) -> str:
    return dotted([narration.high_trump(_, public.trump), narration.low_trump(_, public.trump)])


def _closed_before_the_deal(_: Translator, board: Board) -> Message:
    if board.ending is Ending.MATCH_STOPPED:
        return Message(_("The match was stopped."))
    if board.ending is Ending.LOBBY_IDLE:
        text = _("This lobby closed after 24 quiet hours.")
    else:
        text = _("This lobby is closed.")
    again = buttons.INVITE if board.venue.by_link else buttons.NEW
    name = table_name(_, board) if board.venue.by_link else None
    return Message(dotted([name, text]), [buttons.row(_, None, again)])


def seat_lines(_: Translator, board: Board, public: PublicView, names: list[str]) -> str:
    playing = board.phase is Phase.PLAYING
    return lines(
        *(
            _seat_line(_, names[seat], player, public.counts[seat], playing, public.turn == seat)
            for seat, player in enumerate(board.seats)
        ),
        narration.score(_, board, names),
    )


def _seat_line(
    _: Translator, name: str, player: PublicSeat, count: int, playing: bool, on_turn: bool
) -> str:
    if player.fool:
        name += f" {FOOLS_CAP}"
    if not count:
        return dotted([f"✅ {name}", _("out")])
    notes = [f"{'▶️' if playing and on_turn else '▫️'} {name}", _.card_count(count)]
    if player.left:
        notes.append(_("left, a stand-in plays"))
    elif player.away:
        notes.append(_("away, a stand-in plays"))
    if playing and player.wants_cancel:
        notes.append(_("wants to cancel"))
    return dotted(notes)


def whose_turn(_: Translator, board: Board, public: PublicView, names: list[str]) -> str:
    assert public.turn is not None
    name = names[public.turn]
    if public.to_beat is None:
        return lines(_("<b>{name} leads</b> any card", name=name), narration.clock(_, board))
    waiting = [
        names[seat]
        for seat, count in enumerate(public.counts)
        if count and seat not in public.played
    ]
    return lines(
        narration.card_to_beat(_, public.to_beat, public.trump),
        _("Yet to play in this trick: {names}", names=", ".join(waiting)),
        _("<b>{name}'s turn</b>", name=name),
        narration.clock(_, board),
    )


def _end(_: Translator, board: Board, names: list[str]) -> str:
    if board.phase is Phase.FINISHED:
        return narration.verdict(_, board, names)
    return _("This game was cancelled, with no result.")


def _fingerprint(board: Board, public: PublicView) -> str | None:
    """It stands on the board when it is to be copied or compared, and else behind its button."""
    first_round = public.moves_made < len(board.seats)
    if board.phase is Phase.FINISHED or (board.phase is Phase.PLAYING and first_round):
        return f"<blockquote expandable>🔒 <code>{board.fingerprint}</code></blockquote>"
    return None


def _rows(_: Translator, board: Board) -> list[Row]:
    """A button that comes or goes moves no other."""
    hand, fingerprint = buttons.row(_, board.id, buttons.HAND, FINGERPRINT)
    in_group = board.venue.group_id is not None
    rows: list[Row] = [
        [hand, buttons.private_chat(_), fingerprint] if in_group else [hand, fingerprint]
    ]
    if board.hold is not Hold.DESERTED:
        pause = buttons.RESUME if board.hold is Hold.PAUSED else buttons.PAUSE
        rows.append(buttons.row(_, board.id, buttons.NUDGE, buttons.MORE_TIME, pause))
    if in_group:
        rows.append(buttons.row(_, None, buttons.WATCH))
    if any(player.away and not player.left for player in board.seats):
        rows.append(buttons.row(_, board.id, buttons.BACK))
    return rows
