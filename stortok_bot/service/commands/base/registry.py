"""Declaring a command. Routing and /help are made from the declarations.

A handler takes an `Invocation` and a `Replier`. Its keyword parameters are the command's
arguments, which the language reads by name. A parameter named `words` gets them unread.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from functools import cached_property
from inspect import signature
from typing import Any, Concatenate, Final, TypeAlias, TypeVar, get_args, get_type_hints

from pydantic import TypeAdapter

from stortok_bot.language import ArgumentsReading, MoveReading, read_arguments, read_move
from stortok_bot.model.intents import Intent
from stortok_bot.model.questions import Question
from stortok_bot.model.screens import Screens
from stortok_bot.model.table import Table
from stortok_bot.service.commands.base.asker import Asker
from stortok_bot.service.commands.base.replier import Replier
from stortok_bot.service.commands.base.scopes import Scope
from stortok_bot.service.game.checks import seat_at
from stortok_bot.views.notice import Notice

Handler: TypeAlias = Callable[Concatenate["Invocation", Replier, ...], None]
_Handler = TypeVar("_Handler", bound=Handler)


class Section(IntEnum):
    """The order of /help."""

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
    scope: Scope | None = None
    allowance: Allowance = Allowance.ORDINARY
    help: str | None = None  # None if it is only ever tapped
    section: Section = Section.ABOUT
    example: str = ""  # of its arguments
    only_shows: bool = False  # so words that it has no use for need not stop it
    tappable: bool = True
    asks_rights: bool = False  # its handler needs to know whether the sender is an admin
    edits_question: bool = False  # it rewrites or removes the message that it answers
    in_a_group: Notice | None = None  # the answer there, if it works only in private

    @cached_property
    def parameters(self) -> dict[str, TypeAdapter[Any]]:
        """The arguments that it takes. `**wish: Unpack[SomeDict]` stands for each of its keys."""
        kinds: dict[str, Any] = {}
        for name, each in signature(self.handler).parameters.items():
            if each.kind is each.KEYWORD_ONLY:
                kinds[name] = each.annotation
            elif each.kind is each.VAR_KEYWORD:
                kinds |= get_type_hints(get_args(each.annotation)[0])
        return {name: TypeAdapter(kind) for name, kind in kinds.items()}

    def read(self, text: str, asker: Asker) -> ArgumentsReading:
        """Its arguments, from the words after its slash."""
        if "move" in self.parameters:
            return ArgumentsReading({"move": read_move(text, asker.language) or MoveReading()})
        return read_arguments(self.parameters, text, asker.language, asker.work.now)

    def dump(self, arguments: Mapping[str, Any]) -> dict[str, Any]:
        """In a form that can wait for the answer to a question."""
        return {name: self.parameters[name].dump_python(v) for name, v in arguments.items()}

    def load(self, data: Mapping[str, Any]) -> dict[str, Any]:
        """Raises KeyError or ValueError."""
        return {name: self.parameters[name].validate_python(v) for name, v in data.items()}


@dataclass(frozen=True)
class Invocation(Asker):
    """A request as it was understood. A handler gets it with its arguments and its table found."""

    command: Command
    intent: Intent  # as its button says, or the verb and the words after the slash
    arguments: Mapping[str, Any] = field(default_factory=dict)
    tables: tuple[Table, ...] = ()
    said: bool = False  # it was asked for in plain words
    answers: Question | None = None

    @staticmethod
    def of(
        asker: Asker, command: Command, intent: Intent | None = None, **more: Any
    ) -> "Invocation":
        who = (asker.work, asker.request, asker.group, asker.holds_quick_moves)
        return Invocation(*who, command, intent or Intent(command.verb), **more)

    @property
    def table(self) -> Table:
        return self.tables[0]

    @property
    def seat(self) -> int:
        return seat_at(self.table, self.user_id)

    @property
    def screens(self) -> Screens:
        return self.work.tx.tables.screens_of(self.table)


COMMANDS: Final[dict[str, Command]] = {}
BUTTONS: Final[dict[str, Command]] = {}  # a button with no entry here does what its command does


def command(
    name: str,
    help_: str,
    section: Section,
    scope: Scope | None = None,
    allowance: Allowance = Allowance.ORDINARY,
    **more: Any,
) -> Callable[[_Handler], _Handler]:
    """Declare `/name`. `more` sets other fields of `Command`."""
    return lambda h: _declare(
        COMMANDS, h, Command(name, h, scope, allowance, help_, section, **more)
    )


def button(
    verb: str, scope: Scope | None = None, allowance: Allowance = Allowance.ORDINARY, **more: Any
) -> Callable[[_Handler], _Handler]:
    """Declare what a tap does. Its handler finds the button's data in `intent`."""
    return lambda h: _declare(BUTTONS, h, Command(verb, h, scope, allowance, **more))


def for_button(verb: str) -> Command | None:
    found = BUTTONS.get(verb) or COMMANDS.get(verb)
    return found if found and found.tappable else None


def saying(notice: Notice) -> Command:
    def say(asked: Invocation, reply: Replier) -> None:
        reply.answer(notice)

    return Command("", say)


def _declare(registry: dict[str, Command], handler: _Handler, declared: Command) -> _Handler:
    assert registry.setdefault(declared.verb, declared) is declared, declared.verb
    return handler
