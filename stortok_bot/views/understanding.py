"""What the bot says of how it read a text."""

from functools import cache
from typing import Any

from stortok_bot.model.board import Board
from stortok_bot.views import buttons
from stortok_bot.views.layout import lines
from stortok_bot.views.message import Row, button
from stortok_bot.views.notice import Notice, load_notice, phrase
from stortok_bot.views.translator import Translator, translator

QUESTION_OVER = phrase(
    "question_over", "That question is over, or was for someone else. Nothing was done."
)
NEVER_MIND = phrase("never_mind", "All right, I did nothing.")
WHICH_ONE = phrase("which_one", "Which one? Tap it, or name it.")
EDIT_NOT_READ = phrase("edit_not_read", "An edit changes nothing. Send it as a new message.")
VOICE_NOT_READ = phrase("voice_not_read", "I read only text, so please type it.")
CHATTER_IN_GAME = phrase(
    "chatter_in_game", "I did not catch that. Try “my hand”, “whose turn is it?” or /help."
)
CHATTER_IN_LOBBY = phrase(
    "chatter_in_lobby", "I did not catch that. Try “add a bot”, “deal the cards” or /help."
)
CHATTER_WITH_NO_GAME = phrase(
    "chatter_with_no_game",
    "You are in no game. Say “start a game” or “play with friends”.",
    buttons.PRACTISE,
    buttons.HELP,
)


class ReadAs(Notice, name="read_as"):
    """For a command that was said, and that was refused or leaves no other trace in the chat."""

    command: str  # as it would follow a slash
    refusal: dict[str, Any] | None = None

    def words(self, _: Translator, board: Board | None) -> str:
        understood = _("I read that as <code>/{command}</code>.", command=self.command)
        return lines(understood, load_notice(self.refusal).words(_, board) if self.refusal else "")

    def rows(self, _: Translator, table_id: int | None) -> list[Row]:
        return load_notice(self.refusal).rows(_, table_id) if self.refusal else []


class RestNotDone(Notice, name="rest_not_done"):
    """For a move that came with a wish, and was refused or is in doubt."""

    refusal: dict[str, Any] | None = None

    def words(self, _: Translator, board: Board | None) -> str:
        rest = _("No move is made yet, so I did not do the rest of what you wrote.")
        return lines(load_notice(self.refusal).words(_, board) if self.refusal else "", rest)


class Guesses(Notice, name="guesses"):
    commands: tuple[tuple[str, str], ...]  # each as it would follow a slash, and its line of help
    ticket: str

    def words(self, _: Translator, board: Board | None) -> str:
        return lines(
            _("Did you mean this?") if len(self.commands) == 1 else _("Which do you mean?"),
            *(f"<code>/{command}</code>: {_(help_)}" for command, help_ in self.commands),
        )

    def rows(self, _: Translator, table_id: int | None) -> list[Row]:
        verbs = [command.split()[0] for command, _help in self.commands]
        return [[button(label_of(_, verb), verb, argument=self.ticket) for verb in verbs]]


def label_of(_: Translator, verb: str) -> str:
    action = buttons.BY_VERB.get(verb)
    return _(action.label) if action else f"/{verb}"


@cache
def labels_of_actions(language: str) -> dict[str, str]:
    """The verb behind each label. Of two buttons with one label, the later counts."""
    return {translator(language)(action.label): verb for verb, action in buttons.BY_VERB.items()}
