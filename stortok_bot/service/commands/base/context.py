"""What a command's handler is given: one user's request, and the ways to answer it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from stortok_bot.language import MoveReading
from stortok_bot.language.commands.arguments import Arguments, read_arguments
from stortok_bot.locales import DEFAULT_LANGUAGE
from stortok_bot.model.intents import Intent
from stortok_bot.model.people import Group, Player
from stortok_bot.model.questions import SECONDS_OPEN, Answer, OpenQuestion, Subject, ticket
from stortok_bot.model.requests import Origin, Tap, Typed
from stortok_bot.model.table import Table
from stortok_bot.model.venue import Venue, venue_in
from stortok_bot.service.outbox.parcels import Payload, Reply, ShowNotice
from stortok_bot.service.outbox.posting import post
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views import buttons, refusals
from stortok_bot.views.notice import Notice
from stortok_bot.views.options import unknown_words
from stortok_bot.views.translator import translator


class Declined(Exception):
    """Ends a command with a word to its sender. What it changed before is saved all the same."""

    def __init__(self, notice: Notice | None, table: Table | None = None) -> None:
        super().__init__(notice)
        self.notice, self.table = notice, table


@dataclass
class Context:
    work: Work
    request: Tap | Typed
    intent: Intent
    group: Group | None  # None in private
    throttled: bool = False  # no message may answer it
    muted: bool = False  # no message in the group may
    hushed: bool = False  # a tap on an old message, too soon after another that made a post
    popup: Notice | None = None
    opens_private_chat: bool = False
    group_messages: int = 0  # caused so far, for the throttle
    posts: bool = False  # whether any of them is a new one
    holds_quick_moves: bool = False  # it is off where the throttle is
    said: bool = False  # the command was asked for in plain words
    answers_question: bool = False  # the request is one of the answers to an open question
    given: Arguments | None = None  # its arguments, once they are read
    move: MoveReading | None = None  # the move that was typed
    offered: tuple[Intent, ...] = ()  # the moves that the bot has just asked the sender about

    @property
    def arguments(self) -> Arguments:
        """The same whether the command was slashed, said or tapped. Declines unknown words."""
        if self.given is None:
            verb = self.intent.verb
            read = read_arguments(verb, self.intent.argument, self.language, self.work.now)
            if read.not_understood:
                raise Declined(unknown_words(verb, read.not_understood, private=self.private))
            self.given = read
        return self.given

    @property
    def ticket(self) -> str:
        """The argument for buttons that answer the question which this request leads to."""
        return ticket(self.origin.update_id)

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
    def user_id(self) -> int:
        if self.origin.sender is None:
            words = self.given.to_words() if self.given else ""
            raise Declined(refusals.Anonymous(self.intent.verb, words))
        return self.origin.sender.id

    @property
    def player(self) -> Player:
        """The sender, stored from now on. Onlookers' chatter never comes here."""
        players, sender = self.work.tx.players, self.origin.sender
        if known := players.get(self.user_id):
            return known
        assert sender is not None
        return players.add(
            Player(
                id=sender.id,
                name=sender.name,
                language=self.language,
                reachable=self.private or None,
            )
        )

    @property
    def language(self) -> str:
        return language_of(self.work, self.origin, self.group)

    def check_asker(self) -> None:
        """A confirmation's buttons name the user who was asked, and work for nobody else."""
        if self.intent.argument != str(self.user_id):
            raise Declined(refusals.NOT_YOURS)

    def spend_group_messages(self, count: int) -> None:
        """Call before whatever posts in the group, so that the throttle can decline it."""
        if self.hushed:
            raise Declined(refusals.JUST_POSTED)
        self.group_messages += count
        self.posts = True

    def answer(self, notice: Notice, table: Table | None = None) -> None:
        """A popup for a tap, else a reply."""
        if self.tap:
            self.popup = notice
        else:
            self.reply(notice, table)

    def reply(
        self, what: Payload | Notice, table: Table | None = None, *, edit: bool = False
    ) -> None:
        """A message, even for a tap. With `edit` it replaces the message that was tapped.

        A notice with `buttons.yes_or_no` is a question, and can be answered in words too.
        """
        if isinstance(what, Notice):
            rows = what.rows(translator(DEFAULT_LANGUAGE), table.id if table else None)
            if yes_and_no := buttons.yes_and_no_in(rows):
                answers = [Answer(intent) for intent in yes_and_no]
                self.ask(what, Subject.CONFIRMATION, answers, table, edit=edit)
                return
        self._post(what, table, edit=edit)

    def ask(
        self,
        what: Payload | Notice,
        subject: Subject,
        answers: Sequence[Answer],
        table: Table | None = None,
        *,
        edit: bool = False,
    ) -> None:
        """Reply with a question, and read the sender's next text here as its answer first."""
        if not (self.throttled or self.muted):
            self._post(what, table, edit=edit, asks=(self.user_id, self.origin.update_id))
            self.expect(subject, answers, self.venue.chat_id)

    def expect(self, subject: Subject, answers: Sequence[Answer], chat_id: int) -> None:
        """A player has one open question: the latest."""
        origin, until = self.origin, self.work.now + SECONDS_OPEN[subject]
        self.player.set_question(
            OpenQuestion(origin.update_id, chat_id, subject, tuple(answers), until, origin.admin)
        )

    def _post(
        self,
        what: Payload | Notice,
        table: Table | None,
        *,
        edit: bool,
        asks: tuple[int, int] | None = None,
    ) -> None:
        if self.throttled or self.muted:
            return
        if isinstance(what, Notice):
            what, table = ShowNotice(what, table.id if table else None), None
        origin, chat_id = self.origin, self.venue.chat_id
        # A supergroup numbers its messages anew.
        message_id = origin.message_id if chat_id == origin.chat_id else None
        reply = Reply(self.language, origin.thread_id, edit=message_id if edit else None, asks=asks)
        if self.group is not None:
            if edit:
                self.group_messages += 1
            else:
                self.spend_group_messages(1)
            reply = replace(reply, reply_to=None if self.tap else message_id)
        post(self.work, chat_id, what, table, reply)

    def whisper(self, what: Payload | Notice, table: Table | None = None) -> None:
        """Answer in private, wherever the question was asked."""
        if self.player.reachable:
            if not self.throttled:
                # Asked for in the group, it would otherwise go unnoticed.
                post(
                    self.work,
                    self.user_id,
                    what,
                    table,
                    Reply(self.language, aloud=not self.private),
                )
        elif self.tap:
            self.opens_private_chat = True
        else:
            self.answer(refusals.OpenPrivate(), table)


def language_of(work: Work, origin: Origin, group: Group | None) -> str:
    asker = origin.sender and (work.tx.players.get(origin.sender.id) or origin.sender)
    return (asker and asker.language) or (group and group.language) or DEFAULT_LANGUAGE
