"""News of a lobby: its time is near, it has moved, or there is to be no game."""

from typing import Final

from stortok_bot.model.board import Board
from stortok_bot.model.lobby_news import LobbyNews
from stortok_bot.views import buttons
from stortok_bot.views.invitations import Mentions, addressed
from stortok_bot.views.layout import lines
from stortok_bot.views.leaving import Confirmation
from stortok_bot.views.lobby import CANT, DEAL_NOW, start_time
from stortok_bot.views.message import FinalView, Message
from stortok_bot.views.names import players
from stortok_bot.views.notice import Notice, phrase
from stortok_bot.views.translator import Translator, later

ALREADY_SET = phrase(
    "already_set", "A game is already set for that time here.", buttons.JOIN, buttons.TABLE
)
NOT_THE_OWNER = phrase("not_the_owner", "Only whoever opened this lobby can change when it starts.")
SAID_NO = phrase("said_no", "All right, I will not count you in.", fades=True)
NO_LOBBY = phrase("no_lobby", "You have no lobby whose time could be set.")

_NEWS: Final = {
    LobbyNews.SOON: later("⏰ Your game starts soon: {time}."),
    LobbyNews.MOVED: later("🗓 Your game has a new time: {time}."),
    LobbyNews.MISSED: later("I was away when this game was to start: {time}. Shall I deal now?"),
    LobbyNews.CALLED_OFF: later("The game that was set for {time} is called off."),
    LobbyNews.TOO_FEW: later("Fewer than two came, so I have closed the lobby for {time}."),
    LobbyNews.LAST_WEEK: later(
        "Fewer than two came for the second week in a row, so I have stopped the weekly game."
    ),
    LobbyNews.NOBODY_CAME: later("Nobody else came to the rematch, so I have closed it."),
    LobbyNews.MATCH_OVER: later("🔔 The match is over, so you can play now."),
}
_ACTIONS: Final = {
    LobbyNews.SOON: CANT,
    LobbyNews.MOVED: CANT,
    LobbyNews.MISSED: DEAL_NOW,
    LobbyNews.MATCH_OVER: buttons.Action("rematch", "Play the next game", primary=True),
}


class NewsOfLobby(FinalView):
    board: Board
    news: LobbyNews
    at: float | None = None
    mentions: Mentions | None = None  # None in private

    def render(self, _: Translator, pictures: bool) -> Message:
        board, news = self.board, self.news
        if news is LobbyNews.CALLED_OFF and self.at is None:
            told = _("The lobby in which you sat has been closed.")
        else:
            told = _(_NEWS[news], time=self.at and start_time(_, self.at))
        seated = _("Seated: {names}", names=players(_, board)) if news is LobbyNews.SOON else None
        rows = [buttons.row(_, board.id, _ACTIONS[news])] if news in _ACTIONS else []
        return Message(lines(addressed(_, board, self.mentions), told, seated), rows)


class SetFor(Notice, name="set_for"):
    """For someone who may not have the lobby before their eyes."""

    at: float
    seated: bool = True

    def words(self, _: Translator, board: Board | None) -> str:
        if self.seated:
            return _("You are in for the game at {time}.", time=start_time(_, self.at))
        return _("The game is set for {time}, and I deal it then.", time=start_time(_, self.at))


class ConfirmEarlyDeal(Confirmation, name="confirm_early_deal"):
    text = later("This game is set for later. Deal everyone in now?")
    verb, yes = "deal!", later("Yes, deal now")


class ConfirmEndWeekly(Confirmation, name="confirm_end_weekly"):
    text = later("Close this lobby? That also stops the weekly game.")
    verb, yes = "calloff!", later("Yes, close it")
