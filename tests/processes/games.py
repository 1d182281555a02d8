"""Playing games to their end, and putting them before the chaos run's oracle."""

import asyncio
import json

from stortok_bot.store.connecting import one_transaction
from stortok_bot.store.tables import finished_records
from tests.tools.chaos.oracle import judge
from tests.tools.chaos.party import Party


async def deal_games(sandbox, count, options=""):
    parties = [Party(sandbox, number) for number in range(1, count + 1)]
    return await asyncio.gather(*(party.deal(options) for party in parties))


async def faults_at_the_end(host, *parties, interruptions=0):
    """Each interruption excuses one repeated message in each chat."""
    await asyncio.gather(*(party.play() for party in parties))
    await host.settle()
    for party in parties:
        party.story.unanswered = dict.fromkeys(party.chats.values(), interruptions)
    # What `stortok export` prints, without the second that it takes to start.
    with one_transaction(host.settings["DATABASE_URL"], writing=False) as connection:
        lines = [json.dumps(record.to_json()) for record in finished_records(connection)]
    return judge([party.story for party in parties], map(json.loads, lines))
