"""Typed words. What a group hears back never depends on a hidden card."""

from collections.abc import Callable
from typing import Any, Final

from stortok_bot.language import Ask, Make, Reading, Topic, decide, read
from stortok_bot.model.intents import Intent, Verb
from stortok_bot.model.notices import Notice
from stortok_bot.model.parcels import Kind
from stortok_bot.model.snapshots import Say
from stortok_bot.model.table import Table
from stortok_bot.model.terms import Mover, Phase
from stortok_bot.service import asking, flow, leaving, lobby, settings
from stortok_bot.service.errand import Declined, Errand
from stortok_bot.service.finding import (
    ask_which,
    games_meant,
    latest_post,
    my_game,
    my_tables,
    replied_table,
    table_here,
)
from stortok_bot.service.moves import my_turn, refusal

_Request = tuple[Verb, Callable[[Errand], None]]

_QUESTIONS: Final[dict[Topic, _Request]] = {
    Topic.HAND: (Verb.HAND, asking.hand),
    Topic.STATUS: (Verb.TABLE, asking.table),
    Topic.RULES: (Verb.RULES, asking.rules),
    Topic.HINT: (Verb.HINT, asking.hint),
}
_LOBBY_TALK: Final[dict[Topic, _Request]] = {
    Topic.JOIN: (Verb.JOIN, lobby.join),
    Topic.LEAVE: (Verb.LEAVE, leaving.leave),
    Topic.DEAL: (Verb.DEAL, lobby.deal),
}


def play(errand: Errand) -> None:
    """The words after /play, or /take."""
    reading = read(errand.intent.argument, errand.language, commanded=True)
    if errand.request.private:
        _move_in_private(errand, reading)
    else:
        _move_in_group(errand, reading)


def say(errand: Errand) -> None:
    if errand.request.private:
        _hear_in_private(errand)
    elif errand.request.sender is not None:
        _hear_in_group(errand)


def game_chosen(errand: Errand) -> None:
    """The player has said in which game their words were meant."""
    note = _my_note(errand)
    if "text" not in note:
        raise Declined(Notice.UNKNOWN_BUTTON)
    _move(errand, read(note["text"], errand.language, commanded=note["commanded"]))


def why(errand: Errand) -> None:
    note = _my_note(errand)
    if "notice" not in note:
        raise Declined(Notice.UNKNOWN_BUTTON)
    errand.popup = Say(Notice(note["notice"]), facts=note["facts"])


def _hear_in_private(errand: Errand) -> None:
    text, player = errand.intent.argument, errand.player
    if player.zone_asked and settings.try_zone(errand, text):
        return
    reading = read(text, player.language)
    if reading.topic is Topic.MOVE:
        _move_in_private(errand, reading)
    elif reading.topic in _QUESTIONS:
        _pass_on(errand, _QUESTIONS[reading.topic])
    elif player.zone_asked:
        errand.answer(Notice.BAD_ZONE, word=text)
    else:
        errand.answer(Notice.NOT_UNDERSTOOD if my_tables(errand) else Notice.NO_GAMES)


def _hear_in_group(errand: Errand) -> None:
    table, addressed = table_here(errand), errand.request.replied_to is not None
    if not addressed and not (table and table.waits_for(errand.user_id)):
        return
    reading = read(errand.intent.argument, errand.language)
    if reading.topic is Topic.MOVE:
        playing = table and table.phase is Phase.PLAYING and table.seats_actively(errand.user_id)
        if playing and (addressed or reading.unmistakable):
            _move_in_group(errand, reading)
    elif addressed and reading.topic in _QUESTIONS:
        _pass_on(errand, _QUESTIONS[reading.topic])
    elif addressed and reading.topic in _LOBBY_TALK and table and table.phase is Phase.LOBBY:
        _pass_on(errand, _LOBBY_TALK[reading.topic])


def _pass_on(errand: Errand, request: _Request) -> None:
    verb, handler = request
    if not errand.throttled:
        errand.intent = Intent(verb)
        handler(errand)


def _move_in_private(errand: Errand, reading: Reading) -> None:
    table_id = replied_table(errand)
    if table_id is None:
        games = games_meant(errand)
        if len(games) > 1 or _may_answer_another_game(errand, games[0]):
            commanded = errand.intent.verb is Verb.PLAY
            note = _write_note(errand, text=errand.intent.argument, commanded=commanded)
            ask_which(errand, games, Verb.WHICH, note)
        table_id = games[0].id
    errand.intent = errand.intent.about(table_id)
    _move(errand, reading)


def _may_answer_another_game(errand: Errand, game: Table) -> bool:
    """Only each game's latest message is known, so a reply to any other proves little."""
    replied_to = errand.request.replied_to
    if replied_to is None or not game.waits_for(errand.user_id):
        return False
    return replied_to < latest_post(errand, game) or len(my_tables(errand)) > 1


def _move_in_group(errand: Errand, reading: Reading) -> None:
    my_game(errand)  # who plays at this table is no secret, so those refusals are open
    try:
        _move(errand, reading)
    except Declined as declined:
        reason = declined.say or Say(Notice.SEVERAL_FIT)
        note = _write_note(errand, notice=reason.notice, facts=reason.facts)
        errand.answer(Notice.NOT_MADE, note=note)


def _move(errand: Errand, reading: Reading) -> None:
    table, view = my_turn(errand)
    if reading.topic is not Topic.MOVE:
        raise Declined(Notice.NOT_UNDERSTOOD)
    decision = decide(reading, view)
    if isinstance(decision, Make):
        flow.make_move(errand.work, table, decision.move, Mover.SELF)
    elif isinstance(decision, Ask):
        if errand.player.reachable:
            turn = view.public.moves_made
            errand.whisper(Kind.CHOICE, table, turn=turn, moves=decision.candidates)
        raise Declined(None)
    else:
        raise refusal(decision.move, view)


def _write_note(errand: Errand, **data: Any) -> str:
    work, note_id = errand.work, errand.work.new_id()
    if not errand.throttled:
        work.tx.journal.write_note(note_id, errand.user_id, work.now, data)
    return str(note_id)


def _my_note(errand: Errand) -> dict[str, Any]:
    key = errand.intent.argument
    note = errand.work.tx.journal.read_note(int(key)) if key.isdigit() and len(key) < 18 else None
    if note is None:
        raise Declined(Notice.WHY_EXPIRED)
    owner_id, data = note
    if owner_id != errand.user_id:
        raise Declined(Notice.NOT_YOURS)
    return data
