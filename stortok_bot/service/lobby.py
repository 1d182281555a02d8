"""A group's table before the deal."""

from dataclasses import asdict, replace

from engine.ai import Level
from engine.rules import MIN_PLAYERS
from stortok_bot.model.notices import Notice
from stortok_bot.model.table import Table
from stortok_bot.model.terms import Ending, Options, Phase
from stortok_bot.service import dealing, endings, flow
from stortok_bot.service.errand import Declined, Errand
from stortok_bot.service.finding import my_seat, named_table, open_table, table_here
from stortok_bot.service.options import checked_games, checked_pace, parse_level, parse_wish
from stortok_bot.service.seating import open_with_sender, seat_computer, seat_sender
from stortok_bot.service.work import Work


def new(errand: Errand) -> None:
    _open(errand, parse_wish(errand.intent.argument, solo=False).options)


def rematch(errand: Errand) -> None:
    _open(errand, named_table(errand).options)


def join(errand: Errand) -> None:
    if errand.request.private:
        # Only a request made in the group proves that its sender is in the group.
        raise Declined(Notice.GROUP_ONLY)
    _join(errand, open_table(errand))


def deal(errand: Errand) -> None:
    table = open_table(errand)
    if table.phase is Phase.PLAYING:
        raise Declined(Notice.ALREADY_DEALT)
    my_seat(errand, table)
    if len(table.seats) < MIN_PLAYERS:
        raise Declined(Notice.TOO_FEW, table)
    dealing.deal(errand.work, table)
    errand.opens_private_chat = not errand.player.reachable


def add_computer(errand: Errand) -> None:
    table = _my_lobby(errand)
    seat_computer(table, parse_level(errand.intent.argument or Level.NORMAL))
    changed(errand.work, table)


def remove_computer(errand: Errand) -> None:
    table = _my_lobby(errand)
    chosen = errand.intent.argument
    table.seats = [seat for seat in table.seats if not (seat.level and str(seat.joined) == chosen)]
    changed(errand.work, table)


def set_option(errand: Errand) -> None:
    """A button names the value that it sets, so a double tap does no harm."""
    table = _my_lobby(errand)
    options = table.options
    name, _, text = errand.intent.argument.partition("=")
    if not text.isdigit():
        raise Declined(Notice.UNKNOWN_BUTTON)
    value = int(text)
    if name == "pace":
        table.options = replace(options, pace=checked_pace(value))
    elif name == "games":
        table.options = replace(options, games=checked_games(value))
    elif name == "hints":
        table.options = replace(options, hints=bool(value))
    elif name in asdict(options.rules):
        table.options = replace(options, rules=replace(options.rules, **{name: bool(value)}))
    else:
        raise Declined(Notice.UNKNOWN_BUTTON)
    changed(errand.work, table)


def changed(work: Work, table: Table) -> None:
    table.touched_at = work.now
    work.save(table)
    work.show_board(table)


def _open(errand: Errand, options: Options) -> None:
    work, player = errand.work, errand.player
    if table := table_here(errand):
        if table.phase is not Phase.LOBBY:
            raise Declined(Notice.GAME_RUNNING, table)
        if table.opener_id is not None:
            if not errand.request.tap:
                raise Declined(Notice.LOBBY_OPEN, table)
            # Two friends who both tap New game or Rematch mean the same lobby.
            _join(errand, table)
            return
        endings.abandon(work, table, Ending.CANCELLED)
    if errand.group is not None and errand.group.language is None:
        work.tx.groups.change(errand.group, language=player.language)
    work.show_board(open_with_sender(errand, options))
    errand.group_messages += 1
    errand.opens_private_chat = not player.reachable


def _join(errand: Errand, table: Table) -> None:
    seat = table.seat_of(errand.user_id)
    if table.phase is not Phase.LOBBY:
        if seat is None or errand.request.tap or not table.seats[seat].left:
            raise Declined(Notice.ALREADY_DEALT)
        flow.come_back(errand.work, table, seat)
        errand.answer(Notice.WELCOME_BACK)
        return
    if seat is None:
        seat_sender(errand, table)
        changed(errand.work, table)
    errand.opens_private_chat = not errand.player.reachable
    if seat is not None:
        errand.answer(Notice.ALREADY_SEATED)
    elif errand.request.tap:
        errand.answer(Notice.JOINED)


def _my_lobby(errand: Errand) -> Table:
    table = open_table(errand)
    if table.phase is not Phase.LOBBY:
        raise Declined(Notice.ALREADY_DEALT)
    my_seat(errand, table)
    return table
