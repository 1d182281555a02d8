"""Keeping the standings up. A finished game is added once, at the latest when they are read."""

from datetime import date
from typing import Final

from stortok_bot.model.board import Mover
from stortok_bot.model.days import date_in
from stortok_bot.model.matches import absent_seats
from stortok_bot.model.people import Group
from stortok_bot.model.seasons import Part, Season
from stortok_bot.model.table import Table
from stortok_bot.store.transaction import Transaction

_GAMES_A_STEP: Final = 200


def tally_some(tx: Transaction) -> bool:
    """Whether more may be left, as after an upgrade, which finds all the earlier games."""
    tx.tables.flush()
    games = tx.results.take_untallied(_GAMES_A_STEP)
    seasons: dict[int, Season] = {}
    for finished_at, table, user_ids in games:
        if table is None:
            continue
        parts = _parts_in(table, user_ids)
        if absent := [part.user_id for part in parts if part.absent]:
            tx.results.mark_absent(table.id, absent)
        if group := table.venue.group_id and tx.groups.get(table.venue.chat_id):
            month = _month_in(group, finished_at)
            season = seasons.get(group.id) or tx.seasons.get(group.id) or Season(month)
            season.advance_to(month)
            season.count_game(table.id, len(table.seats), parts)
            seasons[group.id] = season
    for chat_id, season in seasons.items():
        tx.seasons.save(chat_id, season)
    return len(games) == _GAMES_A_STEP


def tally_all(tx: Transaction) -> None:
    while tally_some(tx):
        pass


def present_season(tx: Transaction, group: Group, now: float) -> Season:
    tally_all(tx)
    month = _month_in(group, now)
    season = tx.seasons.get(group.id) or Season(month)
    season.advance_to(month)
    return season


def _month_in(group: Group, moment: float) -> date:
    return date_in(group.zone, moment).replace(day=1)


def move_group(tx: Transaction, old_id: int, new_id: int) -> None:
    """Before its tables move. Games that the supergroup has already had are added again."""
    tally_all(tx)
    if season := tx.seasons.get(old_id):
        tx.seasons.remove(old_id)
        tx.seasons.save(new_id, season)
        tx.results.tally_again(new_id)


def _parts_in(table: Table, user_ids: list[int]) -> list[Part]:
    game = table.dealt
    all_came = not game.earlier_movers and all(step.mover is Mover.SELF for step in game.recent)
    absent = set() if all_came else absent_seats(table.steps())  # which replays the game
    return [
        Part(seat.user_id, seat is table.loser, number in absent)
        for number, seat in enumerate(table.seats)
        if seat.user_id is not None and seat.user_id in user_ids
    ]
