"""The Bot API methods about the bot itself, its updates, taps and chats."""

import re

from stortok_bot.sandbox.errors import Json, bad_request, conflict
from stortok_bot.sandbox.groups import Group
from stortok_bot.sandbox.markup import utf16_length
from stortok_bot.sandbox.params import integer, nested, string
from stortok_bot.sandbox.taps import Answer
from stortok_bot.sandbox.webhook import Webhook
from stortok_bot.sandbox.world import World

MAX_ANSWER = 200
_COMMAND = re.compile(r"[a-z0-9_]{1,32}")


class Profile:
    """What the bot has said about itself. The default language is ""."""

    def __init__(self) -> None:
        self.commands: dict[tuple[str, str], dict[str, str]] = {}
        self.descriptions: dict[str, str] = {}

    def menu(self, scope: str, language: str = "") -> dict[str, str]:
        """Commands and their descriptions, falling back as a client does."""
        keys = [(each, code) for each in (scope, "default") for code in (language, "")]
        return next((self.commands[key] for key in keys if self.commands.get(key)), {})


class BotMethods:
    def __init__(self, world: World, webhook: Webhook, profile: Profile) -> None:
        self._world = world
        self._webhook = webhook
        self._profile = profile

    def get_me(self, params: Json) -> Json:
        return self._world.bot.as_json() | {
            "can_join_groups": True,
            "can_read_all_group_messages": False,  # privacy mode, as BotFather sets it
            "supports_inline_queries": False,
        }

    async def get_updates(self, params: Json) -> list[Json]:
        if self._webhook.url:
            raise conflict(
                "can't use getUpdates method while webhook is active; "
                "use deleteWebhook to delete the webhook first"
            )
        self._set_allowed(params)
        limit = min(max(integer(params, "limit", 100), 1), 100)
        offset, timeout = integer(params, "offset"), integer(params, "timeout")
        return await self._world.updates.poll(offset, limit, timeout)

    def set_webhook(self, params: Json) -> bool:
        if not (url := string(params, "url")):
            return self.delete_webhook(params)
        connections = min(max(integer(params, "max_connections", 40), 1), 100)
        self._webhook.set(url, string(params, "secret_token"), connections)
        self._set_allowed(params)
        return self._drop_pending_if_asked(params)

    def delete_webhook(self, params: Json) -> bool:
        self._webhook.delete()
        return self._drop_pending_if_asked(params)

    def get_webhook_info(self, params: Json) -> Json:
        return self._webhook.info()

    def set_my_commands(self, params: Json) -> bool:
        commands = params.get("commands", [])
        if not isinstance(commands, list) or not all(isinstance(each, dict) for each in commands):
            raise bad_request("can't parse commands JSON object")
        menu = {string(each, "command"): string(each, "description") for each in commands}
        if len(menu) > 100:
            raise bad_request("BOT_COMMANDS_TOO_MUCH")
        if not all(map(_COMMAND.fullmatch, menu)):
            raise bad_request("BOT_COMMAND_INVALID")
        if not all(0 < len(description) <= 256 for description in menu.values()):
            raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
        scope = string(nested(params, "scope"), "type") or "default"
        self._profile.commands[scope, _language(params)] = menu
        return True

    def get_my_commands(self, params: Json) -> list[Json]:
        scope = string(nested(params, "scope"), "type") or "default"
        menu = self._profile.commands.get((scope, _language(params)), {})
        return [{"command": name, "description": text} for name, text in menu.items()]

    def get_my_description(self, params: Json) -> Json:
        return {"description": self._profile.descriptions.get(_language(params), "")}

    def set_my_description(self, params: Json) -> bool:
        text = _at_most(512, string(params, "description"), "BOT_DESC_INVALID")
        self._profile.descriptions[_language(params)] = text
        return True

    def answer_callback_query(self, params: Json) -> bool:
        text = _at_most(MAX_ANSWER, string(params, "text"), "MESSAGE_TOO_LONG")
        url = string(params, "url")
        if url and not self._world.start_payload(url):
            raise bad_request("URL_INVALID")
        answer = Answer(text, bool(params.get("show_alert")), url or None)
        self._world.taps.answer(string(params, "callback_query_id"), answer)
        return True

    def get_chat_member(self, params: Json) -> Json:
        chat = self._world.chat(params)
        chat.check_read()
        account = self._world.accounts.get(integer(params, "user_id"))
        if account is None:
            raise bad_request("member not found")
        if isinstance(chat, Group) and chat.hides_members and not chat.bot_moderates:
            raise bad_request("CHAT_ADMIN_REQUIRED")
        return chat.member_json(account)

    def get_chat_administrators(self, params: Json) -> list[Json]:
        chat = self._world.chat(params)
        chat.check_read()
        if not isinstance(chat, Group):
            raise bad_request("there are no administrators in the private chat")
        return [chat.member_json(each) for each in chat.statuses if chat.is_admin(each)]

    def _set_allowed(self, params: Json) -> None:
        if isinstance(params.get("allowed_updates"), list):
            self._world.updates.allowed = params["allowed_updates"]

    def _drop_pending_if_asked(self, params: Json) -> bool:
        if params.get("drop_pending_updates"):
            self._world.updates.confirm(*self._world.updates.pending())
        return True


def _language(params: Json) -> str:
    code = string(params, "language_code")
    if not re.fullmatch(r"(?:[a-z]{2})?", code):
        raise bad_request("invalid language code specified")
    return code


def _at_most(limit: int, text: str, refusal: str) -> str:
    if utf16_length(text) > limit:
        raise bad_request(refusal)
    return text
