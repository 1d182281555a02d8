"""Who has made a request, and where."""

from dataclasses import dataclass

from stortok_bot.locales import DEFAULT_LANGUAGE
from stortok_bot.model.people import Group, Player
from stortok_bot.model.requests import Origin, Tap, Typed
from stortok_bot.model.table import Table
from stortok_bot.model.venue import Venue, venue_in
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views.notice import Notice


class Declined(Exception):
    """Ends a command with a word to its sender. What it changed before is saved all the same."""

    def __init__(self, notice: Notice | None, table: Table | None = None) -> None:
        super().__init__(notice)
        self.notice, self.table = notice, table


class AnonymousError(Exception):
    """The command needs to know its sender, who is an anonymous admin."""


@dataclass(frozen=True)
class Asker:
    work: Work
    request: Tap | Typed
    group: Group | None  # None in private
    holds_quick_moves: bool  # it is off where the throttle is

    @property
    def origin(self) -> Origin:
        return self.request.origin

    @property
    def private(self) -> bool:
        return self.origin.private

    @property
    def tap(self) -> Tap | None:
        return self.request if isinstance(self.request, Tap) else None

    @property
    def replied_to(self) -> int | None:
        return self.request.replied_to if isinstance(self.request, Typed) else None

    @property
    def venue(self) -> Venue:
        """Where the request was made. A group that became a supergroup has a new id."""
        return venue_in(self.group.id if self.group else self.origin.chat_id, self.origin.thread_id)

    @property
    def sender_id(self) -> int | None:
        return self.origin.sender.id if self.origin.sender else None

    @property
    def user_id(self) -> int:
        if self.sender_id is None:
            raise AnonymousError
        return self.sender_id

    @property
    def player(self) -> Player:
        """The sender, stored from now on. Onlookers' chatter never comes here."""
        players, sender = self.work.tx.players, self.origin.sender
        if known := players.get(self.user_id):
            return known
        assert sender is not None
        reachable = self.private or None
        return players.add(
            Player(id=sender.id, name=sender.name, language=self.language, reachable=reachable)
        )

    @property
    def language(self) -> str:
        return language_of(self.work, self.origin, self.group)

    def is_far_from(self, table: Table) -> bool:
        """Whether they ask in private, and so do not see what the table's group is told."""
        return self.private and table.venue.group_id is not None


def language_of(work: Work, origin: Origin, group: Group | None) -> str:
    asker = origin.sender and (work.tx.players.get(origin.sender.id) or origin.sender)
    return (asker and asker.language) or (group and group.language) or DEFAULT_LANGUAGE
