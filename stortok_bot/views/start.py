"""The first things that the bot says: its greeting and its help."""

from stortok_bot.views import buttons
from stortok_bot.views.message import Button, Link, Row, lines, paragraphs
from stortok_bot.views.notice import Notice, phrase
from stortok_bot.views.translator import Translator, later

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
        return [
            buttons.row(_, None, buttons.LEARN),
            buttons.row(_, None, buttons.PRACTISE._replace(primary=False)),
            buttons.row(_, None, buttons.INVITE),
            [Button(_("Add me to a group"), Link("startgroup=invite"))],
            buttons.row(_, None, buttons.RULES, buttons.SETTINGS),
        ]


def description(_: Translator) -> str:
    return _("Stortok, the Swedish card game with two trumps, no winner and one loser.")


def help_text(_: Translator, commands: dict[str, str], *, private: bool) -> str:
    if private:
        start = _(
            "/new starts a game against computers, as in <code>/new hard 4 players</code>. To play "
            "with friends, /invite gives you a link to send them, or add me to a group."
        )
    else:
        start = _(
            "/new opens a table for 2 to 5. It can name the time for a turn, the rules and a "
            "match: <code>/new 10m traditional 3 games</code>."
        )
    moving = _(
        "On your turn, tap a card in our private chat, or just type it: “qh”, “my lowest trump”, "
        "“take”."
    )
    listed = lines(*(f"/{name} – {_(text)}" for name, text in commands.items()))
    return paragraphs(start, moving, f"<blockquote expandable>{listed}</blockquote>")


def help_rows(_: Translator, *, private: bool) -> list[Row]:
    if private:
        rows = [
            [buttons.LEARN],
            [buttons.PRACTISE, buttons.INVITE],
            [buttons.GAMES, buttons.STATS],
            [buttons.RULES, buttons.SETTINGS],
        ]
    else:
        rows = [[buttons.NEW, buttons.RULES], [buttons.STATS, buttons.SETTINGS]]
    return [buttons.row(_, None, *actions) for actions in rows]
