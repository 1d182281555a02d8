"""How many messages an ordinary move costs: any move that does not end its game.

Deletions are left out, and so is the offer to speed up, which comes once in a game.
"""

from collections import defaultdict
from statistics import mean

from tests.tools.benchmarks.crowd import TABLE_SIZES
from tests.tools.benchmarks.run import Finding, look
from tests.tools.benchmarks.stage import open_stage

_MOST_MESSAGES = 3
_GROUPS_OF_A_SIZE = 2


async def messages(run):
    for pictures in (False, True):
        counts, new_in_groups = defaultdict(list), 0
        async with open_stage(run, "messages", log_calls=True) as stage:
            await stage.start_bot(pictures=pictures)
            await stage.seat(TABLE_SIZES * _GROUPS_OF_A_SIZE)
            for _ in range(run.size(60, quick=10)):
                for party, calls in await _one_move_each(stage):
                    counts[len(party.users)].append(len(calls))
                    new_in_groups += sum(
                        call.method.startswith("send") and call.params["chat_id"] == party.group.id
                        for call in calls
                    )
        by_size = "; ".join(
            f"{size} players: most {max(each)}, mean {mean(each):.2f}"
            for size, each in sorted(counts.items())
        )
        yield Finding(
            f"Sends and edits for an ordinary move, {look(pictures)}",
            f"{by_size}; {new_in_groups} new group messages "
            f"in {sum(map(len, counts.values()))} moves",
            f"at most {_MOST_MESSAGES}, and no new group message",
            max(map(max, counts.values())) <= _MOST_MESSAGES and not new_in_groups,
        )


async def _one_move_each(stage):
    """With nothing else under way, no edit is merged and each call belongs to one move."""
    await stage.settle()
    stage.sandbox.calls.clear()
    moves = []
    await stage.measure(len(stage.crowd.parties), watch=moves.append)
    calls = [
        call
        for call in stage.sandbox.calls
        if call.method.startswith(("send", "edit"))
        and "Speed up" not in call.params.get("text", "")
    ]

    def calls_to(party):
        chat_ids = {party.group.id, *(user.id for user in party.users)}
        return [call for call in calls if call.params["chat_id"] in chat_ids]

    return [(move.party, calls_to(move.party)) for move in moves if not move.ended_game]
