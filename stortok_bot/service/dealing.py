"""From a lobby, or a break in a match, to the first turn."""

from engine import state
from engine.cards import DECK
from stortok_bot.model.notices import Notice
from stortok_bot.model.parcels import Kind
from stortok_bot.model.snapshots import Prompt
from stortok_bot.model.table import Game, Seat, Table
from stortok_bot.model.terms import Lesson, Phase
from stortok_bot.service import flow
from stortok_bot.service.work import Work


def deal(work: Work, table: Table, *, teach: bool = False) -> None:
    # The dealer has the last seat: by lot at first, and then the deal passes to the left.
    first = work.rng.randrange(len(table.seats)) if table.phase is Phase.LOBBY else 1
    table.seats = table.seats[first:] + table.seats[:first]
    deck = tuple(work.rng.sample(DECK, len(DECK)))
    salt = f"{work.rng.getrandbits(128):032x}"
    table.game = Game(state.deal(deck, len(table.seats), table.options.rules), deck, salt)
    table.phase = Phase.PLAYING
    for seat in table.seats:
        _welcome(work, table, seat, teach)
    flow.advance(work, table)
    for seat in table.seats:
        if seat is not table.on_turn or (table.turn and table.turn.auto_at):
            work.post_to(seat, Kind.HAND, table, prompt=Prompt.DEALT)
    if not table.solo:
        work.post(table.chat_id, Kind.PIN, table)


def _welcome(work: Work, table: Table, seat: Seat, teach: bool) -> None:
    player = work.player_at(seat)
    if player is None:
        return
    if teach or not player.has_played:
        seat.lessons = list(Lesson)
    # Try a closed chat once more: the news that it opened may have been lost.
    work.tx.players.change(player, has_played=True, reachable=player.reachable or None)
    if table.slow and player.zone is None and not player.sleep_offered:
        work.post(player.id, Kind.NOTICE, notice=Notice.SLEEP_OFFER)
