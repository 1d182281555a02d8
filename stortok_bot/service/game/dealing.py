"""From a lobby, or a break in a match, to the first turn."""

from engine import state
from engine.cards import DECK, Card
from engine.rules import MIN_PLAYERS
from stortok_bot.model.board import Phase, Tip
from stortok_bot.model.events import Dealt
from stortok_bot.model.obstacles import Blocked, Obstacle
from stortok_bot.model.table import Game, Table
from stortok_bot.service.game import moving, splitting
from stortok_bot.service.unit_of_work import Work


def check_enough(table: Table) -> None:
    if len(table.seats) < MIN_PLAYERS:
        raise Blocked(Obstacle.TOO_FEW, table)


def deal(work: Work, table: Table, *, teach: bool = False) -> None:
    check_enough(table)
    for each in splitting.into_tables(work, table) if table.venue.group_id else [table]:
        _shuffle_and_start(work, each, teach=teach)


def _shuffle_and_start(work: Work, table: Table, *, teach: bool) -> None:
    # The dealer has the last seat: by lot at first, and then the deal passes to the left.
    first = work.rng.randrange(len(table.seats)) if table.phase is Phase.LOBBY else 1
    table.seats = table.seats[first:] + table.seats[:first]
    deck = tuple(work.rng.sample(DECK, len(DECK)))
    deal_from(work, table, deck, teach=teach)


def deal_from(work: Work, table: Table, deck: tuple[Card, ...], *, teach: bool = False) -> None:
    """With the seats as they stand."""
    salt = f"{work.rng.getrandbits(128):032x}"
    dealt = state.deal(deck, len(table.seats), table.options.rules)
    start(work, table, Game(dealt, deck, salt), teach=teach)


def start(work: Work, table: Table, game: Game, *, teach: bool = False) -> None:
    """Play from the position of `game`, with the seats as they stand."""
    table.game, game.dealt_at = game, work.now
    table.phase = Phase.PLAYING
    table.end_lobby()
    for seat in table.seats:
        seat.forget_plans()
        if player := work.player_at(seat):
            if teach or not player.has_played:
                seat.tips = list(Tip)
            # Try a closed chat once more: the news that it opened may have been lost.
            player.has_played, player.reachable = True, player.reachable or None
    work.record(Dealt(table))
    moving.advance(work, table)
