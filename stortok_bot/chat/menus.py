"""The command menus and the bot's description, in every language."""

import logging
from functools import partial
from typing import Any

from telegram.error import TelegramError

from stortok_bot.chat.api import Api, Json
from stortok_bot.chat.retries import Sleep, insist
from stortok_bot.locales import DEFAULT_LANGUAGE, LANGUAGES
from stortok_bot.service.commands.start import described
from stortok_bot.views.start import GROUP_MENU, PRIVATE_MENU, description
from stortok_bot.views.translator import translator

log = logging.getLogger(__name__)


async def register_menus(api: Api, sleep: Sleep) -> None:
    async def call(method: str, language: str, **params: object) -> Any:
        params["language_code"] = None if language == DEFAULT_LANGUAGE else language
        return await insist(partial(api.call, method, params), sleep)

    try:
        for language in LANGUAGES:
            for scope, private in (("all_private_chats", True), ("all_group_chats", False)):
                commands = _commands(language, private=private)
                await call("setMyCommands", language, commands=commands, scope={"type": scope})
        now = {each: (await call("getMyDescription", each))["description"] for each in LANGUAGES}
        for language in _undescribed(now):
            await call("setMyDescription", language, description=description(translator(language)))
    except TelegramError as error:
        log.warning("Telegram refused the bot's menus or description: %s", error)


def _commands(language: str, *, private: bool) -> list[Json]:
    _, texts = translator(language), described()
    names = PRIVATE_MENU if private else GROUP_MENU
    return [{"command": name, "description": _(texts[name])} for name in names]


def _undescribed(descriptions: dict[str, str]) -> list[str]:
    """The host's own description stays, and no translation of ours may hide it."""
    if descriptions[DEFAULT_LANGUAGE] not in ("", description(translator(DEFAULT_LANGUAGE))):
        return []
    return [language for language, text in descriptions.items() if not text]
