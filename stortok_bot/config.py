"""The host's settings, from the environment and from `.env` in the working folder."""

import json
import os
import re
from collections.abc import Iterator
from difflib import get_close_matches
from io import StringIO
from pathlib import Path
from typing import Annotated, Any, Final, Literal
from urllib.parse import urlsplit

from dotenv.main import resolve_variables
from dotenv.parser import Binding, parse_stream
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from stortok_bot.errors import UserError

TOKEN_ADVICE: Final = (
    "get one from @BotFather in Telegram with /newbot, and put TELEGRAM_BOT_TOKEN=<token> in .env"
)
_DOT_ENV: Final = Path(".env")
_QUOTES: Final = tuple("\"'“”‘’")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, extra="ignore")

    telegram_bot_token: SecretStr | None = None
    telegram_api_url: str = "https://api.telegram.org"
    database_url: str = "sqlite:///stortok.db"
    webhook_url: str | None = None
    webhook_secret: SecretStr | None = None
    port: Annotated[int, Field(ge=1, le=65535)] | None = None
    metrics_token: SecretStr | None = None
    stortok_rate_scale: Annotated[float, Field(ge=0, allow_inf_nan=False)] = 1
    stortok_pictures: bool = True
    stortok_allowed: Annotated[frozenset[int] | None, NoDecode] = None  # None for everyone
    https_proxy: SecretStr | None = None
    http_proxy: SecretStr | None = None
    all_proxy: SecretStr | None = None
    no_proxy: str = ""
    ssl_cert_file: str | None = None
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"] = "INFO"

    @field_validator("*", mode="before")
    @classmethod
    def _trim(cls, value: Any) -> Any:
        return value.strip() if isinstance(value, str) else value

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, value: Any) -> Any:
        return value.upper() if isinstance(value, str) else value

    @field_validator("stortok_allowed", mode="before")
    @classmethod
    def _ids(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        # Ids are often copied from a page that shows a typographic minus.
        ids = re.findall(r"[^,;\s]+", re.sub("[−–]", "-", value))
        if not ids or not all(re.fullmatch(r"-?[0-9]{1,19}", word) for word in ids):
            raise ValueError("must be user ids and group ids, as in 1234567,-1001234567890")
        return frozenset(map(int, ids))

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
    given = {name.lower(): value for name, value in os.environ.items() if value}
    for name in sorted(given.keys() & Settings.model_fields.keys() - {"no_proxy"}):
        if given[name].strip().startswith(_QUOTES) or re.search(r"\s#", given[name]):
            raise UserError(
                f"{name.upper()} has quotes or a # comment in its value; remove them, since "
                "`docker run --env-file` and hosts' dashboards pass them on as they stand"
            )
    in_file: dict[str, Any] = {name.lower(): value for name, value in _read_dot_env().items()}
    from_file = in_file.keys() & Settings.model_fields.keys() - given.keys()
    try:
        return Settings(**{name: in_file[name] for name in from_file if in_file[name]})
    except ValidationError as error:
        # Never quote the value: it may be a secret.
        first = error.errors()[0]
        cause = first["msg"].removeprefix("Value error, ")
        raise UserError(f"{str(first['loc'][0]).upper()}: {cause}") from None


def misspelling_warnings() -> Iterator[str]:
    """A misspelt setting is ignored, and so leaves the right one at its default."""
    known = [name.upper() for name in Settings.model_fields]
    in_file = set(_read_dot_env())
    for name in sorted(in_file | set(os.environ)):
        if name.upper() in (*known, "POSTGRES_PASSWORD"):  # the latter is compose.yaml's
            continue
        # The rest of the environment is mostly other programs', so it must come closer.
        is_ours = name in in_file or name.upper().startswith("STORTOK")
        if not is_ours and name.upper().endswith(tuple(f"_{each}" for each in known)):
            continue  # as in NIX_SSL_CERT_FILE
        meant = get_close_matches(name.upper(), known, n=1, cutoff=0.6 if is_ours else 0.85)
        if meant or is_ours:
            guess = f"; did you mean {meant[0]}?" if meant else ""
            yield f"{name} is no setting of Stortok, and is ignored{guess}"


def _read_dot_env() -> dict[str, str | None]:
    try:
        data = _DOT_ENV.read_bytes() if _DOT_ENV.is_file() else b""
        lines = list(parse_stream(StringIO(data.decode(json.detect_encoding(data)), newline=None)))
    except UnicodeError:
        raise UserError(".env is not UTF-8 text; save it as UTF-8") from None
    except OSError as error:
        raise UserError(f"cannot read .env: {error.strerror}") from None
    for line in filter(_is_broken, lines):
        text = line.original.string  # it begins with the blank lines before it
        number = line.original.line + text.removesuffix(text.lstrip()).count("\n")
        raise UserError(
            f"line {number} of .env cannot be read; write NAME=value, with any quotes in pairs"
        )
    return dict(resolve_variables(((key, value) for key, value, *_ in lines if key), override=True))


def _is_broken(line: Binding) -> bool:
    """python-dotenv skips what it cannot parse, and lets an open quote swallow later lines."""
    if line.key is None or line.value is None:
        return line.key is not None or line.error
    is_ours = line.key.lower() in Settings.model_fields
    return is_ours and ("\n" in line.value or line.value.endswith(_QUOTES))
