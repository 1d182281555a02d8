import asyncio
import heapq
from itertools import count
from types import SimpleNamespace

from stortok_bot.chat.limits import Limits, Rank
from stortok_bot.sandbox.flood import FloodControl, FloodLimits
from stortok_bot.service.outbox.parcels import Urgency


def ranked(urgency):
    return SimpleNamespace(rank=Rank(urgency, 0))


class Simulation:
    """Runs senders in a time of its own, against the sandbox's flood control."""

    def __init__(self, scale=1):
        self.now, self._alarms, self._order = 0.0, [], count()
        self.limits = Limits(scale, lambda: self.now, self.sleep)
        self._telegram = FloodControl(FloodLimits(clock=lambda: self.now))
        self._strict = scale == 1
        self.sent = []

    def replace_sender(self):
        self.limits = Limits(1, lambda: self.now, self.sleep)

    async def send(self, chat_id, messages, urgency=Urgency.BOARD):
        for _ in range(messages):
            await self.limits.wait_for_chat(chat_id)
            await self.limits.wait_for_overall(ranked(urgency))
            await self.limits.start_call(chat_id)
            self.arrive(chat_id)

    def arrive(self, chat_id):
        if self._strict:
            self._telegram.admit(chat_id)
        self.sent.append(chat_id)

    async def run(self, *senders):
        everyone = asyncio.gather(*senders)
        while not everyone.done():
            for _ in range(5):
                await asyncio.sleep(0)
            if self._alarms:
                self.now, _, alarm = heapq.heappop(self._alarms)
                alarm.set()
        await everyone

    async def sleep(self, seconds):
        alarm = asyncio.Event()
        heapq.heappush(self._alarms, (self.now + seconds, next(self._order), alarm))
        await alarm.wait()


async def test_a_crowd_of_chats_gets_no_429_and_most_of_the_allowance():
    world = Simulation()
    await world.run(*(world.send(chat_id, 10) for chat_id in range(1, 101)))
    assert len(world.sent) / world.now > 25


async def test_a_busy_group_gets_no_429_and_a_message_every_four_seconds():
    world = Simulation()
    await world.run(world.send(-1, 100), world.send(1, 300))
    assert world.now < 4 * 100


async def test_an_urgent_message_passes_the_queue():
    world = Simulation()
    await world.run(*(world.send(-n, 1) for n in range(1, 50)), world.send(7, 1, Urgency.TURN))
    assert world.sent.index(7) <= 4


async def test_the_scale_multiplies_the_limits_and_zero_lifts_them():
    took = {}
    for scale in (0, 1, 10):
        world = Simulation(scale)
        await world.run(world.send(1, 103))
        took[scale] = round(world.now)
    assert took == {0: 0, 1: 100, 10: 10}


async def test_a_busy_group_gets_no_429_when_another_process_takes_over():
    for sent_before in range(4, 22):
        world = Simulation()
        await world.run(world.send(-1, sent_before))
        world.replace_sender()
        world.limits.take_over()
        await world.run(world.send(-1, 25))
        assert len(world.sent) == sent_before + 25


async def test_calls_that_were_held_up_do_not_bunch():
    world = Simulation()

    async def call_late(chat_id):
        await world.limits.wait_for_overall(ranked(Urgency.BOARD))
        await world.sleep(3 - world.now)  # as when the database stalls
        await world.limits.start_call(chat_id)
        world.arrive(chat_id)

    await world.run(*map(call_late, range(1, 70)))
    assert len(world.sent) == 69


async def test_spare_capacity_leaves_a_chat_room_for_a_turn_and_is_given_up_in_a_crowd():
    world, found_at = Simulation(), []

    async def look_for_spare():
        await world.limits.wait_for_spare(1, lambda: True)
        found_at.append(world.now)

    await world.run(world.send(1, 3))
    await world.run(look_for_spare())
    assert 2 <= found_at[0] < 2.2 and not world.limits.is_crowded
    await world.run(*(world.send(chat_id, 1) for chat_id in range(2, 200)), look_for_spare())
    assert found_at[1] - found_at[0] < 2.3 and world.limits.is_crowded
