"""Typed words. What a group hears back never depends on a hidden card."""

from typing import Any, Final

from engine.cards import TAKE, Move
from stortok_bot.language import Ask, CommandReading, Make, MoveReading, Reading, decide, read
from stortok_bot.language.commands.arguments import read_arguments
from stortok_bot.model.board import Mover, Phase
from stortok_bot.model.intents import Intent
from stortok_bot.model.questions import Subject
from stortok_bot.model.table import Table
from stortok_bot.service.commands import settings
from stortok_bot.service.commands.base.context import Context, Declined
from stortok_bot.service.commands.base.finding import (
    ask_which,
    games_meant,
    latest_message_id,
    my_game,
    my_tables,
    replied_table,
    table_here,
)
from stortok_bot.service.commands.base.registry import COMMANDS, Allowance, Section, button, command
from stortok_bot.service.commands.moves import my_turn, refusal
from stortok_bot.service.game import moving
from stortok_bot.service.outbox.parcels import Payload, Recipient
from stortok_bot.service.outbox.snapshots import board_of
from stortok_bot.views import moves as views
from stortok_bot.views import refusals
from stortok_bot.views.message import View
from stortok_bot.views.notice import dump_notice, load_notice
from stortok_bot.views.settings import BadZone

_QUESTIONS: Final = ("hand", "table", "rules", "hint")
_LOBBY_TALK: Final = ("join", "leave", "deal")


class ShowChoice(Payload, kind="choice"):
    turn: int
    moves: tuple[Move, ...]
    urgent = True

    def view(self, to: Recipient) -> View | None:
        stands = to.table.waits_for(to.player.id) and to.table.dealt.state.moves_made == self.turn
        return views.Choice(board_of(to.work, to.table), self.moves) if stands else None


@command("play", "Play a card, as in /play qh", Section.PLAY, Allowance.MOVE, tappable=False)
def play(ctx: Context) -> None:
    reading = read(ctx.intent.argument, ctx.language, commanded=True)
    if ctx.private:
        _move_in_private(ctx, reading)
    else:
        _move_in_group(ctx, reading)


@command("take", "Take the top card", Section.PLAY, Allowance.MOVE, tappable=False)
def take(ctx: Context) -> None:
    ctx.intent = Intent("play", argument=TAKE)
    play(ctx)


def say(ctx: Context) -> None:
    """Words with no command before them, which may be anything."""
    if ctx.private:
        _hear_in_private(ctx)
    elif ctx.origin.sender is not None:
        _hear_in_group(ctx)


@button("which", Allowance.MOVE)
def game_chosen(ctx: Context) -> None:
    """The player has said in which game their words were meant."""
    note = _my_note(ctx)
    if "text" not in note:
        raise Declined(refusals.UNKNOWN_BUTTON)
    _move(ctx, read(note["text"], ctx.language, commanded=note["commanded"]))


@button("why", Allowance.FREE_IN_GROUP)
def why(ctx: Context) -> None:
    note = _my_note(ctx)
    if "notice" not in note:
        raise Declined(refusals.UNKNOWN_BUTTON)
    ctx.popup = load_notice(note)


def _hear_in_private(ctx: Context) -> None:
    text, player = ctx.intent.argument, ctx.player
    question = player.open_question
    zone_asked = question is not None and question.subject is Subject.ZONE
    if zone_asked and (given := read_arguments("settings", text, "en", ctx.work.now)).zones:
        player.set_question(None)
        ctx.given = given
        settings.change(ctx)
        return
    reading = read(text, player.language)
    if isinstance(reading, MoveReading):
        _move_in_private(ctx, reading)
    elif (verb := _verb(reading)) in _QUESTIONS:
        _pass_on(ctx, verb)
    elif zone_asked:
        ctx.answer(BadZone(text))
    else:
        ctx.answer(views.NOT_UNDERSTOOD if my_tables(ctx) else refusals.NO_GAMES)


def _hear_in_group(ctx: Context) -> None:
    table, addressed = table_here(ctx), ctx.replied_to is not None
    if not addressed and not (table and table.waits_for(ctx.user_id)):
        return
    reading = read(ctx.intent.argument, ctx.language)
    if isinstance(reading, MoveReading):
        playing = table and table.phase is Phase.PLAYING and table.seats_actively(ctx.user_id)
        if playing and (addressed or reading.unmistakable):
            _move_in_group(ctx, reading)
    elif addressed:
        verb, in_lobby = _verb(reading), table and table.phase is Phase.LOBBY
        if verb in _QUESTIONS or (in_lobby and verb in _LOBBY_TALK):
            _pass_on(ctx, verb)


def _verb(reading: Reading) -> str:
    return reading.command if isinstance(reading, CommandReading) and reading.sure else ""


def _pass_on(ctx: Context, verb: str) -> None:
    if not ctx.throttled:
        ctx.intent = Intent(verb)
        COMMANDS[verb].handler(ctx)


def _move_in_private(ctx: Context, reading: Reading) -> None:
    table_id = replied_table(ctx)
    if table_id is None:
        games = games_meant(ctx)
        if len(games) > 1 or _may_answer_another_game(ctx, games[0]):
            commanded = ctx.intent.verb == "play"
            note = _write_note(ctx, text=ctx.intent.argument, commanded=commanded)
            ask_which(ctx, games, "which", note)
        table_id = games[0].id
    ctx.intent = ctx.intent.about(table_id)
    _move(ctx, reading)


def _may_answer_another_game(ctx: Context, game: Table) -> bool:
    """Only each game's latest message is known, so a reply to any other proves little."""
    replied_to = ctx.replied_to
    if replied_to is None or not game.waits_for(ctx.user_id):
        return False
    return replied_to < latest_message_id(ctx, game) or len(my_tables(ctx)) > 1


def _move_in_group(ctx: Context, reading: Reading) -> None:
    my_game(ctx)  # who plays at this table is no secret, so those refusals are open
    try:
        _move(ctx, reading)
    except Declined as declined:
        note = _write_note(ctx, **dump_notice(declined.notice or views.SEVERAL_FIT))
        ctx.answer(views.NotMade(note))


def _move(ctx: Context, reading: Reading) -> None:
    table, view = my_turn(ctx)
    if not isinstance(reading, MoveReading):
        raise Declined(views.NOT_UNDERSTOOD)
    decision = decide(reading, view)
    if isinstance(decision, Make):
        moving.make_move(ctx.work, table, decision.move, Mover.SELF)
    elif isinstance(decision, Ask):
        if ctx.player.reachable:
            ctx.whisper(ShowChoice(view.public.moves_made, decision.candidates), table)
        raise Declined(None)
    else:
        raise refusal(decision.move, view)


def _write_note(ctx: Context, **data: Any) -> str:
    work, note_id = ctx.work, ctx.work.new_id()
    if not ctx.throttled:
        work.tx.journal.write_note(note_id, ctx.user_id, work.now, data)
    return str(note_id)


def _my_note(ctx: Context) -> dict[str, Any]:
    key = ctx.intent.argument
    note = ctx.work.tx.journal.read_note(int(key)) if key.isdigit() and len(key) < 18 else None
    if note is None:
        raise Declined(views.WHY_EXPIRED)
    owner_id, data = note
    if owner_id != ctx.user_id:
        raise Declined(refusals.NOT_YOURS)
    return data
