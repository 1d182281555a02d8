"""Moves that are typed. What a group hears back never depends on a hidden card."""

from dataclasses import replace

from engine.cards import Move
from engine.view import SeatView
from stortok_bot.language import Ask, Decision, Make, MoveReading, Refuse, decide
from stortok_bot.model.intents import MOVE, Intent
from stortok_bot.model.questions import Answer, Subject
from stortok_bot.service.commands.base import Declined, Invocation, Replier
from stortok_bot.service.commands.base.registry import Allowance, Section, button, command
from stortok_bot.service.commands.base.scopes import MY_MOVE
from stortok_bot.service.commands.moves import make_my_move, my_turn, why_not
from stortok_bot.service.outbox.parcels import Payload, Recipient, Urgency
from stortok_bot.service.outbox.seat_messages import ShowHand
from stortok_bot.service.outbox.snapshots import board_of
from stortok_bot.views import moves as views
from stortok_bot.views import refusals
from stortok_bot.views.hand import Prompt
from stortok_bot.views.message import View
from stortok_bot.views.notice import dump_notice, load_notice


class ShowChoice(Payload, kind="choice"):
    turn: int
    moves: tuple[Move, ...]
    urgency = Urgency.TURN

    def view(self, to: Recipient) -> View | None:
        stands = to.table.waits_for(to.player.id) and to.table.dealt.state.moves_made == self.turn
        return views.Choice(board_of(to.work, to.table), self.moves) if stands else None


@command(
    "play", "Play a card, as in /play qh", Section.PLAY, MY_MOVE, Allowance.MOVE, tappable=False
)
def play(
    asked: Invocation,
    reply: Replier,
    *,
    move: MoveReading | None = None,
    among: tuple[Move, ...] = (),
) -> None:
    """`among` holds the moves that the bot has just asked the sender to choose from."""
    if move is None:  # as it is sent from the menu
        reply.whisper(ShowHand(Prompt.ASKED), asked.table)
        reply.point_to_private()
        return
    try:
        _try_move(asked, reply, move, among)
    except Declined as declined:
        if not reply.may_answer:
            raise
        why = dump_notice(declined.notice or views.SEVERAL_FIT)
        asked.screens.of(asked.user_id).failed_try = why
        if asked.private or declined.notice == views.TOO_QUICK:
            raise
        # The reason is too secret for a button's data, so it waits in a note.
        note_id = asked.work.new_id()
        asked.work.tx.journal.write_note(note_id, asked.user_id, asked.work.now, why)
        reply.answer(views.NotMade(str(note_id)))


@command("take", "Take the top card", Section.PLAY, MY_MOVE, Allowance.MOVE, tappable=False)
def take(asked: Invocation, reply: Replier) -> None:
    play(asked, reply, move=MoveReading(takes=True))


@button("why", None, Allowance.FREE_IN_GROUP)
def why_not_made(asked: Invocation, reply: Replier) -> None:
    key = asked.intent.argument
    note = asked.work.tx.journal.read_note(int(key)) if key.isdigit() and len(key) < 18 else None
    if note is None:
        raise Declined(views.WHY_EXPIRED)
    owner_id, why = note
    if owner_id != asked.user_id:
        raise Declined(refusals.NOT_YOURS)
    reply.popup = load_notice(why) if "notice" in why else refusals.UNKNOWN_BUTTON


def _try_move(
    asked: Invocation, reply: Replier, move: MoveReading, among: tuple[Move, ...]
) -> None:
    table, view = asked.table, my_turn(asked)
    if not (move.plays or move.takes):
        raise Declined(views.NOT_UNDERSTOOD)
    decision = _decision(move, view, among)
    if isinstance(decision, Make):
        make_my_move(asked, decision.move)
    elif isinstance(decision, Ask):
        turn, moves = view.public.moves_made, decision.candidates
        answers = [Answer(Intent(MOVE, table.id, turn, each)) for each in moves]
        reply.ask_in_private(ShowChoice(turn, moves), Subject.MOVE, answers, table)
        raise Declined(None)
    else:
        raise Declined(why_not(decision.move, view))


def _decision(reading: MoveReading, view: SeatView, among: tuple[Move, ...]) -> Decision:
    """After "Which do you mean?", "the heart" is among the cards offered if any of them fits."""
    offered = replace(view, playable=tuple(card for card in view.playable if card in among))
    if offered.playable and not isinstance(decision := decide(reading, offered), Refuse):
        return decision
    return decide(reading, view)
