"""Where updates arrive, by polling or by webhook. They may be confirmed once `receive` returns."""

import asyncio
import logging
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Final

from telegram.error import BadRequest, Forbidden, TelegramError

from stortok_bot import metrics
from stortok_bot.chat.api import Api, Json
from stortok_bot.chat.updates import read_update
from stortok_bot.model.requests import Report, Request, Tap
from stortok_bot.service.jobs.runner import Runner
from stortok_bot.service.requests import entry
from stortok_bot.service.requests.entry import TapAnswer
from stortok_bot.service.requests.throttle import Throttle
from stortok_bot.service.unit_of_work import Search
from stortok_bot.views.hint import HintToFind
from stortok_bot.views.message import plain
from stortok_bot.views.translator import translator

log = logging.getLogger(__name__)

_SECONDS_TO_ASK_FOR_RIGHTS: Final = 2


class Inbox:
    def __init__(self, api: Api, runner: Runner, throttle: Throttle | None) -> None:
        self._api = api
        self._runner = runner
        self._throttle = throttle
        self.answering: set[asyncio.Task[None]] = set()

    async def receive(self, updates: Sequence[Json]) -> None:
        """Commit the updates, in order. A database outage is waited out."""
        arrived = time.perf_counter()
        requests = [self._read(update) for update in updates]
        if any(map(_needs_rights, requests)):
            requests = await asyncio.gather(*map(self._with_rights, requests))
        await asyncio.gather(
            *(
                self._serve(update, request, arrived)
                for update, request in zip(updates, requests, strict=True)
            )
        )

    async def finish(self) -> None:
        """Give the last taps a moment to be answered."""
        if self.answering:
            for task in (await asyncio.wait(self.answering, timeout=1))[1]:
                task.cancel()

    def _read(self, update: Json) -> Request | None:
        try:
            return read_update(update, self._api.me)
        except Exception as error:  # PTB raises whatever a malformed field leads to
            metrics.FAILED_UPDATES.inc()
            log.error("An update cannot be read (%s) and is set aside", type(error).__name__)
            return None

    async def _with_rights(self, request: Request | None) -> Request | None:
        if request and (sender := request.origin.sender) and _needs_rights(request):
            with suppress(TelegramError):
                admin = await self._is_admin(request.origin.chat_id, sender.id)
                return replace(request, origin=replace(request.origin, admin=admin))
        return request

    async def _is_admin(self, chat_id: int, user_id: int) -> bool:
        ask = partial(self._api.call, seconds=_SECONDS_TO_ASK_FOR_RIGHTS)
        try:
            member = await ask("getChatMember", {"chat_id": chat_id, "user_id": user_id})
        except (BadRequest, Forbidden):  # it is only promised to a bot that is an admin itself
            admins = await ask("getChatAdministrators", {"chat_id": chat_id})
            return any(admin["user"]["id"] == user_id for admin in admins)
        return member["status"] in ("creator", "administrator")

    async def _serve(self, update: Json, request: Request | None, arrived: float) -> None:
        answer = await self._enter(request) if request else TapAnswer()
        metrics.UPDATE_LATENCY.observe(time.perf_counter() - arrived)
        tap = update.get("callback_query")
        if isinstance(tap, dict) and "id" in tap:
            task = asyncio.create_task(self._answer(tap["id"], answer, request))
            self.answering.add(task)
            task.add_done_callback(self.answering.discard)

    async def _enter(self, request: Request) -> TapAnswer:
        try:
            return await self._runner.run(
                partial(entry.enter, request=request, throttle=self._throttle)
            )
        except Exception:
            metrics.FAILED_UPDATES.inc()
            log.exception("Update %s failed and is set aside", request.origin.update_id)
        with suppress(Exception):  # whatever failed may fail again, and is logged already
            return await self._runner.run(partial(entry.give_up, request=request))
        return TapAnswer()

    async def _answer(self, tap_id: str, answer: TapAnswer, request: Request | None) -> None:
        if isinstance(answer.popup, HintToFind):
            assert isinstance(request, Tap) and request.origin.sender
            search = Search(request.intent.table_id or 0, answer.popup.view)
            hint = await self._runner.hint_for_popup(search, request.origin.sender.id)
            answer = replace(answer, popup=hint)
        params: Json = {"callback_query_id": tap_id}
        if answer.opens_private_chat:
            params["url"] = self._api.link("start=hand")
        elif answer.popup is not None:
            params["text"] = plain(answer.popup.words(translator(answer.language), None))
            params["show_alert"] = not answer.popup.fades
        try:
            await self._api.call("answerCallbackQuery", params)
        except TelegramError as error:
            # The tap has counted, and Telegram takes no late answer.
            log.debug("A tap went unanswered: %s", error)


def _needs_rights(request: Request | None) -> bool:
    if request is None or isinstance(request, Report) or request.origin.private:
        return False
    return entry.needs_rights(request)
