"""One chaos run: tables play on while the bot's processes are killed and started again."""

import asyncio
import re
import time
from collections import Counter
from dataclasses import dataclass, replace
from random import Random

from stortok_bot.sandbox import FloodLimits, Sandbox
from tests.tools.chaos import oracle
from tests.tools.chaos.mischief import Mischief
from tests.tools.chaos.party import Habits, Party, StuckError
from tests.tools.chaos.places import ByLink, Hall
from tests.tools.host import Host

_HABITS = Habits(
    pictures=0.15,
    whim=0.1,
    typing=0.12,
    double_tap=0.1,
    old_tap=0.05,
    pondering=0.02,
    planning=0.03,
)
_OPTIONS = ("", "", "traditional")
_PLACES = (*["in a shared group"] * 3, "by link", "alone in a group")
_SET_TIME_EVERY = 7  # parties, so that it meets every kind of place
_SHORT_GAME = 45  # moves
_KILLS_IN_START_UP = 0.15
_KILLS_OF_THE_OLDEST = 0.7  # of two processes, the older one does the sending
_ROUNDS_TO_READ_A_CALL = 20
_SECONDS_TO_RECORD_A_SEND = 10


@dataclass(frozen=True)
class Plan:
    games: int
    kills: int
    seed: int
    tables: int = 12  # at once
    timeouts: bool = True
    limits: bool = False  # Telegram's, on sending
    seconds: float = 1200  # after which the run gives up


@dataclass
class Report:
    figures: dict[str, int]
    faults: list[str]


async def run(plan, folder, postgres_url=None):
    """SQLite with one poller or, given a `postgres_url`, two processes behind a webhook."""
    flood = FloodLimits() if plan.limits else None
    async with Sandbox(flood=flood, log_calls=False, keep_files=False) as sandbox:
        with Host(sandbox, folder, postgres_url) as host:
            host.settings["STORTOK_RATE_SCALE"] = int(plan.limits)
            if postgres_url:
                host.use_webhook()
            return await _Storm(plan, host).run(processes=2 if postgres_url else 1)


