"""Filling a database with games under way, far faster than they could be played."""

from functools import cache
from random import Random
from typing import NamedTuple

from engine.cards import DECK
from engine.play import play
from engine.state import deal
from engine.view import seat_view, weakest_move
from stortok_bot.model.board import Phase, Step
from stortok_bot.model.clock import Clock
from stortok_bot.model.options import Options
from stortok_bot.model.people import Group, Player
from stortok_bot.model.requests import SentMessage
from stortok_bot.model.table import Game, Seat, Table, Turn
from stortok_bot.model.venue import GroupTopic
from stortok_bot.sandbox import Message
from stortok_bot.store.connecting import one_transaction
from stortok_bot.store.migrating import upgrade
from stortok_bot.store.transaction import Transaction
from tests.tools.benchmarks.crowd import NAMES, mixed_sizes

OPTIONS = Options()
_GAMES_OF_A_SIZE = 50
_STEPS_KEPT = 12


class Place(NamedTuple):
    """Where a game is played. The first message of each chat is the bot's, about that game."""

    table_id: int
    chat_id: int
    user_ids: list[int]


def distant_places(count):
    """In chats that no sandbox knows, for games that are not to stir."""
    rng = Random(count)
    for number, size in enumerate(mixed_sizes(count)):
        user_ids = [6_000_000_000 + len(NAMES) * number + seat for seat in range(size)]
        yield Place(rng.randrange(2**32, 2**48), -1_003_000_000_000 - number, user_ids)


def sandbox_places(sandbox, count):
    """In real chats. Their tables have the lowest ids, so a walk through all meets them first."""
    places = []
    for table_id, size in enumerate(mixed_sizes(count), 1):
        users = [sandbox.user(name) for name in NAMES[:size]]
        group = sandbox.group("Friday", *users, with_bot=False)
        group.statuses[sandbox.world.bot] = "member"  # since long ago: the bot gets no update
        for user in users:
            user.chat.started = True
        for chat in (group, *(user.chat for user in users)):
            chat.add(Message(chat, sandbox.world.bot, "The game so far"))
        places.append(Place(table_id, group.id, [user.id for user in users]))
    return places


def seed(database_url, places, turn_began, *, reminded=False):
    """Open a game in each place. Returns the number of moves made so far, by table."""
    upgrade(database_url)
    moves_made = {}
    with one_transaction(database_url, writing=True) as connection:
        for place in places:
            table = _table_at(place, turn_began, reminded)
            _store(Transaction(connection, None), table)
            moves_made[table.id] = len(table.game.moves)
    return moves_made


def set_pulse(database_url, moment):
    """Say until when the bot could hear. The time from then to its start is an outage."""
    with one_transaction(database_url, writing=True) as connection:
        journal = Transaction(connection, None).journal
        journal.pulse.alive_at = moment
        journal.save_pulse()


def _table_at(place, turn_began, reminded):
    seats = [Seat(NAMES[n], user_id, joined=n + 1) for n, user_id in enumerate(place.user_ids)]
    return Table(
        OPTIONS,
        seats,
        touched_at=turn_began,
        phase=Phase.PLAYING,
        game=_game(len(seats), place.table_id % _GAMES_OF_A_SIZE),
        turn=Turn(turn_began, Clock(OPTIONS.pace, turn_began), reminded=reminded),
        id=place.table_id,
        venue=GroupTopic(place.chat_id),
    )


def _store(tx, table):
    tx.tables.add(table)
    tx.tables.screens_of(table).board_id = 1
    tx.save_changes()
    tx.groups.add(Group(id=table.venue.chat_id, title="Friday", language="en", newest_message_id=1))
    for seat in table.seats:
        tx.players.add(
            Player(id=seat.user_id, name=seat.name, language="en", reachable=True, has_played=True)
        )
    tx.seats.set_latest_message(
        table.id, table.on_turn.user_id, SentMessage(1, turn=len(table.game.moves))
    )
    tx.flush()


@cache
def _game(size, number):
    """Played by the engine to some point at which the next move cannot end it."""
    rng = Random(size * _GAMES_OF_A_SIZE + number)
    deck = tuple(rng.sample(DECK, len(DECK)))
    game = Game(deal(deck, size), deck, f"{rng.getrandbits(128):032x}")
    for _ in range(rng.randrange(60)):
        move = weakest_move(seat_view(game.state, game.state.turn))
        state, event = play(game.state, game.state.turn, move)
        if state.turn is None or len(state.hands[state.turn]) == 1:
            break
        game.state = state
        game.moves.append(move)
        game.recent = [*game.recent, Step(event)][-_STEPS_KEPT:]
    return game
