"""`stortok doctor`: checks a set-up, changes nothing, and says how to mend what is wrong."""

import asyncio
from collections.abc import Generator, Iterator
from typing import Final, Literal, NamedTuple
from urllib.parse import urlsplit

from stortok_bot.chat.api import Json
from stortok_bot.chat.bot_info import UnreachableError, inquire
from stortok_bot.chat.trial import try_sending
from stortok_bot.cli.disks import check_disk_lasts
from stortok_bot.cli.moments import moment_and_age
from stortok_bot.config import Settings, load_settings, misspelling_warnings
from stortok_bot.errors import UserError
from stortok_bot.store.connecting import database_name, one_transaction, sqlite_path
from stortok_bot.store.integrity import check_integrity, has_room, is_read_only
from stortok_bot.store.journal import first_bot_id
from stortok_bot.store.migrating import is_current
from stortok_bot.store.sqlite_file import is_private

_WEBHOOK_PORTS: Final = (443, 80, 88, 8443)


class Finding(NamedTuple):
    verdict: Literal["ok", "note", "FAIL"]
    subject: str
    text: str


def run(send_to: int | None) -> int:
    settings = load_settings()
    findings = list(map(_printed, _check(settings)))
    if send_to is not None and ("ok", "token") in (finding[:2] for finding in findings):
        findings += asyncio.run(_check_sending(settings, send_to))
    failed = dict.fromkeys(finding.subject for finding in findings if finding.verdict == "FAIL")
    if failed:
        raise UserError(f"mend the {' and the '.join(failed)}, as said above")
    return 0


def _printed(finding: Finding) -> Finding:
    print(f"{finding.verdict:<5} {finding.subject}: {finding.text}", flush=True)
    return finding


async def _check_sending(settings: Settings, chat_id: int) -> list[Finding]:
    findings = []
    async for name, failure, is_needed in try_sending(settings, chat_id):
        if failure is None:
            finding = Finding("ok", "sending", name)
        else:
            finding = Finding("FAIL" if is_needed else "note", "sending", f"{name}: {failure}")
        findings.append(_printed(finding))
    if all(finding.verdict == "FAIL" for finding in findings):
        text = "press Start in the bot's chat, or add it to the group; /id there gives the id"
        _printed(Finding("note", "sending", text))
    return findings


def _check(settings: Settings) -> Iterator[Finding]:
    for warning in misspelling_warnings():
        yield Finding("note", "settings", warning)
    bot_id = yield from _check_telegram(settings)
    yield from _check_webhook_address(settings)
    yield from _check_database(settings, bot_id)


def _check_telegram(settings: Settings) -> Generator[Finding, None, int | None]:
    """Returns the bot's id, if Telegram tells it."""
    try:
        me, hook = asyncio.run(inquire(settings))
    except UserError as error:
        yield Finding(
            "FAIL", "connection" if isinstance(error, UnreachableError) else "token", str(error)
        )
        return None
    yield Finding("ok", "token", f"the bot is @{me['username']}")
    if me.get("can_join_groups") is False:
        yield Finding("FAIL", "groups", "the bot may join none; send /setjoingroups to @BotFather")
    if me.get("can_read_all_group_messages"):
        yield Finding("ok", "privacy mode", "off, so the bot also reads plain moves in a group")
    else:
        yield Finding(
            "note",
            "privacy mode",
            "on, so in a group the bot reads only commands and replies; for plain moves too, send "
            "/setprivacy to @BotFather, choose Disable, and add the bot to the group again",
        )
    yield _check_webhook(settings, hook)
    if date := hook.get("last_error_date"):
        text = f"its last error was at {moment_and_age(date)}: {hook.get('last_error_message')}"
        yield Finding("note", "webhook", text)
    return int(me["id"])


def _check_webhook(settings: Settings, hook: Json) -> Finding:
    if settings.webhook_url is None:
        if hook.get("url"):
            text = "one is set, but WEBHOOK_URL is not; `stortok run` removes it, and polls"
            return Finding("note", "webhook", text)
        return Finding("ok", "webhook", "none, so the bot polls")
    try:
        settings.secret()
    except UserError as error:
        return Finding("FAIL", "webhook", str(error))
    if hook.get("url") != settings.webhook_url:
        return Finding("note", "webhook", "Telegram has not got WEBHOOK_URL; `stortok run` sets it")
    if hook.get("pending_update_count") and hook.get("last_error_message"):
        return Finding(
            "FAIL",
            "webhook",
            f"Telegram cannot deliver ({hook['last_error_message']}); check that the bot runs and "
            "that WEBHOOK_URL leads to PORT over HTTPS",
        )
    return Finding("ok", "webhook", "set, with no update held up")


def _check_webhook_address(settings: Settings) -> Iterator[Finding]:
    """Only warnings, since a Bot API server of the host's own takes any address."""
    if settings.webhook_url is None:
        return
    address = urlsplit(settings.webhook_url)
    if address.port not in (None, *_WEBHOOK_PORTS):
        ports = ", ".join(map(str, _WEBHOOK_PORTS))
        text = f"Telegram refuses port {address.port} in WEBHOOK_URL; use one of {ports}"
        yield Finding("note", "webhook", text)
    if address.scheme != "https":
        yield Finding("note", "webhook", "Telegram refuses a WEBHOOK_URL without https://")


def _check_database(settings: Settings, bot_id: int | None) -> Iterator[Finding]:
    try:
        name, path = database_name(settings.database_url), sqlite_path(settings.database_url)
    except UserError as error:
        yield Finding("FAIL", "database", str(error))
        return
    try:
        check_disk_lasts(settings.database_url)
    except UserError as error:
        yield Finding("FAIL", "disk", str(error))
    try:
        if path is not None and not path.exists():
            if not path.parent.is_dir():
                raise UserError(
                    f"there is no folder {path.parent}; create it, or mend DATABASE_URL"
                )
            yield Finding("note", "database", f"{name} is not there; `stortok migrate` creates it")
            return
        yield from _check_contents(settings.database_url, name, bot_id)
        if path is not None and not is_private(path):
            text = "others on this machine can read every hand; `stortok migrate` mends that"
            yield Finding("note", "permissions", text)
    except (UserError, OSError) as error:
        yield Finding("FAIL", "database", f"{name}: {error}")


def _check_contents(database_url: str, name: str, bot_id: int | None) -> Iterator[Finding]:
    with one_transaction(database_url, writing=False) as connection:
        current = is_current(connection)
        check_integrity(connection)
        if is_read_only(connection):
            raise UserError("it is read-only; the bot must be able to write to it")
        if not has_room(connection):
            raise UserError("its disk is full; free some space")
        maker_id = first_bot_id(connection) if current else None
    yield Finding("ok", "database", f"{name} opens, and is whole")
    if current:
        yield Finding("ok", "migrations", "up to date")
    else:
        yield Finding("note", "migrations", "some are due; `stortok migrate` applies them")
    if maker_id and bot_id and maker_id != bot_id:
        yield Finding(
            "note",
            "database",
            f"it was made by another bot (id {maker_id}), whose messages this one cannot edit; "
            "check TELEGRAM_BOT_TOKEN and DATABASE_URL",
        )
