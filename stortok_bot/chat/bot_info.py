"""What Telegram knows of this bot, for `stortok doctor`."""

from telegram.error import TelegramError

from stortok_bot.chat.api import Api, Json
from stortok_bot.config import Settings
from stortok_bot.errors import UserError


class UnreachableError(UserError):
    """The network is at fault, and not the token."""


async def inquire(settings: Settings) -> tuple[Json, Json]:
    """The bot's account, and its webhook."""
    settings.token()
    try:
        api = Api(settings)
    except UserError as error:
        raise UnreachableError(str(error)) from None
    try:
        await api.introduce()
        return api.me, await api.call("getWebhookInfo")
    except TelegramError as error:
        raise UnreachableError(
            f"cannot reach Telegram ({error}); check the network, HTTPS_PROXY and TELEGRAM_API_URL"
        ) from None
    finally:
        await api.close()
