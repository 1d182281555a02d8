"""The deal of the day: choosing it, and each player's one try at it."""

from datetime import date
from functools import partial

from engine.ai import duplicate
from engine.ai.duplicate import ChosenDeal
from stortok_bot.model.days import date_in
from stortok_bot.model.options import Options
from stortok_bot.model.people import Player
from stortok_bot.model.table import Seat, Table
from stortok_bot.model.venue import SoloChat
from stortok_bot.service.game import dealing, seating
from stortok_bot.service.unit_of_work import Work, WorkerOrder


def today_of(work: Work, player: Player) -> date:
    return date_in(work.tx.daily_lists.zone_of(player), work.now)


def begin(work: Work, player: Player, day: date) -> bool:
    """Whether the cards are dealt. If not, they will be as soon as a deal is found."""
    work.tx.daily.add_try(player.id, day)
    deal_to_those_waiting(work)
    return (player.id, day) not in work.tx.daily.waiting()


def deal_to_those_waiting(work: Work) -> None:
    """A spare deal is kept ready, so that hardly anyone waits but a bot's first player."""
    store = work.tx.daily
    if not (waiting := store.waiting()):
        return
    had_spare = store.has_spare()
    for user_id, day in waiting:
        if (player := work.tx.players.get(user_id)) and (deal := store.deal_for(day)):
            _seat(work, player, day, deal)
    wanted = min((day for _user, day in store.waiting()), default=None)
    if wanted or (had_spare and not store.has_spare()):
        search = partial(duplicate.choose_deal, work.rng.getrandbits(256), hurry=bool(wanted))
        work.orders.append(WorkerOrder(("deal", wanted), 0, search, _found, is_long=not wanted))


def _found(work: Work, deal: ChosenDeal) -> None:
    if not work.tx.daily.has_spare():
        work.tx.daily.add_spare(work.new_id(), deal)
    deal_to_those_waiting(work)


def _seat(work: Work, player: Player, day: date, deal: ChosenDeal) -> None:
    seats = [Seat(player.name, player.id, joined=1)]
    table = Table(Options(), seats, work.now, day=day, id=work.new_id(), venue=SoloChat(player.id))
    seating.seat_computers(table, [duplicate.RIVALS] * (duplicate.PLAYERS - 1))
    work.tx.tables.add(table)
    work.tx.daily.set_table(player.id, day, table.id)
    dealing.deal_from(work, table, deal.deck)
