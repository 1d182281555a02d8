"""The group's one message about a game, and its call to a player who has no private chat."""

from typing import Final

from engine.view import PublicView
from stortok_bot.model.board import Board, Ending, Hold, Phase
from stortok_bot.views import buttons, menu, narration
from stortok_bot.views.layout import dotted, lines, paragraphs, quoted
from stortok_bot.views.lobby import lobby
from stortok_bot.views.message import Message, Row, View
from stortok_bot.views.names import FOOLS_CAP, mentioned, seat_names, table_name
from stortok_bot.views.result import between_games
from stortok_bot.views.translator import Translator

_FEWEST_MOVES_SHOWN: Final = 3


class BoardView(View):
    board: Board
    menu_open: bool = False
    tells_of_pins: bool = False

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
        round_of_moves = board.steps[-max(_FEWEST_MOVES_SHOWN, len(names)) :]
        text = lines(
            dotted(_("<b>Stortok</b>"), table_name(_, board), narration.game_number(_, board)),
            dotted(narration.trumps(_, public.trump), _("Stock: {count}", count=public.stock)),
            narration.house_rules(_, public.rules),
            *(_seat_line(_, board, public, seat, name) for seat, name in enumerate(names)),
            narration.score(_, board, names),
            quoted(*(narration.step_line(_, step, names) for step in round_of_moves)),
            _whose_turn(_, board, public, names) if playing else _end(_, board, names),
        )
        if not playing:
            return Message(text)
        pins = _(
            "📌 Make me an admin, and I pin the board. Until then I move it down now and then."
        )
        return Message(paragraphs(text, pins if self.tells_of_pins else None), _rows(_, self))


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
        text = lines(
            task,
            _("⏰ Your time is running out.") if self.reminder else None,
            narration.clock(_, board),
            narration.trumps(_, public.trump),
            narration.cards_left(_, public, names),
            narration.house_rules(_, public.rules),
            narration.board_link(_, board),
        )
        row = [buttons.HAND.button(_, board.id), buttons.private_chat(_)]
        return Message(paragraphs(text, how), [row])


def _closed_before_the_deal(_: Translator, board: Board) -> Message:
    if board.ending is Ending.MATCH_STOPPED:
        return Message(_("The match was stopped."))
    if board.ending is Ending.LOBBY_IDLE:
        text = _("This lobby closed after 24 quiet hours.")
    else:
        text = _("This lobby is closed.")
    if board.venue.by_link:
        return Message(dotted(table_name(_, board), text), [[buttons.INVITE.button(_)]])
    return Message(text, [[buttons.NEW.button(_)]])


def _seat_line(_: Translator, board: Board, public: PublicView, seat: int, name: str) -> str:
    player, playing = board.seats[seat], board.phase is Phase.PLAYING
    if player.fool:
        name += f" {FOOLS_CAP}"
    notes = narration.seat_notes(_, player) if playing else []
    if not public.counts[seat]:
        return dotted(f"✅ {name}", _("out"))
    mark = "▶️" if playing and public.turn == seat else "▫️"
    return dotted(f"{mark} {name}", _.card_count(public.counts[seat]), *notes)


def _whose_turn(_: Translator, board: Board, public: PublicView, names: list[str]) -> str:
    assert public.turn is not None
    name = names[public.turn]
    if public.to_beat is None:
        return narration.with_clock(_, board, _("<b>{name} leads</b> any card", name=name))
    waiting = [
        names[seat]
        for seat, count in enumerate(public.counts)
        if count and seat not in public.played
    ]
    return lines(
        narration.card_to_beat(_, public),
        _("Yet to play in this trick: {names}", names=", ".join(waiting)),
        narration.with_clock(_, board, _("<b>{name}'s turn</b>", name=name)),
    )


def _end(_: Translator, board: Board, names: list[str]) -> str:
    if board.phase is Phase.FINISHED:
        return narration.verdict(_, board, names)
    return _("This game was cancelled, with no result.")


def _rows(_: Translator, shown: BoardView) -> list[Row]:
    """Always four, so that no button moves. More… holds the rest."""
    board = shown.board
    if board.hold is Hold.PAUSED:
        likeliest = buttons.RESUME
    elif any(player.away and not player.left for player in board.seats):
        likeliest = buttons.BACK
    else:
        likeliest = buttons.NUDGE
    rows: list[Row] = [
        [buttons.HAND.button(_, board.id), buttons.private_chat(_)],
        [likeliest.button(_, board.id), menu.toggle(_, board.id, is_open=shown.menu_open)],
    ]
    if shown.menu_open:
        return menu.unfolded(_, board.id, menu.of_a_board(board), rows)
    return rows
