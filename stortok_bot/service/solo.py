"""Games against computers in a private chat. They have no lobby and no clock."""

from dataclasses import replace

from engine.ai import Level
from stortok_bot.model.notices import Notice
from stortok_bot.model.snapshots import Say
from stortok_bot.model.terms import Options
from stortok_bot.service import dealing
from stortok_bot.service.errand import Declined, Errand
from stortok_bot.service.finding import named_table, table_here
from stortok_bot.service.options import parse_wish
from stortok_bot.service.seating import open_with_sender, seat_computer


def new(errand: Errand) -> None:
    wish = parse_wish(errand.intent.argument, solo=True)
    _start(errand, wish.options, [wish.level or Level.NORMAL] * ((wish.players or 3) - 1))


def practise(errand: Errand) -> None:
    if not errand.request.private:
        raise Declined(Notice.UNKNOWN_BUTTON)
    _start(errand, Options(), [Level.EASY] * 2, teach=True)


def rematch(errand: Errand) -> None:
    table = named_table(errand)
    if not table.solo:
        raise Declined(Notice.GROUP_ONLY)
    _start(errand, table.options, [seat.level for seat in table.seats if seat.level])


def _start(errand: Errand, options: Options, rivals: list[Level], *, teach: bool = False) -> None:
    if running := table_here(errand):
        errand.write(Say(Notice.SOLO_RUNNING, running.id))
        return
    table = open_with_sender(errand, replace(options, hints=True))
    for level in rivals:
        seat_computer(table, level)
    dealing.deal(errand.work, table, teach=teach)
