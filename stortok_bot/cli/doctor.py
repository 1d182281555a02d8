"""`stortok doctor`: checks a set-up, changes nothing, and says how to mend what is wrong."""

import asyncio
import sys
from collections.abc import Iterator
from typing import Literal, NamedTuple

from stortok_bot.chat.api import Json
from stortok_bot.chat.bot_info import inquire
from stortok_bot.cli.wiped_disks import disk_warning
from stortok_bot.config import Settings, load_settings
from stortok_bot.errors import UserError
from stortok_bot.store.connecting import one_transaction, sqlite_path
from stortok_bot.store.migrating import is_current


class Finding(NamedTuple):
    verdict: Literal["ok", "note", "FAIL"]
    subject: str
    text: str


def run() -> int:
    settings = load_settings()
    findings = [*_check_telegram(settings), *_check_database(settings.database_url)]
    for verdict, subject, text in findings:
        print(f"{verdict:<5} {subject}: {text}")
    failed = [finding.subject for finding in findings if finding.verdict == "FAIL"]
    sys.stdout.flush()
    if failed:
        raise UserError(f"mend the {' and the '.join(failed)}, as said above")
    return 0


def _check_telegram(settings: Settings) -> Iterator[Finding]:
    try:
        me, hook = asyncio.run(inquire(settings.telegram_api_url, settings.token()))
    except UserError as error:
        yield Finding("FAIL", "token", str(error))
        return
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


def _check_database(database_url: str) -> Iterator[Finding]:
    try:
        path = sqlite_path(database_url)
        if warning := disk_warning(database_url):
            yield Finding("note", "disk", warning)
        if path is not None and not path.exists():
            if not path.parent.is_dir():
                raise UserError(
                    f"there is no folder {path.parent}; create it, or mend DATABASE_URL"
                )
            yield Finding("note", "database", "there is none yet; `stortok migrate` creates it")
            return
        with one_transaction(database_url, writing=False) as connection:
            current = is_current(connection)
    except UserError as error:
        yield Finding("FAIL", "database", str(error))
        return
    yield Finding("ok", "database", "it opens")
    if current:
        yield Finding("ok", "migrations", "up to date")
    else:
        yield Finding("note", "migrations", "some are due; `stortok migrate` applies them")
