"""The ways to answer a request, within what the throttle allows it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from stortok_bot.locales import DEFAULT_LANGUAGE
from stortok_bot.model.questions import SECONDS_OPEN, Answer, Question, Subject, ticket
from stortok_bot.model.table import Table
from stortok_bot.service.commands.base.asker import Asker, Declined
from stortok_bot.service.outbox.parcels import Payload, Reply, ShowNotice
from stortok_bot.service.outbox.posting import post
from stortok_bot.service.presenter.presenting import present
from stortok_bot.views import buttons, refusals
from stortok_bot.views.notice import Notice
from stortok_bot.views.translator import translator


@dataclass
class Replier:
    asker: Asker
    may_answer: bool = True  # with any message at all
    may_write_to_group: bool = True
    may_post: bool = True  # false for a tap on an old message, too soon after one that made a post
    popup: Notice | None = None
    opens_private_chat: bool = False
    group_messages: int = 0  # caused so far, for the throttle
    has_posted: bool = False  # whether any of them is a new one

    @property
    def ticket(self) -> str:
        """The argument for buttons that answer the question which this request leads to."""
        return ticket(self.asker.origin.update_id)

    def spend_group_messages(self, count: int) -> None:
        """Call before whatever posts in the group, so that the throttle can decline it."""
        if not self.may_post:
            raise Declined(refusals.JUST_POSTED)
        self.group_messages += count
        self.has_posted = True

    def answer(self, notice: Notice, table: Table | None = None) -> None:
        """A popup for a tap, else a message."""
        if self.asker.tap:
            self.popup = notice
        else:
            self.send(notice, table)

    def send(
        self, what: Payload | Notice, table: Table | None = None, *, edit: bool = False
    ) -> None:
        """A message, even for a tap. With `edit` it replaces the message that was tapped."""
        self._post_here(what, table, self._here(edit=edit))

    def whisper(self, what: Payload | Notice, table: Table | None = None) -> None:
        """Answer in private, wherever the request was made."""
        if self.asker.player.reachable:
            self._post_in_private(what, table)
        elif self.asker.tap:
            self.opens_private_chat = True
        else:
            self.answer(refusals.OpenPrivate(), table)

    def point_to_private(self) -> None:
        """After a whisper that a group would not know of."""
        if not self.asker.private and self.asker.player.reachable:
            self.answer(refusals.IN_PRIVATE)

    def confirm(self, question: Notice, table: Table | None = None) -> None:
        """Ask with a notice that has `buttons.yes_or_no`."""
        rows = question.rows(translator(DEFAULT_LANGUAGE), table.id if table else None)
        answers = [Answer(intent) for intent in buttons.yes_and_no_in(rows) or ()]
        self.ask(question, Subject.CONFIRMATION, answers, table)

    def ask(
        self,
        what: Payload | Notice,
        subject: Subject,
        answers: Sequence[Answer],
        table: Table | None = None,
        *,
        edit: bool = False,
    ) -> None:
        """Send a question, which a tap, a reply or the sender's next text can answer."""
        user_id, chat_id = self.asker.sender_id, self.asker.venue.chat_id
        reply = replace(self._here(edit=edit), asks=(user_id or 0, self.asker.origin.update_id))
        if self._post_here(what, table, reply):
            self._expect(chat_id, user_id, subject, answers)

    def ask_in_private(
        self,
        what: Payload | Notice,
        subject: Subject,
        answers: Sequence[Answer],
        table: Table | None = None,
    ) -> None:
        user_id = self.asker.user_id
        if self.asker.player.reachable and self.may_answer:
            self._post_in_private(what, table, asks=(user_id, self.asker.origin.update_id))
            self._expect(user_id, user_id, subject, answers)

    def _expect(
        self, chat_id: int, user_id: int | None, subject: Subject, answers: Sequence[Answer]
    ) -> None:
        work, origin = self.asker.work, self.asker.origin
        for earlier in work.tx.questions.in_chat(chat_id):
            if earlier.is_next and earlier.user_id == user_id:
                work.tx.questions.save(replace(earlier, is_next=False))
        until, is_next = work.now + SECONDS_OPEN[subject], user_id is not None
        question = Question(origin.update_id, chat_id, user_id, subject, tuple(answers), until)
        work.tx.questions.save(replace(question, admin=origin.admin and is_next, is_next=is_next))

    def _here(self, *, edit: bool) -> Reply:
        asker, origin = self.asker, self.asker.origin
        # A supergroup numbers its messages anew.
        message_id = origin.message_id if asker.venue.chat_id == origin.chat_id else None
        reply_to = None if asker.tap or asker.private else message_id
        return Reply(asker.language, origin.thread_id, reply_to, message_id if edit else None)

    def _post_here(self, what: Payload | Notice, table: Table | None, reply: Reply) -> bool:
        if not (self.may_answer and self.may_write_to_group):
            return False
        if isinstance(what, Notice):
            what, table = ShowNotice(what, table.id if table else None), None
        if self.asker.group is not None and reply.edit:
            self.group_messages += 1
        elif self.asker.group is not None:
            self.spend_group_messages(1)
        self._post(self.asker.venue.chat_id, what, table, reply)
        return True

    def _post_in_private(
        self, what: Payload | Notice, table: Table | None, asks: tuple[int, int] | None = None
    ) -> None:
        if self.may_answer:
            # Asked for in the group, it would go unnoticed without a sound.
            reply = Reply(self.asker.language, aloud=not self.asker.private, asks=asks)
            self._post(self.asker.user_id, what, table, reply)

    def _post(
        self, chat_id: int, what: Payload | Notice, table: Table | None, reply: Reply
    ) -> None:
        present(self.asker.work, self.asker.request)  # what happened first is told first
        post(self.asker.work, chat_id, what, table, reply)
