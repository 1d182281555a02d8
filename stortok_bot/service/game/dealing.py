"""From a lobby, or a break in a match, to the first turn."""

from engine import state
from engine.cards import DECK
from stortok_bot.model.board import Phase, Tip
from stortok_bot.model.table import Game, Seat, Table
from stortok_bot.service.game import milestones, moving, plans
from stortok_bot.service.outbox.group_messages import Pin
from stortok_bot.service.outbox.posting import post, show_lobby_copies, to_group, to_seat
from stortok_bot.service.outbox.seat_messages import ShowHand
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views.hand import Prompt
from stortok_bot.views.settings import SleepOffer


def deal(work: Work, table: Table, *, teach: bool = False) -> None:
    # The dealer has the last seat: by lot at first, and then the deal passes to the left.
    first = work.rng.randrange(len(table.seats)) if table.phase is Phase.LOBBY else 1
    table.seats = table.seats[first:] + table.seats[:first]
    deck = tuple(work.rng.sample(DECK, len(DECK)))
    salt = f"{work.rng.getrandbits(128):032x}"
    table.game = Game(state.deal(deck, len(table.seats), table.options.rules), deck, salt)
    table.phase, table.barred = Phase.PLAYING, []
    show_lobby_copies(work, table)
    milestones.dealt(work, table)
    for seat in table.seats:
        seat.forget_plans()
        plans.renew_offer(seat, work.player_at(seat))
        _welcome(work, table, seat, teach)
    moving.advance(work, table)
    for seat in table.seats:
        if seat is not table.on_turn or (table.turn and table.turn.auto_at):
            to_seat(work, seat, ShowHand(Prompt.DEALT), table)
    to_group(work, table, Pin())


def _welcome(work: Work, table: Table, seat: Seat, teach: bool) -> None:
    player = work.player_at(seat)
    if player is None:
        return
    if teach or not player.has_played:
        seat.lessons = list(Tip)
    # Try a closed chat once more: the news that it opened may have been lost.
    player.has_played, player.reachable = True, player.reachable or None
    has_zone = player.zone or (table.venue.group_id and work.zone_at(table))
    if table.slow and not has_zone and not player.sleep_offered:
        post(work, player.id, SleepOffer())
