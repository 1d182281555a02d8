"""/settings in a group."""

from stortok_bot.locales import LANGUAGES
from stortok_bot.model.people import Group
from stortok_bot.service.commands.base.context import Context
from stortok_bot.service.outbox.posting import show_board


def change(ctx: Context, group: Group) -> None:
    """A button says `name=value`."""
    name, _, value = ctx.intent.argument.partition("=")
    language = (value if name == "language" else None) if ctx.tap else ctx.arguments.language
    if language is not None and language in LANGUAGES:
        group.language = language
        for table in ctx.work.load_all(ctx.work.tx.tables.unsettled_in(group.id)):
            show_board(ctx.work, table)
