"""The first things that the bot says: its greeting and its help."""

from typing import Final

from stortok_bot.views import buttons
from stortok_bot.views.layout import folded, lines, paragraphs
from stortok_bot.views.message import Button, Link, Row
from stortok_bot.views.notice import Notice, phrase
from stortok_bot.views.translator import Translator, later

# Telegram's menus. Any other command works too, and /help lists it.
_IN_BOTH_MENUS: Final = ("daily", "stats", "rules", "settings", "help")
PRIVATE_MENU: Final = ("new", "invite", "hand", "games", "learn", *_IN_BOTH_MENUS)
GROUP_MENU: Final = ("new", "join", "hand", "table", "nudge", *_IN_BOTH_MENUS)

_NEEDED_IN_PRIVATE: Final = ("learn", "new", "invite", "rules")
_NEEDED_IN_A_GROUP: Final = ("new", "join", "stats", "rules")
_NEEDED_IN_A_GAME: Final = ("hand", "rules", "history", "resign")

HELLO = phrase(
    "hello",
    "Hello! I deal <b>Stortok</b>, a Swedish card game for 2 to 5 with no winner, only a loser."
    "\nPlay in minutes or over days: your cards come in private, the table stays here.",
    buttons.NEW,
    buttons.RULES,
)


class Welcome(Notice, name="welcome"):
    text = later(
        "Hello! I deal <b>Stortok</b>, a Swedish card game with no winner, only a loser.\n"
        "Learn it in a few minutes against the computer, or invite your friends: a link is enough."
    )

    def rows(self, _: Translator, table_id: int | None) -> list[Row]:
        to_a_group = Button(_("Add me to a group"), Link("startgroup=invite"))
        return [
            buttons.row(_, None, buttons.LEARN),
            buttons.row(_, None, buttons.PRACTISE._replace(primary=False), buttons.DAILY),
            [buttons.INVITE.button(_), to_a_group],
            buttons.row(_, None, buttons.RULES, buttons.SETTINGS),
        ]


def description(_: Translator) -> str:
    return _("Stortok, the Swedish card game with two trumps, no winner and one loser.")


def help_text(_: Translator, commands: dict[str, str], *, private: bool, playing: bool) -> str:
    """`commands` holds every command's line. A few of them come first, and the rest are folded."""
    moving = _(
        "On your turn, tap a card in our private chat, or just type it: “qh”, “my lowest trump”, "
        "“take”."
    )
    if private:
        options = _("/new takes options, as in <code>/new hard 4 players</code>.")
    else:
        options = _("/new takes options, as in <code>/new 10m traditional 3 games</code>.")
    first = _NEEDED_IN_A_GAME if playing else _NEEDED_IN_PRIVATE if private else _NEEDED_IN_A_GROUP
    line = {name: f"/{name} – {_(text)}" for name, text in commands.items()}
    return paragraphs(
        moving if playing else None,
        lines(*(line[name] for name in first)),
        folded(
            _("<b>All other commands</b>"),
            *(text for name, text in line.items() if name not in first),
            options,
            None if playing else moving,
        ),
    )


def help_rows(_: Translator, *, private: bool, playing: bool) -> list[Row]:
    if playing:
        return [buttons.row(_, None, buttons.HAND, buttons.RULES)]
    if private:
        practise = buttons.PRACTISE._replace(primary=False)
        return [buttons.row(_, None, buttons.LEARN), buttons.row(_, None, practise, buttons.INVITE)]
    return [buttons.row(_, None, buttons.NEW, buttons.RULES)]
