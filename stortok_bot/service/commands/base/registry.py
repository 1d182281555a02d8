"""Declaring a command. Routing, Telegram's menus and /help are all made from the declarations."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, Flag, IntEnum, auto
from typing import Final, TypeAlias

from stortok_bot.service.commands.base.context import Context

Handler: TypeAlias = Callable[[Context], None]


class Where(Flag):
    GROUPS = auto()
    PRIVATE = auto()
    ANYWHERE = GROUPS | PRIVATE

    def includes(self, *, private: bool) -> bool:
        return (Where.PRIVATE if private else Where.GROUPS) in self


class Section(IntEnum):
    """The order of the menus."""

    START = auto()
    PLAY = auto()
    CLOCK = auto()
    END = auto()
    LOOK_BACK = auto()
    ABOUT = auto()


class Allowance(Enum):
    """How the throttle treats a command. Asking a lot must keep nobody from playing."""

    ORDINARY = auto()
    BOARD_EDIT = auto()  # in a group it costs a little even if it says nothing
    SEATING = auto()  # the same, but it may overdraw the sender's share of the group's messages
    FREE_IN_GROUP = auto()  # it answers in private, or the game bounds it
    MOVE = auto()  # it runs even for a throttled user, unanswered, so that a legal move counts


@dataclass(frozen=True)
class Command:
    verb: str
    handler: Handler
    allowance: Allowance
    help: str | None = None  # None if it is only ever tapped
    section: Section = Section.ABOUT
    listed: Where = Where.ANYWHERE
    tappable: bool = True
    asks_rights: bool = False  # its handler needs to know whether the sender is an admin


COMMANDS: Final[dict[str, Command]] = {}


def command(
    name: str,
    help_: str,
    section: Section,
    allowance: Allowance = Allowance.ORDINARY,
    *,
    listed: Where = Where.ANYWHERE,
    tappable: bool = True,
    asks_rights: bool = False,
) -> Callable[[Handler], Handler]:
    """Declare `/name`, which is also the verb of its buttons."""
    return lambda handler: _declare(
        Command(name, handler, allowance, help_, section, listed, tappable, asks_rights)
    )


def button(
    verb: str, allowance: Allowance = Allowance.ORDINARY, *, asks_rights: bool = False
) -> Callable[[Handler], Handler]:
    """Declare a command that can be tapped but not typed."""
    return lambda handler: _declare(Command(verb, handler, allowance, asks_rights=asks_rights))


def menu(*, private: bool) -> dict[str, str]:
    """Each listed command's line of help, still to be translated."""
    ordered = sorted(COMMANDS.values(), key=lambda each: (each.section, each.handler.__module__))
    return {c.verb: c.help for c in ordered if c.help and c.listed.includes(private=private)}


def _declare(declared: Command) -> Handler:
    assert COMMANDS.setdefault(declared.verb, declared) is declared, declared.verb
    return declared.handler
