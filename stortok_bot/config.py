"""The host's settings, from the environment and from `.env` in the working folder."""

import codecs
import re
from pathlib import Path
from typing import Annotated, Any, Final, Literal
from urllib.parse import urlsplit

from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from stortok_bot.errors import UserError

TOKEN_ADVICE: Final = (
    "get one from @BotFather in Telegram with /newbot, and put TELEGRAM_BOT_TOKEN=<token> in .env"
)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, extra="ignore")

    telegram_bot_token: SecretStr | None = None
    telegram_api_url: str = "https://api.telegram.org"
    database_url: str = "sqlite:///stortok.db"
    webhook_url: str | None = None
    webhook_secret: SecretStr | None = None
    port: Annotated[int, Field(ge=1, le=65535)] | None = None
    stortok_rate_scale: Annotated[float, Field(ge=0, allow_inf_nan=False)] = 1
    stortok_pictures: bool = True
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"] = "INFO"

    @field_validator("*", mode="before")
    @classmethod
    def _trim(cls, value: Any) -> Any:
        return value.strip() if isinstance(value, str) else value

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, value: Any) -> Any:
        return value.upper() if isinstance(value, str) else value

    @field_validator("telegram_api_url", "webhook_url")
    @classmethod
    def _web_address(cls, value: str | None) -> str | None:
        if value is not None:
            parts = urlsplit(value)
            if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
                raise ValueError("must be an address that starts with https:// or http://")
        return value

    def token(self) -> str:
        if self.telegram_bot_token is None:
            raise UserError(f"TELEGRAM_BOT_TOKEN is not set; {TOKEN_ADVICE}")
        token = self.telegram_bot_token.get_secret_value()
        if not re.fullmatch(r"[A-Za-z0-9_:-]+", token):
            raise UserError(f"TELEGRAM_BOT_TOKEN does not look like a token; {TOKEN_ADVICE}")
        return token

    def secret(self) -> str:
        """The webhook's secret, once everything that a webhook needs is there."""
        secret = self.webhook_secret.get_secret_value() if self.webhook_secret else ""
        if not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret):
            raise UserError(
                "WEBHOOK_URL needs a WEBHOOK_SECRET of 1 to 256 letters, digits, _ and -"
            )
        if self.port is None:
            raise UserError("WEBHOOK_URL needs a PORT to listen on")
        return secret


def load_settings() -> Settings:
    file = Path(".env")
    try:
        # Windows editors and shells add a byte-order mark, or write UTF-16.
        wide = file.is_file() and file.read_bytes()[:2] in (codecs.BOM_LE, codecs.BOM_BE)
        return Settings(_env_file=file, _env_file_encoding="utf-16" if wide else "utf-8-sig")
    except ValidationError as error:
        # Never quote the value: it may be a secret.
        first = error.errors()[0]
        cause = first["msg"].removeprefix("Value error, ")
        raise UserError(f"{str(first['loc'][0]).upper()}: {cause}") from None
    except UnicodeError:
        raise UserError(".env is not UTF-8 text; save it as UTF-8") from None
    except OSError as error:
        raise UserError(f"cannot read .env: {error.strerror}") from None
