"""`doctor --send-to`: a made-up game, sent to a real chat by the code that sends every game."""

import asyncio
import time
from collections.abc import AsyncIterator
from dataclasses import replace
from typing import Any, Final, NamedTuple

from telegram.error import RetryAfter, TelegramError

from engine.cards import DECK, TAKE
from engine.record import Record, fingerprint, replay
from engine.rules import STANDARD
from engine.view import seat_view
from stortok_bot.chat.api import Api, Json
from stortok_bot.chat.retries import pause_after
from stortok_bot.chat.sending import Done, Fallbacks, attempt
from stortok_bot.chat.uploads import Uploads
from stortok_bot.config import Settings
from stortok_bot.locales import DEFAULT_LANGUAGE
from stortok_bot.model.board import Board, Ending, Phase, PublicSeat
from stortok_bot.model.options import Options
from stortok_bot.model.requests import SentMessage
from stortok_bot.model.venue import PrivateChats, is_group
from stortok_bot.service.outbox.chores import Delete, Pin, SetButtons, Unpin
from stortok_bot.service.outbox.parcels import Delivery, Parcel, Payload
from stortok_bot.service.outbox.seat_messages import ShowTurn
from stortok_bot.views.export import RecordFile
from stortok_bot.views.hand import Hand
from stortok_bot.views.message import View

_RECORD: Final = Record(STANDARD, ("Test", "Doctor"), tuple(DECK), (TAKE, DECK[1]), salt="trial")
_NO_TABLE: Final = 2**49  # above every real id, so that a tap on these buttons moves nothing
_LONGEST_WAIT: Final = 30


class Step(NamedTuple):
    name: str
    failure: str | None  # in Telegram's own words, if it was Telegram that refused
    is_needed: bool = True


async def try_sending(settings: Settings, chat_id: int) -> AsyncIterator[Step]:
    api = _WatchedApi(settings)
    try:
        await api.introduce()
        async for step in _Trial(api, chat_id).steps():
            yield step
            if settings.stortok_rate_scale:  # to stay within the chat's limit
                await asyncio.sleep(1 / settings.stortok_rate_scale)
    except TelegramError as error:
        yield Step("reach Telegram", error.message)
    finally:
        await api.close()


class _WatchedApi(Api):
    """The sending code works around many refusals, and here each one must show."""

    refusal: str | None = None

    async def call(self, method: str, params: Json | None = None, **options: Any) -> Any:
        try:
            try:
                return await super().call(method, params, **options)
            except RetryAfter as error:
                await asyncio.sleep(min(pause_after(error, 1), _LONGEST_WAIT))
                return await super().call(method, params, **options)
        except TelegramError as error:
            self.refusal = error.message
            raise


class _Trial:
    def __init__(self, api: _WatchedApi, chat_id: int) -> None:
        self._api = api
        self._chat_id = chat_id
        self._uploads = Uploads()
        self._sent: dict[str, SentMessage] = {}

    async def steps(self) -> AsyncIterator[Step]:
        for what, pictures in (("the turn as text", False), ("the turn with a picture", True)):
            yield await self._send(what, _turn(0), pictures=pictures)
            if turn := self._sent.get(what):
                edit = self._delivery(ShowTurn(0), _turn(2), turn, pictures=pictures)
                yield (await self._attempt(f"edit {what}", edit))[0]
            elif not self._sent:
                return  # the chat takes nothing
        yield await self._send("the record", _record_file())
        first = next(iter(self._sent.values()))
        yield await self._copy("a copy of the turn", first)
        yield await self._chore("remove the buttons", SetButtons(), first)
        if is_group(self._chat_id):  # the bot does without, where it is no admin
            yield (await self._chore("pin", Pin(), first))._replace(is_needed=False)
            yield (await self._chore("unpin", Unpin(), first))._replace(is_needed=False)
        for what, message in self._sent.items():
            yield await self._chore(f"delete {what}", Delete(), message)

    async def _send(self, what: str, view: View, *, pictures: bool = False) -> Step:
        delivery = self._delivery(ShowTurn(0), view, None, pictures=pictures)
        step, sent = await self._attempt(f"send {what}", delivery)
        if sent is not None:
            self._sent[what] = sent
        return step

    async def _copy(self, what: str, message: SentMessage) -> Step:
        chats = dict.fromkeys(("chat_id", "from_chat_id"), self._chat_id)
        try:
            copy = await self._api.call("copyMessage", chats | {"message_id": message.message_id})
        except TelegramError as error:
            return Step(f"send {what}", error.message)
        self._sent[what] = SentMessage(copy["message_id"])
        return Step(f"send {what}", None)

    async def _chore(self, name: str, chore: Payload, message: SentMessage) -> Step:
        return (await self._attempt(name, self._delivery(chore, None, message)))[0]

    def _delivery(
        self, payload: Payload, view: View | None, edit: SentMessage | None, pictures: bool = False
    ) -> Delivery:
        return Delivery(Parcel(self._chat_id, payload), DEFAULT_LANGUAGE, pictures, view, edit)

    async def _attempt(self, name: str, delivery: Delivery) -> tuple[Step, SentMessage | None]:
        self._api.refusal = None
        try:
            outcome = await attempt(self._api, self._uploads, delivery, Fallbacks())
        except TelegramError as error:
            return Step(name, error.message), None
        if isinstance(outcome, Done):
            return Step(name, self._api.refusal), outcome.sent
        return Step(name, self._api.refusal or "the picture cannot be drawn"), None


def _turn(moves: int) -> Hand:
    view = seat_view(replay(replace(_RECORD, moves=_RECORD.moves[:moves]))[0], 0)
    board = replace(_board(), public=view.public, deadline=time.time() + Options().pace)
    return Hand(board, view, offers_moves=True)


def _record_file() -> RecordFile:
    record = replace(_RECORD, resigned=0)
    public = seat_view(replay(record)[0], 0).public
    board = replace(_board(), phase=Phase.FINISHED, public=public, ending=Ending.RESIGNED)
    return RecordFile(record, time.time(), board)


def _board() -> Board:
    seats = tuple(map(PublicSeat, _RECORD.players))
    digest = fingerprint(_RECORD.salt or "", _RECORD.deck)
    board = Board(_NO_TABLE, "Test", PrivateChats(), Phase.PLAYING, Options(), seats)
    return replace(board, fingerprint=digest, badge="🩺")