class _Storm:
    def __init__(self, plan, host):
        self._plan, self._host, self._sandbox = plan, host, host.sandbox
        self._dice = Random(f"kills {plan.seed}")
        self._mischief = Mischief(self._sandbox, plan.seed, timeouts=plan.timeouts)
        self._running = []  # oldest first
        self._parties = []
        self._hall = None
        self._places = Counter()
        self._kills = Counter()
        self._sent_at = {}  # for each chat whose last call was a send
        self._cut_off = Counter()  # by chat: sends whose answer a kill may have lost
        self._faults = []

    async def run(self, processes):
        began = time.monotonic()
        for _ in range(processes):
            self._running.append(await self._host.start())
        self._sandbox.faults.hook = self._on_call
        try:
            async with asyncio.timeout(self._plan.seconds), asyncio.TaskGroup() as tasks:
                killer = tasks.create_task(self._kill_now_and_then())
                for _ in range(self._plan.tables):
                    tasks.create_task(self._keep_a_table_busy(killer))
            await self._host.settle()
        except TimeoutError as error:
            self._faults.append(f"the run did not end: {str(error) or 'its time was up'}")
        records = await self._host.export()
        for process in self._running:
            if status := await process.terminate():
                self._faults.append(f"a process ended with status {status}")
        return self._report(records, time.monotonic() - began)

    async def _keep_a_table_busy(self, killer):
        """Games go on until the last kill, so that every kill meets some."""
        plan = self._plan
        habits = replace(_HABITS, seconds_before_a_move=1.1 if plan.limits else 0)
        while len(self._parties) < plan.games or self._kills["in play"] < plan.kills:
            number = len(self._parties) + 1
            size, place = 2 + number % 4, self._place_for(number)
            own = replace(habits, planning=1) if number == 1 else habits  # so that every run plans
            party = Party(self._sandbox, number, size=size, habits=own, seed=plan.seed, place=place)
            self._parties.append(party)
            try:
                options = f"1d {_OPTIONS[number % len(_OPTIONS)]}"
                await party.deal(options, at_a_set_time=number % _SET_TIME_EVERY == 2)
                await party.play()
            except StuckError:
                killer.cancel()
                return

    def _place_for(self, number):
        """Of five parties, the first three share a group, one plays by link, and one is alone."""
        rank = (number - 1) % len(_PLACES)
        if rank in (0, 4):
            self._hall = Hall(self._sandbox, f"Hall {number}")
        self._places[_PLACES[rank]] += 1
        return ByLink() if rank == 3 else self._hall

    async def _kill_now_and_then(self):
        """Spaced by moves, not by seconds, so that a slow machine plays the same kind of run."""
        plan, dice = self._plan, self._dice
        for _ in range(plan.kills):
            due = self._moves() + dice.uniform(0, 2 * plan.games * _SHORT_GAME / plan.kills)
            while self._moves() < due:
                await asyncio.sleep(dice.uniform(0, 0.03))
            first = not self._kills or dice.random() < _KILLS_OF_THE_OLDEST
            victim = self._running[0 if first else -1]
            await self._kill(victim, "in play")
            successor = self._launch(victim.port)
            if dice.random() < _KILLS_IN_START_UP:
                await asyncio.sleep(dice.uniform(0, 2))
                await self._kill(successor, "in start-up")
                successor = self._launch(victim.port)
            await successor.ready()

    def _launch(self, port):
        self._running.append(self._host.launch(port))
        return self._running[-1]

    async def _kill(self, process, when):
        if process.status is not None:
            self._faults.append(f"a process ended by itself, with status {process.status}")
        process.kill()
        self._running.remove(process)
        self._kills[when] += 1
        recently, cut_off = time.monotonic() - _SECONDS_TO_RECORD_A_SEND, set()
        for _ in range(_ROUNDS_TO_READ_A_CALL):  # its last calls may still wait in the sockets
            cut_off |= {chat_id for chat_id, at in self._sent_at.items() if at > recently}
            await asyncio.sleep(0.001)
        self._cut_off.update(cut_off)

    def _on_call(self, method, params):
        # The bot makes a chat's next message only after it has recorded the last one's answer.
        if method.startswith("send"):
            self._sent_at[int(params["chat_id"])] = time.monotonic()
        elif method.startswith("edit") and method != "editMessageReplyMarkup":
            self._sent_at.pop(int(params["chat_id"]), None)
        return self._mischief(method, params)

    def _answers_of_429(self):
        return sum(n for (_, status), n in self._sandbox.counts.items() if status == 429)

    def _moves(self):
        return sum(len(party.story.moves) for party in self._parties)

    def _report(self, records, seconds):
        unanswered = self._mischief.unanswered + self._cut_off
        for party in self._parties:
            party.story.unanswered = {
                name: unanswered[chat.id] for chat, name in party.chats.items()
            }
        stories, log = [party.story for party in self._parties], self._host.log
        figures = {
            "games": len(records),
            **{f"games {where}": count for where, count in self._places.items()},
            "games for a set time": sum(party.deals_itself for party in self._parties),
            "moves": sum(len(record["moves"]) for record in records),
            "plans": sum(len(story.plans) for story in stories),
            **{f"kills {when}": count for when, count in self._kills.items()},
            **dict(sorted(self._mischief.counts.items())),
            "sends delivered but not answered": self._mischief.unanswered.total(),
            "repeated messages": sum(
                oracle.repeats(story, chat) for story in stories for chat in story.unanswered
            ),
            "messages sent or edited": sum(len(story.sightings) for story in stories),
            "429 for sending too fast": self._answers_of_429() - self._mischief.counts["429"],
            "seconds": round(seconds),
        }
        faults = self._faults + oracle.judge(stories, records)
        faults += oracle.judge_log(log, self._sandbox.token)
        faults += re.findall(r"^.*(?: ERROR |Traceback).*", log, re.MULTILINE)
        return Report(figures, faults)
