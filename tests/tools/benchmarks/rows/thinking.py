"""What hard computer players, thinking without a break, do to the taps of other games."""

from stortok_bot.model.intents import MOVE
from tests.tools.benchmarks.crowd import BenchError, buttons_for, mixed_sizes, offered_turn
from tests.tools.benchmarks.rows.waiting import play_and_time
from tests.tools.benchmarks.run import Finding, spread
from tests.tools.benchmarks.stage import open_stage

_LIVE_GROUPS = 10
_SOLO_GAMES = 20


async def thinking(run):
    seconds = run.size(20, quick=4)
    count = seconds * _LIVE_GROUPS
    async with open_stage(run, "thinking") as stage:
        await stage.start_bot()
        await stage.seat(mixed_sizes(_LIVE_GROUPS))
        # A process loads its grammar at the first words that it reads, which is not timed here.
        stage.sandbox.user("Talker").say("hello")
        await stage.measure(2 * _LIVE_GROUPS)
        quiet, _ = await play_and_time(stage.crowd, count, rate=_LIVE_GROUPS)
        soloists = [_Soloist(stage.sandbox) for _ in range(_SOLO_GAMES)]
        busy, _ = await play_and_time(stage.crowd, count, rate=_LIVE_GROUPS)
        searched = stage.processes[0].cpu_seconds_of_children()
        for soloist in soloists:
            soloist.stop()
    if not searched:
        raise BenchError("no search ran")
    yield Finding(
        f"Answers to {_LIVE_GROUPS} taps a second, beside {_SOLO_GAMES} solo games against hard "
        "played flat out, limits lifted, text",
        f"{spread(busy)}, in {len(busy)} taps; without the solo games: {spread(quiet)}. The solo "
        f"players made {sum(soloist.moves for soloist in soloists):,} moves in "
        f"{seconds} s, and the search took {searched:.0f} CPU s",
    )


class _Soloist:
    """Plays the weakest card as soon as it is offered, game after game."""

    def __init__(self, sandbox):
        self.moves = 0
        self._answered = set()
        self._user = sandbox.user("Solo")
        self._user.chat.listeners.append(self._read)
        self._user.start()
        self._user.say("/new hard 4 players")

    def stop(self):
        self._user.chat.listeners.remove(self._read)

    def _read(self, event, message):
        if event == "delete":
            return
        if (turn := offered_turn(message)) and turn not in self._answered:
            self._answered.add(turn)
            self._user.tap(message, buttons_for(MOVE, message)[0])
            self.moves += 1
        elif event == "send" and (rematch := buttons_for("rematch", message)):
            self._user.tap(message, rematch[0])
