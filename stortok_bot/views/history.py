"""Every move of a game, as anyone at the table saw it."""

from collections.abc import Sequence
from typing import Final

from engine.cards import Card
from stortok_bot.locales import LANGUAGES
from stortok_bot.model.board import Board, Phase, Step
from stortok_bot.views import narration
from stortok_bot.views.layout import dotted, lines, paragraphs
from stortok_bot.views.message import Message, View, length, plain
from stortok_bot.views.names import seat_names
from stortok_bot.views.notice import phrase
from stortok_bot.views.translator import Translator, translator

NO_HISTORY = phrase(
    "no_history", "There are no moves to show: I list those of a game that is on, or was finished."
)

_PAGE_LENGTH: Final = 3300  # of a message's 4,096, which leaves room for the heading and the result


class History(View):
    board: Board
    turned: Card
    steps: tuple[Step, ...]
    start: int
    stop: int

    def render(self, _: Translator, pictures: bool) -> Message:
        board, public, names = self.board, self.board.public, seat_names(_, self.board)
        assert public is not None
        heading = dotted(_("📜 <b>History</b>"), narration.game_name(_, board))
        opening = lines(
            _("{card} was turned up.", card=_.card(self.turned)),
            narration.trumps(_, public.trump),
        )
        moves = lines(*_entries(_, self.steps, names)[self.start : self.stop]).strip()
        is_over = self.stop >= len(self.steps) and board.phase is Phase.FINISHED
        return Message(
            paragraphs(
                lines(heading, None if self.start else ", ".join(names)),
                None if self.start else opening,
                moves or _("No move has been made yet."),
                narration.verdict(_, board, names) if is_over else None,
            )
        )


def pages(board: Board, steps: Sequence[Step]) -> list[tuple[int, int]]:
    """Where to cut the moves, so that each part fits a message in any language."""
    versions = [_entries(_, steps, seat_names(_, board)) for _ in map(translator, LANGUAGES)]
    starts, used = [0], 0
    for index, entry in enumerate(zip(*versions, strict=True)):
        size = 1 + max(length(plain(version)) for version in entry)
        if used + size > _PAGE_LENGTH:
            starts.append(index)
            used = 0
        used += size
    return list(zip(starts, [*starts[1:], len(steps)], strict=True))


def _entries(_: Translator, steps: Sequence[Step], names: Sequence[str]) -> list[str]:
    """One for each move. The first of a trick carries its heading."""
    entries, trick = [], 0
    for number, step in enumerate(steps, start=1):
        entry = f"{number}. {narration.step_line(_, step, names)}"
        if number == 1 or step.event.led:
            trick += 1
            entry = "\n" + lines(_("Trick {number}", number=trick), entry)
        entries.append(entry)
    return entries
