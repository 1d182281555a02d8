"""Looking at games in progress: /hand, /table, /memory, /games and More…."""

from engine.view import seat_view
from stortok_bot.service.commands.base import Invocation, Replier, sitting
from stortok_bot.service.commands.base.registry import Allowance, Section, button, command
from stortok_bot.service.commands.base.scopes import MY_GAME, OPEN_TABLE, is_dealt
from stortok_bot.service.game.checks import check_playing
from stortok_bot.service.outbox.game_list import ShowGames
from stortok_bot.service.outbox.group_messages import ShowBoard
from stortok_bot.service.outbox.parcels import Payload, Recipient
from stortok_bot.service.outbox.seat_messages import ShowHand, ShowMenu
from stortok_bot.service.outbox.snapshots import board_of
from stortok_bot.service.presenter.venues import audience_of
from stortok_bot.views.memory import Memory
from stortok_bot.views.menu import LESS
from stortok_bot.views.message import View
from stortok_bot.views.peek import Peek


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
    elif asked.private:
        reply.send(ShowHand(), asked.table, edit=asked.tap is not None)
    else:
        reply.whisper(ShowHand(), asked.table)


@command("table", "Post the board again", Section.PLAY, OPEN_TABLE, only_shows=True)
def table(asked: Invocation, reply: Replier) -> None:
    found = asked.table
    if asked.private and found.game is None:
        sitting.show_again(asked, reply, found)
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


@button("menu", OPEN_TABLE.that(is_dealt), Allowance.BOARD_EDIT)
def menu(asked: Invocation, reply: Replier) -> None:
    table, is_open = asked.table, asked.intent.argument != LESS
    if asked.private:
        check_playing(table, asked.seat)
        reply.send(ShowMenu(is_open), table, edit=True)
    else:
        to = audience_of(asked.work, table)
        to.screens.menu_open = is_open
        to.to_group(ShowBoard())


@command(
    "games",
    "List my games",
    Section.PLAY,
    None,
    Allowance.FREE_IN_GROUP,
    only_shows=True,
)
def games(asked: Invocation, reply: Replier) -> None:
    reply.whisper(ShowGames())
    reply.point_to_private()
