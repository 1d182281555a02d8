"""The lobby in all its states, and what is said on the way to a deal."""

from dataclasses import replace

from stortok_bot.model.board import Phase
from stortok_bot.model.clock import DAY, HOUR, MINUTE
from stortok_bot.model.intents import Intent
from stortok_bot.model.lobby_news import LobbyNews
from stortok_bot.model.options import Options
from stortok_bot.model.start import Start, Weekly
from stortok_bot.model.venue import PrivateChats
from stortok_bot.model.when import When
from stortok_bot.views.board import BoardView
from stortok_bot.views.invitations import DealSuggestion, Invitation, LobbyCopy
from stortok_bot.views.lobby import WhichTable
from stortok_bot.views.nights import NewsOfLobby
from stortok_bot.views.timing import AskStart, Missing
from tests.views.samples import NAMES, NOW, TABLE_ID, TITLE, board, seats

ZONE = "America/Argentina/Rio_Gallegos"
CHOICES = {
    Missing.DAY: [When(seconds_ahead=15 * MINUTE), *(When(days_ahead=n) for n in (0, 1))] * 4,
    Missing.HOUR: [When(20 * 60)] * 8,
    Missing.HALF: [When(20 * 60, weekday=3)] * 2,
    Missing.NEXT: [When(20 * 60, weekday=3)],
    Missing.ZONE: [When(zone=ZONE)] * 5,
}
TAP = Intent("rematch", TABLE_ID, argument=f"?{2**63:x}.11")
FACTS = {
    "after_the_match": [{"number": 19, "games": 20}],
    "ask_start": [
        AskStart(missing, tuple((when, TAP) for when in whens), NOW, again=True).to_data()
        for missing, whens in CHOICES.items()
    ],
    "friend_says": [{"joined": 1}],
    "offer_to_pass_on": [{"message_id": 2**31, "on_turn": True}],
    "set_for": [{"at": NOW, "seated": seated} for seated in (True, False)],
}
NEVER_POPUPS = {"ask_start", "friend_says", "offer_to_pass_on"}


def lobbies():
    lobby = board(phase=Phase.LOBBY, public=None, seats=seats(NAMES[:1]))
    crowded = replace(lobby, seats=seats(NAMES * 4), options_shown=True)
    weeks = [Weekly.at(NOW + day * DAY, ZONE, 2**52) for day in range(7)]
    starts = [None, Start(NOW), Start(NOW, missed=True), *(Start(NOW, each) for each in weeks)]
    return [
        replace(lobby, invited=NAMES[1:], gives_up_at=NOW + HOUR),
        replace(lobby, invited=NAMES[1:], options=Options(MINUTE, games=3, best_of=True)),
        lobby,
        *(replace(crowded, start=start) for start in starts),
    ]


def snapshots():
    rematch, *_, night = tables = lobbies()
    yield from map(BoardView, tables)
    for table in (*tables, board(), board(phase=Phase.CANCELLED, public=None)):
        yield LobbyCopy(replace(table, venue=PrivateChats(), badge="🦊"), "f" * 24, for_opener=True)
    for mentions in (None, ((TITLE, 2**52),) * 20):
        for table, is_rematch in ((rematch, True), (night, True), (night, False)):
            yield Invitation(table, is_rematch, "f" * 24, mentions)
        yield DealSuggestion(night, mentions)
        yield from (NewsOfLobby(night, news, NOW, mentions) for news in LobbyNews)
        yield NewsOfLobby(rematch, LobbyNews.CALLED_OFF, None, mentions)
    yield WhichTable((*(board(badge=badge) for badge in ("", *"234")), *[night] * 4), "table")
