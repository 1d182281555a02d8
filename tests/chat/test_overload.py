"""The queues and limits under more live games than Telegram carries, on a simulated clock."""

import asyncio
from collections import defaultdict
from itertools import count, pairwise
from random import Random
from statistics import quantiles

import pytest

from stortok_bot.chat.chat_queue import ChatQueue
from stortok_bot.chat.limits import Limits
from stortok_bot.model.board import Mover
from stortok_bot.sandbox.flood import FloodControl, FloodLimits
from stortok_bot.service.outbox.group_messages import ShowBoard
from stortok_bot.service.outbox.parcels import Parcel, ShowNotice
from stortok_bot.service.outbox.seat_messages import RefreshHand, ShowReceipt, ShowTurn
from stortok_bot.views.start import HELLO
from tests.chat.simulated_time import SimulatedLoop

SECONDS = 90
RECEIPT = ShowReceipt(0, Mover.SELF)


class Evening:
    """Sends as the courier does, to the sandbox's flood control, which raises on any excess."""

    def __init__(self):
        self.now = asyncio.get_running_loop().time
        self._limits = Limits(1, self.now)
        self._telegram = FloodControl(FloodLimits(clock=self.now))
        self._queues, self._ids, self._dice = {}, count(), Random(1)
        self._awaited = {}
        self.tasks = asyncio.TaskGroup()
        self.turn_delays, self.board_edits = [], defaultdict(lambda: [0])

    def post(self, chat_id, payload, table_id=None):
        if chat_id not in self._queues:
            self._queues[chat_id] = ChatQueue(chat_id)
            self.tasks.create_task(self._serve(self._queues[chat_id]))
        parcel = Parcel(chat_id, payload, table_id, id=next(self._ids))
        self._queues[chat_id].add(parcel)
        return parcel

    async def delay_of(self, chat_id, payload):
        start, arrived = self.now(), asyncio.Event()
        self._awaited[self.post(chat_id, payload).id] = arrived
        await arrived.wait()
        return self.now() - start

    async def play(self, table_id, group_id):
        players = [10 * table_id + seat for seat in range(1, 3 + table_id % 4)]
        while self.now() < SECONDS:
            await asyncio.sleep(self._dice.uniform(2, 6))
            players.append(players.pop(0))
            self.post(players[-1], RECEIPT)
            self.post(group_id, ShowBoard(), table_id)
            self.turn_delays.append(await self.delay_of(players[0], ShowTurn(0)))

    def oldest_board(self):
        return max(b - a for times in self.board_edits.values() for a, b in pairwise(times))

    async def _serve(self, queue):
        while queue.parcels:
            await self._limits.wait_for_chat(queue.chat_id)
            await self._limits.wait_for_overall(queue)
            bundle = queue.bundle(queue.head())
            await self._limits.start_call(queue.chat_id)
            self._telegram.admit(queue.chat_id)
            await asyncio.sleep(0.05)
            queue.settle(bundle)
            if bundle.parcel.table_id is not None:
                self.board_edits[bundle.parcel.table_id].append(self.now())
            if arrived := self._awaited.pop(bundle.parcel.id, None):
                arrived.set()
        del self._queues[queue.chat_id]


def simulate(groups_of_tables, meanwhile=None):
    async def run():
        evening = Evening()
        async with evening.tasks:
            for table_id, group in enumerate(groups_of_tables):
                evening.tasks.create_task(evening.play(table_id, -1 - group))
            if meanwhile:
                await asyncio.sleep(SECONDS / 2)
                await meanwhile(evening)
        return evening

    with asyncio.Runner(loop_factory=SimulatedLoop) as runner:
        return runner.run(run())


@pytest.mark.parametrize(("groups", "turn_delay", "board_age"), [(50, 2, 20), (100, 8, 35)])
def test_turns_come_first_and_no_board_starves(groups, turn_delay, board_age):
    evening = simulate(range(groups))
    assert quantiles(evening.turn_delays, n=20)[-1] < turn_delay
    assert len(evening.board_edits) == groups and evening.oldest_board() < board_age


def test_a_turn_lends_its_rank_to_what_waits_before_it_and_a_newcomer_is_answered():
    async def meanwhile(evening):
        for chat_id in range(5000, 5100):
            evening.post(chat_id, RefreshHand())
        await asyncio.sleep(0.1)
        assert await evening.delay_of(5099, ShowTurn(0)) < 2
        assert await evening.delay_of(6000, ShowNotice(HELLO)) < 1

    simulate(range(40), meanwhile)


@pytest.mark.parametrize(("other_groups", "board_age"), [(0, 16), (46, 30)])
def test_four_tables_share_their_groups_allowance_evenly(other_groups, board_age):
    evening = simulate([0] * 4 + list(range(1, 1 + other_groups)))
    edits = [len(evening.board_edits[table_id]) for table_id in range(4)]
    assert max(edits) - min(edits) <= 1 and evening.oldest_board() < board_age
