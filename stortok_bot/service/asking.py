"""Requests to be shown something. None of them changes a game."""

from engine.ai import advise
from engine.view import seat_view
from stortok_bot.model.notices import Notice
from stortok_bot.model.parcels import Kind
from stortok_bot.model.snapshots import Peek, Prompt, Say
from stortok_bot.model.table import Table
from stortok_bot.model.terms import Phase
from stortok_bot.service.errand import Declined, Errand
from stortok_bot.service.finding import my_game, my_tables, named_table, open_table
from stortok_bot.service.turns import view_on_turn


def start(errand: Errand) -> None:
    """A deep link's payload can be typed by anyone, so it grants nothing."""
    if not errand.request.private:
        if not errand.intent.argument:  # else an invitation link, and the bot has said hello
            errand.write(Say(Notice.HELLO))
        return
    tables = my_tables(errand)
    if not tables or not errand.intent.argument:
        errand.write(Say(Notice.WELCOME))
    for each in tables:
        if each.phase is Phase.PLAYING:
            errand.reply(Kind.HAND, each, prompt=Prompt.ASKED)
        else:
            errand.reply(Kind.NOTICE, each, notice=Notice.SEATED_IN)


def help_(errand: Errand) -> None:
    errand.write(Say(Notice.HELP, facts={"private": errand.request.private}))


def rules(errand: Errand) -> None:
    errand.write(Say(Notice.RULES))


def hand(errand: Errand) -> None:
    game, seat = my_game(errand)
    if errand.request.tap and not errand.request.private:
        errand.popup = Peek(seat_view(game.dealt.state, seat))
    else:
        errand.whisper(Kind.HAND, game, prompt=Prompt.ASKED)


def table(errand: Errand) -> None:
    found = open_table(errand)
    if errand.request.private:
        errand.intent = errand.intent.about(found.id)
        hand(errand)
    else:
        errand.work.show_board(found, fresh=True)
        errand.group_messages += 2  # the new board, and retiring the old


def hint(errand: Errand) -> None:
    game, seat = my_game(errand)
    if not game.options.hints:
        raise Declined(Notice.HINTS_OFF)
    if game.dealt.state.turn != seat:
        raise Declined(Notice.NOT_YOUR_TURN)
    move, motive = advise(view_on_turn(game))
    facts = {"card": move, "motive": motive}
    if errand.request.tap:
        errand.popup = Say(Notice.HINT, facts=facts)
    else:
        errand.whisper(Kind.NOTICE, notice=Notice.HINT, facts=facts)


def memory(errand: Errand) -> None:
    errand.whisper(Kind.MEMORY, my_game(errand)[0])


def menu(errand: Errand) -> None:
    game, _ = my_game(errand)
    facts = {"solo": game.solo, "paused": game.paused_at is not None}
    errand.whisper(Kind.NOTICE, game, notice=Notice.MENU, facts=facts)


def games(errand: Errand) -> None:
    errand.whisper(Kind.GAMES)
    if not errand.request.private and errand.player.reachable:
        errand.answer(Notice.IN_PRIVATE)


def stats(errand: Errand) -> None:
    errand.reply(Kind.STATS)


def export(errand: Errand) -> None:
    """A record holds the whole deck, so only a finished game has one to give."""
    work, request = errand.work, errand.request
    found: Table | None
    if errand.intent.table_id is not None:
        found = named_table(errand)
    elif request.private:
        found = work.load(work.tx.seats.last_finished_of(errand.user_id))
    else:
        found = work.load(work.tx.tables.last_finished_in(errand.chat_id, request.thread_id))
    if found is None or found.phase is not Phase.FINISHED:
        raise Declined(Notice.NOTHING_TO_EXPORT)
    errand.reply(Kind.RECORD, found)
