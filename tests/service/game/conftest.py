"""The game alone: a rule is called, and its events are read. Nothing is presented or sent."""

from contextlib import contextmanager
from random import Random

import pytest

from engine.view import weakest_move
from stortok_bot.model.board import Mover
from stortok_bot.model.obstacles import Blocked
from stortok_bot.model.options import Options
from stortok_bot.model.people import Player
from stortok_bot.model.venue import GroupTopic
from stortok_bot.service.game import deadlines, dealing, moving, seating
from stortok_bot.service.unit_of_work import Work
from stortok_bot.store.connecting import one_transaction
from stortok_bot.store.transaction import Transaction

PACE = 600


class Play:
    def __init__(self, work):
        self.work = work

    def player(self, user_id):
        players = self.work.tx.players
        new = Player(id=user_id, name=f"Player {user_id}", language="en", reachable=True)
        return players.get(user_id) or players.add(new)

    def open(self, players=3, first_user=1, **options):
        opener, *others = map(self.player, range(first_user, first_user + players))
        self.table = seating.open_table(self.work, GroupTopic(-1), Options(PACE, **options), opener)
        for player in others:
            seating.sit_down(self.work, self.table, player)
        return self.table

    def deal(self, players=3, **options):
        dealing.deal(self.work, self.open(players, **options))
        self.events()
        return self.table

    @property
    def mover(self):
        return self.table.dealt.state.turn

    @property
    def waiters(self):
        return [seat for seat in range(len(self.table.seats)) if seat != self.mover]

    def do(self, rule, *arguments):
        """The kinds of event that it records."""
        self.events()
        rule(self.work, self.table, *arguments)
        return [type(event) for event in self.work.events]

    def move(self):
        return self.do(moving.make_move, weakest_move(self.table.view_on_turn()), Mover.SELF)

    def wait(self, seconds, *, is_told=True):
        """The events of every deadline on the way."""
        end = self.work.now + seconds
        self.events()
        while self.table.due_at is not None and self.table.due_at <= end:
            self.work.now = max(self.work.now, self.table.due_at)
            deadlines.visit(self.work, self.table.id, lambda *_: is_told)
        self.work.now = end
        return self.events()

    def events(self):
        events, self.work.events = self.work.events, []
        return events

    @contextmanager
    def blocked_by(self, obstacle):
        self.events()
        with pytest.raises(Blocked) as raised:
            yield
        assert raised.value.obstacle is obstacle and self.events() == []


@pytest.fixture
def play(database_url):
    with one_transaction(database_url, writing=True) as connection:
        yield Play(Work(Transaction(connection, None), 1_800_000_000.0, Random(1)))
