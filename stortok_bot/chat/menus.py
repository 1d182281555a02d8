"""The command menus and the bot's description, in every language."""

import logging
from collections.abc import Iterator
from functools import partial

from telegram.error import TelegramError

from stortok_bot.chat.api import Api, Json
from stortok_bot.chat.retries import Sleep, insist
from stortok_bot.locales import DEFAULT_LANGUAGE, LANGUAGES
from stortok_bot.service.commands.base.registry import menu
from stortok_bot.views.start import description
from stortok_bot.views.translator import translator

log = logging.getLogger(__name__)


async def register_menus(api: Api, sleep: Sleep) -> None:
    for method, params in _calls():
        try:
            await insist(partial(api.call, method, params), sleep)
        except TelegramError as error:
            log.warning("Telegram refused %s: %s", method, error)


def _calls() -> Iterator[tuple[str, Json]]:
    readers = {
        language: {"language_code": None if language == DEFAULT_LANGUAGE else language}
        for language in LANGUAGES
    }
    for language, reader in readers.items():
        for scope, private in (("all_private_chats", True), ("all_group_chats", False)):
            _, listed = translator(language), menu(private=private)
            commands = [{"command": name, "description": _(text)} for name, text in listed.items()]
            yield "setMyCommands", {"commands": commands, "scope": {"type": scope}, **reader}
    for language, reader in readers.items():
        yield "setMyDescription", {"description": description(translator(language)), **reader}
