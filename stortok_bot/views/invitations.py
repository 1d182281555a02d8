"""Getting people to a table: its link, invitations, and the question whether to deal."""

from typing import TypeAlias

from stortok_bot.model.board import Board, Phase
from stortok_bot.model.clock import HOUR
from stortok_bot.views import buttons, lobby
from stortok_bot.views.board import BoardView
from stortok_bot.views.layout import dotted, lines, paragraphs
from stortok_bot.views.message import (
    BOT_ADDRESS,
    Button,
    FinalView,
    Link,
    Message,
    Row,
    Share,
    View,
    button,
    plain,
)
from stortok_bot.views.names import (
    escaped,
    mentioned,
    person,
    place_name,
    players,
    table_name,
)
from stortok_bot.views.narration import board_link, game_number
from stortok_bot.views.notice import Notice, phrase
from stortok_bot.views.translator import Translator, later

Mentions: TypeAlias = tuple[tuple[str, int], ...]  # each one's name and id

BAD_LINK = phrase(
    "bad_link",
    "That link does not work. It may be mistyped or replaced, so ask for a new one.",
    buttons.INVITE,
)
SPENT_LINK = phrase(
    "spent_link",
    "That invitation is no longer valid: the cards are dealt, or the table has closed.",
    buttons.INVITE,
)
FULL_LINK = phrase("full_link", "That table is full: five is the most.", buttons.INVITE)
TOO_MANY_LINKS = phrase(
    "too_many_links",
    "You already have 20 open tables by link, which is the most. Finish or leave one first.",
    buttons.GAMES,
)
NOT_THE_OPENER = phrase("not_the_opener", "Only whoever opened the table can do that.")
LINK_RENEWED = phrase("link_renewed", "The table has a new link. The old one no longer works.")
NOBODY_TO_REMOVE = phrase("nobody_to_remove", "Nobody else has sat down yet.")
REMOVED = phrase("removed", "Whoever opened this table has removed you from it.")
REMOVAL_DONE = phrase("removal_done", "Done. This link no longer lets them in.")
NO_REMATCH = phrase("no_rematch", "There is no finished game to play again yet.", buttons.NEW)
MATCH_GOES_ON = phrase("match_goes_on", "That match is not over yet.", buttons.TABLE)
REMATCH_OPEN = phrase(
    "rematch_open", "The rematch is open in your group. Your cards come here at the deal."
)
REMATCH_BEGUN = phrase("rematch_begun", "That rematch has already begun.")
BY_ITS_LINK_ONLY = phrase(
    "by_its_link_only", "That rematch now takes a new link. Ask whoever opened it."
)
OTHER_LOBBY = phrase("other_lobby", "A lobby is already open there, so I opened no other.")
WILL_TELL = phrase("will_tell", "I will tell you once, when the next lobby opens here.")


class InviteInPrivate(Notice, name="invite_in_private"):
    text = later("A table by link is opened in our private chat. Here, /new starts a game.")

    def rows(self, _: Translator, table_id: int | None) -> list[Row]:
        return [[buttons.NEW.button(_), buttons.private_chat(_)]]


class RematchInGroup(Notice, name="rematch_in_group"):
    text = later("For this rematch, send /rematch in <b>{title}</b>.")

    def words(self, _: Translator, board: Board | None) -> str:
        if board is None:
            return _(self.text, title=_("Your group"))
        return lines(super().words(_, board), board_link(_, board))


class RemoveWhom(Notice, name="remove_whom"):
    guests: tuple[tuple[str, int], ...]  # each one's name and id
    text = later("Who should leave the table?")

    def rows(self, _: Translator, table_id: int | None) -> list[Row]:
        return [
            [button(f"✕ {plain(escaped(name))}", "remove", table_id, user_id)]
            for name, user_id in self.guests
        ]


class LobbyCopy(View):
    """A table by link, as one of its players sees it. After the deal it says who plays."""

    board: Board
    code: str
    for_opener: bool

    def render(self, _: Translator, pictures: bool) -> Message:
        board = self.board
        if board.public is not None:
            return self._dealt(_)
        if board.phase is not Phase.LOBBY:
            return BoardView(board).render(_, pictures)
        link = Link(f"start={board.id:x}-{self.code}")
        words = _("Come and play Stortok with me! It takes three minutes to learn.")
        share = Button(_("Share the link"), Share(link, words), "primary")
        how = lines(_("Whoever opens this link sits down here:"), BOT_ADDRESS + link.query)
        seating = (
            [lobby.CANT._replace(verb="leave")]
            if lobby.is_ahead(board)
            else [buttons.LEAVE, buttons.DEAL]
        )
        rows = [[share], *lobby.lobby_rows(_, board, *seating)]
        if self.for_opener and board.options_shown:
            remove = button(_("Remove a player"), "remove", board.id)
            rows.append([remove, button(_("New link"), "relink", board.id)])
        return Message(paragraphs(lobby.lobby_text(_, board), how), rows)

    def _dealt(self, _: Translator) -> Message:
        board = self.board
        text = lines(
            dotted(f"<b>{table_name(_, board)}</b>", game_number(_, board)),
            _("Playing: {names}", names=players(_, board)),
            lobby.terms(_, board.options),
        )
        return Message(text, [buttons.row(_, board.id, buttons.TABLE)])


class Invitation(FinalView):
    """In private it carries the table's code. In the group it mentions people instead."""

    board: Board
    rematch: bool
    code: str = ""
    mentions: Mentions | None = None

    def render(self, _: Translator, pictures: bool) -> Message:
        board = self.board
        text = lines(
            addressed(_, board, self.mentions),
            self._news(_),
            lobby.schedule(_, board),
            _("Seated: {names}", names=players(_, board)) if board.seats else None,
            lobby.terms(_, board.options),
        )
        verb = "join" if self.mentions else "sit"
        label = _(lobby.IM_IN.label) if board.start else _("Sit down")
        yes = button(label, verb, board.id, self.code, style="primary")
        no = buttons.row(_, board.id, lobby.CANT) if self.rematch or board.start else []
        return Message(text, [[yes, *no]])

    def _news(self, _: Translator) -> str:
        if self.rematch and (until := self.board.gives_up_at):
            return _("🔁 A rematch! I wait for you until {time}.", time=_.moment(until, HOUR))
        return _("🔁 A rematch!") if self.rematch else _("🔔 A new game is open.")


class DealSuggestion(FinalView):
    board: Board
    mentions: Mentions | None = None

    def render(self, _: Translator, pictures: bool) -> Message:
        question = _("Seated and waiting: {names}. Shall I deal?", names=players(_, self.board))
        text = lines(addressed(_, self.board, self.mentions), question)
        return Message(text, [buttons.row(_, self.board.id, lobby.DEAL_NOW)])


def addressed(_: Translator, board: Board, mentions: Mentions | None) -> str:
    """In private it names the place, and in the group the people."""
    if mentions is None:
        return f"<b>{place_name(_, board)}</b>"
    people = (mentioned(person(_, name), user_id) for name, user_id in mentions)
    return dotted(", ".join(people), table_name(_, board))
