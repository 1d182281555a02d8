"""Asking each player for their time zone, once, when a game may first run into their night."""

from dataclasses import replace

from stortok_bot.model import events, zones
from stortok_bot.model.clock import HOUR
from stortok_bot.model.intents import Intent
from stortok_bot.model.people import Player
from stortok_bot.model.questions import Answer, Question, Subject
from stortok_bot.model.table import PAUSE_LIFE
from stortok_bot.service.outbox.chores import Delete
from stortok_bot.service.outbox.parcels import Parcel, Payload, Recipient
from stortok_bot.service.outbox.posting import post
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views.message import View
from stortok_bot.views.zone import ZoneQuestion


class AskZone(Payload, kind="ask_zone"):
    guess: str

    def view(self, to: Recipient) -> View | None:
        return ZoneQuestion(self.guess, to.work.now) if _is_unasked(to.player) else None

    def sent_anew(self, work: Work, parcel: Parcel, message_id: int) -> None:
        if player := work.tx.players.get(parcel.chat_id):
            player.sleep_offered = True
            yes, no = (
                Answer(Intent("settings", argument=tap))
                for tap in (f"zone={self.guess}", "page=zone")
            )
            asked = Question(-message_id, player.id, player.id, Subject.ZONE, (yes, no))
            work.tx.questions.save(replace(asked, message_id=message_id, is_next=False))


def ask_if_due(work: Work, event: events.TableEvent) -> None:
    table = event.table
    match event:
        case events.Dealt() | events.PaceChanged() if table.slow:
            seats = table.seats
        case events.Called() | events.PlayerFound() if table.slow:
            seats = [table.seats[event.seat]]
        case events.Paused() if HOUR <= table.pause_length < PAUSE_LIFE:
            seats = table.seats
        case _:
            return
    for player in (work.player_at(seat) for seat in seats if not seat.left):
        if player and player.reachable is not False and _is_unasked(player):
            known = [friend.zone for friend in map(work.player_at, table.seats) if friend]
            around = filter(None, [*known, work.zone_at(table)])
            guess = zones.best_guess(player.zone, around, player.language, work.now)
            post(work, player.id, AskZone(guess))


def withdraw_question(work: Work, player: Player, but: int | None) -> None:
    """It has been answered in another way, unless its message is `but`."""
    player.sleep_offered = True
    for question in work.tx.questions.in_chat(player.id):
        if question.subject is Subject.ZONE and question.until is None:
            work.tx.questions.remove(question)
            if question.message_id != but:
                post(work, player.id, Delete(question.message_id))


def _is_unasked(player: Player) -> bool:
    return not player.sleep_offered and not zones.is_named(player.zone)
