"""Buttons that stand on more than one kind of message."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import Final, NamedTuple

from engine.cards import TAKE, Move
from engine.rules import tier_of
from engine.view import PublicView
from stortok_bot.model.intents import MOVE, Intent
from stortok_bot.views.message import Button, Link, Row, Style, button, in_rows
from stortok_bot.views.translator import Translator

_CARDS_IN_A_ROW: Final = 5
_DISMISS: Final = "dismiss"


class Action(NamedTuple):
    """A button that stands for a command."""

    verb: str
    label: str
    primary: bool = False

    # Every message of a move repeats these, and an action lives for ever anyway.
    @lru_cache(maxsize=1024)  # noqa: B019
    def button(self, _: Translator, table_id: int | None = None, argument: str = "") -> Button:
        style: Style = "primary" if self.primary else None
        return button(_(self.label), self.verb, table_id, argument, style=style)


BACK = Action("back", "I'm back", primary=True)
CALL_OFF = Action("calloff", "Cancel game")
CANCEL = Action("cancel", "Cancel game")
DAILY = Action("daily", "Deal of the day")
DEAL = Action("deal", "Deal")
EXPORT = Action("export", "Game record")
FORGET = Action("forget", "Erase my data")
GAMES = Action("games", "My games")
HAND = Action("hand", "My hand")
HELP = Action("help", "Help")
HINT = Action("hint", "Hint")
HISTORY = Action("history", "History")
INVITE = Action("invite", "Play with friends")
JOIN = Action("join", "Join", primary=True)
LEARN = Action("learn", "Learn in 3 minutes", primary=True)
LEAVE = Action("leave", "Leave")
MEMORY = Action("memory", "Card memory")
MENU = Action("menu", "More…")
MORE_TIME = Action("moretime", "More time")
NEW = Action("new", "New game", primary=True)
NUDGE = Action("nudge", "Nudge")
PAUSE = Action("pause", "Pause")
PRACTISE = Action("practise", "Practice game", primary=True)
REMATCH = Action("rematch", "Rematch", primary=True)
RESIGN = Action("resign", "Resign")
RESUME = Action("resume", "Resume", primary=True)
REVIEW = Action("review", "Review my game")
RULES = Action("rules", "Rules")
SETTINGS = Action("settings", "Settings")
STATS = Action("stats", "Standings")
TABLE = Action("table", "Show the table")
WATCH = Action("watch", "Tell me about the next game")
UNDO = Action("undo", "Undo my move")


BY_VERB: Final = {each.verb: each for each in globals().values() if isinstance(each, Action)}


def row(_: Translator, table_id: int | None, *actions: Action) -> list[Button]:
    return [action.button(_, table_id) for action in actions]


def yes_or_no(_: Translator, label: str, verb: str, table_id: int | None, user_id: int) -> Row:
    """The buttons name the user who was asked, and work for nobody else."""
    yes = button(label, verb, table_id, user_id, style="danger")
    return [yes, button(_("No"), _DISMISS, table_id, user_id)]


def yes_and_no_in(rows: Sequence[Row]) -> tuple[Intent, Intent] | None:
    """What the buttons of `yes_or_no` do, if they are among these."""
    for pair in rows:
        match [each.action for each in pair]:
            case [Intent() as yes, Intent() as no] if no.verb == _DISMISS:
                return yes, no
    return None


@cache
def private_chat(_: Translator) -> Button:
    return Button(_("Private chat"), Link("start=hand"))


def move_rows(_: Translator, table_id: int, public: PublicView, moves: Sequence[Move]) -> list[Row]:
    """Cards weakest first, trumps in colour, and Take on a row of its own against slips."""

    def intent(move: Move) -> Intent:
        return Intent(MOVE, table_id, public.moves_made, move)

    offered = [
        Button(_.card(card), intent(card), "primary" if tier_of(card, public.trump) else None)
        for card in moves
        if card != TAKE
    ]
    runs = [offered]
    if len(offered) > _CARDS_IN_A_ROW:  # then the trumps start a row of their own
        runs = [list(run) for _style, run in groupby(offered, lambda each: each.style)]
    rows = [row for run in runs for row in in_rows(run, _CARDS_IN_A_ROW)]
    if TAKE in moves:
        rows.append([Button(_("✋ Take"), intent(TAKE))])
    return rows
