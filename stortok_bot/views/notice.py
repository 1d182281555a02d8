"""Notices: short messages and popups, whose facts are fixed when they are said."""

from collections.abc import Sequence
from types import new_class
from typing import Any, ClassVar

from stortok_bot.model.board import Board
from stortok_bot.model.stored import Stored
from stortok_bot.views import buttons
from stortok_bot.views.layout import bold, lines
from stortok_bot.views.message import FinalView, Message, Row
from stortok_bot.views.names import escaped, mentioned, place_name, seat_names, table_name
from stortok_bot.views.translator import Translator

BY_NAME: dict[str, "type[Notice]"] = {}


class Notice(Stored):
    """Its fields are its facts. The outbox keeps it under the `name` that its class is given."""

    name: ClassVar[str]
    text: ClassVar[str]
    actions: ClassVar[Sequence[buttons.Action]] = ()
    fades: ClassVar[bool] = False  # as a popup it needs no reading twice, so it goes by itself
    is_news: ClassVar[bool] = False  # it comes unasked, so outside a group it names its game

    def __init_subclass__(cls, name: str = "") -> None:
        super().__init_subclass__()
        if name:
            cls.name = name
            assert BY_NAME.setdefault(name, cls) is cls, name

    def words(self, _: Translator, board: Board | None) -> str:
        """`text` may hold any field, the table's `{title}`, and the `{name}` at a `seat`."""
        values: dict[str, Any] = {
            key: escaped(v) if isinstance(v, str) else v for key, v in vars(self).items()
        }
        if board is not None:
            values["title"] = place_name(_, board)
            if "seat" in values:
                name = seat_names(_, board)[values["seat"]]
                values["name"] = mentioned(name, values["user"]) if "user" in values else name
        return _(self.text, **values)

    def rows(self, _: Translator, table_id: int | None) -> list[Row]:
        return [buttons.row(_, table_id, *self.actions)] if self.actions else []


class SeatNews(Notice):
    seat: int
    is_news = True


def phrase(name: str, text: str, *actions: buttons.Action, fades: bool = False) -> Notice:
    """A notice with no facts."""
    kind: type[Notice] = new_class(name, (Notice,), {"name": name})
    kind.text, kind.actions, kind.fades = text, actions, fades
    return kind()


class NoticeView(FinalView):
    notice: Notice
    table_id: int | None = None
    board: Board | None = None  # for a notice that names the group or a player

    def render(self, _: Translator, pictures: bool) -> Message:
        words = self.notice.words(_, self.board)
        name = self.board and self._game(_, self.board)
        heading = bold(name) if name and name not in words else None
        return Message(lines(heading, words), self.notice.rows(_, self.table_id))

    def _game(self, _: Translator, board: Board) -> str | None:
        is_private_news = self.notice.is_news and board.venue.group_id is None
        return place_name(_, board) if is_private_news else table_name(_, board)


def dump_notice(notice: Notice) -> dict[str, Any]:
    return {"notice": notice.name, "facts": notice.to_data()}


def load_notice(data: dict[str, Any]) -> Notice:
    return BY_NAME[data["notice"]].from_data(data.get("facts", {}))
