"""Moves that are typed. What a group hears back never depends on a hidden card."""

from dataclasses import replace

from engine.cards import Move
from engine.view import SeatView
from stortok_bot.language import Ask, Decision, Make, MoveReading, Refuse, decide, read
from stortok_bot.model.intents import MOVE, Intent
from stortok_bot.model.questions import Answer, Subject
from stortok_bot.model.table import Table
from stortok_bot.service.commands.base.context import Context, Declined
from stortok_bot.service.commands.base.finding import ask_which, games_meant, is_in_doubt, my_game
from stortok_bot.service.commands.base.notes import my_note, write_note
from stortok_bot.service.commands.base.registry import Allowance, Section, button, command
from stortok_bot.service.commands.moves import make_my_move, my_turn, refusal
from stortok_bot.service.outbox.parcels import Payload, Recipient
from stortok_bot.service.outbox.seat_messages import ShowHand
from stortok_bot.service.outbox.snapshots import board_of
from stortok_bot.views import moves as views
from stortok_bot.views import refusals
from stortok_bot.views.hand import Prompt
from stortok_bot.views.message import View
from stortok_bot.views.notice import dump_notice


class ShowChoice(Payload, kind="choice"):
    turn: int
    moves: tuple[Move, ...]
    urgent = True

    def view(self, to: Recipient) -> View | None:
        stands = to.table.waits_for(to.player.id) and to.table.dealt.state.moves_made == self.turn
        return views.Choice(board_of(to.work, to.table), self.moves) if stands else None


@command("play", "Play a card, as in /play qh", Section.PLAY, Allowance.MOVE, tappable=False)
def play(ctx: Context) -> None:
    if not ctx.intent.argument.strip():  # as it is sent from the menu
        _bring_buttons(ctx)
        return
    reading = read(ctx.intent.argument, ctx.language, commanded=True)
    ctx.move = reading if isinstance(reading, MoveReading) else None
    move(ctx)


@command("take", "Take the top card", Section.PLAY, Allowance.MOVE, tappable=False)
def take(ctx: Context) -> None:
    ctx.move = MoveReading(takes=True)
    move(ctx)


def move(ctx: Context) -> None:
    """Make `ctx.move` in the game that is meant."""
    if ctx.private:
        _move_in_private(ctx)
    else:
        _move_in_group(ctx)


@button("which", Allowance.MOVE)
def game_chosen(ctx: Context) -> None:
    """The player has said in which game their words were meant."""
    if ctx.move is None:  # an earlier version kept the words in a note
        reading = read(my_note(ctx).get("text", ""), ctx.language, commanded=True)
        ctx.move = reading if isinstance(reading, MoveReading) else None
        ctx.work.tx.journal.erase_notes_of(ctx.user_id)
    _move(ctx)


def _bring_buttons(ctx: Context) -> None:
    if ctx.private:
        games = games_meant(ctx)
        if len(games) > 1:
            ask_which(ctx, games, "hand")
        ctx.intent = ctx.intent.about(games[0].id)
    ctx.whisper(ShowHand(Prompt.ASKED), my_game(ctx)[0])
    if not ctx.private and ctx.player.reachable:
        ctx.answer(refusals.IN_PRIVATE)


def _move_in_private(ctx: Context) -> None:
    if ctx.offered:
        ctx.intent = replace(ctx.offered[0], argument="")
    else:
        games = games_meant(ctx)
        if ctx.move is not None and (len(games) > 1 or is_in_doubt(ctx, games[0])):
            ask_which(ctx, games, "which")
        ctx.intent = ctx.intent.about(games[0].id)
    _move(ctx)


def _move_in_group(ctx: Context) -> None:
    my_game(ctx)  # who plays at this table is no secret, so those refusals are open
    try:
        _move(ctx)
    except Declined as declined:
        if declined.notice == views.TOO_QUICK:
            raise
        note = write_note(ctx, dump_notice(declined.notice or views.SEVERAL_FIT))
        ctx.answer(views.NotMade(note))


def _move(ctx: Context) -> None:
    table, seat = my_game(ctx)
    try:
        _try_move(ctx)
    except Declined as declined:
        if not ctx.throttled:
            table.seats[seat].refusal = dump_notice(declined.notice or views.SEVERAL_FIT)
        raise


def _try_move(ctx: Context) -> None:
    table, view = my_turn(ctx)
    if ctx.move is None:
        raise Declined(views.NOT_UNDERSTOOD)
    decision = _decision(ctx, ctx.move, view)
    if isinstance(decision, Make):
        make_my_move(ctx, table, decision.move)
    elif isinstance(decision, Ask):
        _offer(ctx, table, decision.candidates)
        raise Declined(None)
    else:
        raise Declined(refusal(decision.move, view))


def _decision(ctx: Context, reading: MoveReading, view: SeatView) -> Decision:
    """After "Which do you mean?", "the heart" is among the cards offered if any of them fits."""
    offered = {intent.argument for intent in ctx.offered}
    among = replace(view, playable=tuple(card for card in view.playable if card in offered))
    if among.playable and not isinstance(decision := decide(reading, among), Refuse):
        return decision
    return decide(reading, view)


def _offer(ctx: Context, table: Table, moves: tuple[Move, ...]) -> None:
    if ctx.player.reachable and not ctx.throttled:
        turn = table.dealt.state.moves_made
        ctx.whisper(ShowChoice(turn, moves), table)
        answers = [Answer(Intent(MOVE, table.id, turn, each)) for each in moves]
        ctx.expect(Subject.MOVE, answers, ctx.user_id)
