"""What Telegram knows of this bot, for `stortok doctor`."""

from telegram.error import TelegramError

from stortok_bot.chat.api import Api, Json
from stortok_bot.errors import UserError


async def inquire(url: str, token: str) -> tuple[Json, Json]:
    """The bot's account, and its webhook."""
    api = Api(url, token)
    try:
        await api.introduce()
        return api.me, await api.call("getWebhookInfo")
    except TelegramError as error:
        raise UserError(
            f"cannot reach Telegram ({error}); check the network and TELEGRAM_API_URL"
        ) from None
    finally:
        await api.close()
