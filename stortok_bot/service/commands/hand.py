"""Looking at games in progress: /hand, /table, /memory, /games and the menu of a hand."""

from engine.view import seat_view
from stortok_bot.service.commands.base import sitting
from stortok_bot.service.commands.base.registry import (
    Allowance,
    Invocation,
    Section,
    Where,
    button,
    command,
)
from stortok_bot.service.commands.base.replier import Replier
from stortok_bot.service.commands.base.scopes import MY_GAME, OPEN_TABLE
from stortok_bot.service.game.checks import check_playing
from stortok_bot.service.outbox.game_list import ShowGames
from stortok_bot.service.outbox.group_messages import ShowBoard
from stortok_bot.service.outbox.parcels import Payload, Recipient
from stortok_bot.service.outbox.seat_messages import ShowHand
from stortok_bot.service.outbox.snapshots import board_of
from stortok_bot.service.presenter.venues import audience_of
from stortok_bot.views.board import BoardView
from stortok_bot.views.hand import Peek, Prompt
from stortok_bot.views.memory import Memory
from stortok_bot.views.menu import Menu
from stortok_bot.views.message import View


class ShowBoardCopy(Payload, kind="board_copy"):
    """A table by link has no board that is kept up to date, so a player asks for one."""

    def view(self, to: Recipient) -> View | None:
        return BoardView(board_of(to.work, to.table))


class ShowMemory(Payload, kind="memory"):
    def view(self, to: Recipient) -> View | None:
        seat = to.table.seat_of(to.player.id)
        return None if seat is None else Memory(board_of(to.work, to.table), seat)


@command(
    "hand",
    "Show my hand in private",
    Section.PLAY,
    MY_GAME,
    Allowance.FREE_IN_GROUP,
    only_shows=True,
)
def hand(asked: Invocation, reply: Replier) -> None:
    if asked.tap and not asked.private:
        reply.popup = Peek(seat_view(asked.table.dealt.state, asked.seat))
    else:
        reply.whisper(ShowHand(Prompt.ASKED), asked.table)


@command("table", "Post the board again", Section.PLAY, OPEN_TABLE, only_shows=True)
def table(asked: Invocation, reply: Replier) -> None:
    found = asked.table
    if found.venue.by_link and found.game is not None:
        reply.send(ShowBoardCopy(), found)
    elif asked.private and found.game is None:
        sitting.show_lobby_again(asked, reply, found)
    elif asked.private:
        check_playing(found, asked.seat)
        hand(asked, reply)
    else:
        reply.spend_group_messages(2)  # the new board, and retiring the old
        audience_of(asked.work, found).to_group(ShowBoard(fresh=True))


@command(
    "memory",
    "Show the cards that I have seen",
    Section.PLAY,
    MY_GAME,
    Allowance.FREE_IN_GROUP,
    only_shows=True,
)
def memory(asked: Invocation, reply: Replier) -> None:
    reply.whisper(ShowMemory(), asked.table)


@button("menu", MY_GAME)
def menu(asked: Invocation, reply: Replier) -> None:
    game = asked.table
    reply.whisper(Menu(game.venue.solo, game.paused_at is not None), game)


@command(
    "games",
    "List my games",
    Section.PLAY,
    None,
    Allowance.FREE_IN_GROUP,
    listed=Where.PRIVATE,
    only_shows=True,
)
def games(asked: Invocation, reply: Replier) -> None:
    reply.whisper(ShowGames())
    reply.point_to_private()
