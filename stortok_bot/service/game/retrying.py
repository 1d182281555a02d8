"""Playing on from a position of a finished game, against computers. It counts for nothing."""

from dataclasses import replace

from engine.ai import Level
from engine.record import replay
from stortok_bot.model.board import Step
from stortok_bot.model.options import Options
from stortok_bot.model.people import Player
from stortok_bot.model.table import STEPS_KEPT, Game, Seat, Table
from stortok_bot.model.venue import SoloChat
from stortok_bot.service.game import dealing, endings, guest_list, seating
from stortok_bot.service.unit_of_work import Work


def begin(work: Work, earlier: Table, player: Player, moves_made: int) -> None:
    """It takes the place of the player's last such game."""
    venue, mine = SoloChat(player.id), earlier.seat_of(player.id)
    assert mine is not None
    guest_list.check_opener(work, player.id, venue)
    for other in work.tables_of(player.id):
        if other.is_retry:
            endings.discard(work, other)
    options = Options(rules=earlier.options.rules, hints=True)
    table = Table(options, [], work.now, is_retry=True, id=work.new_id(), venue=venue)
    rivals = [seat for number, seat in enumerate(earlier.seats) if number != mine]
    seating.seat_computers(table, [seat.level or Level.NORMAL for seat in rivals])
    table.seats.insert(mine, Seat(player.name, player.id))
    work.tx.tables.add(table)

    record = earlier.record()
    record = replace(record, moves=record.moves[:moves_made], resigned=None)
    state, events = replay(record)
    recent = [Step(event).in_public() for event in events[-STEPS_KEPT:]]
    salt = earlier.dealt.salt
    dealing.start(work, table, Game(state, record.deck, salt, list(record.moves), recent))
