"""Looking at games in progress: /hand, /table, /memory, /games and the menu of a hand."""

from engine.view import seat_view
from stortok_bot.service.commands.base import sitting
from stortok_bot.service.commands.base.context import Context
from stortok_bot.service.commands.base.finding import my_game, open_table
from stortok_bot.service.commands.base.registry import Allowance, Section, Where, button, command
from stortok_bot.service.outbox.game_list import ShowGames
from stortok_bot.service.outbox.parcels import Payload, Recipient
from stortok_bot.service.outbox.posting import show_board
from stortok_bot.service.outbox.seat_messages import ShowHand
from stortok_bot.service.outbox.snapshots import board_of
from stortok_bot.views import refusals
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


@command("hand", "Show my hand in private", Section.PLAY, Allowance.FREE_IN_GROUP)
def hand(ctx: Context) -> None:
    game, seat = my_game(ctx)
    if ctx.tap and not ctx.private:
        ctx.popup = Peek(seat_view(game.dealt.state, seat))
    else:
        ctx.whisper(ShowHand(Prompt.ASKED), game)


@command("table", "Post the board again", Section.PLAY)
def table(ctx: Context) -> None:
    found = open_table(ctx)
    if found.venue.by_link and found.game is not None:
        ctx.reply(ShowBoardCopy(), found)
    elif ctx.private and found.game is None:
        sitting.show_lobby_again(ctx, found)
    elif ctx.private:
        ctx.intent = ctx.intent.about(found.id)
        hand(ctx)
    else:
        ctx.spend_group_messages(2)  # the new board, and retiring the old
        show_board(ctx.work, found, fresh=True)


@command("memory", "Show the cards that I have seen", Section.PLAY, Allowance.FREE_IN_GROUP)
def memory(ctx: Context) -> None:
    ctx.whisper(ShowMemory(), my_game(ctx)[0])


@button("menu")
def menu(ctx: Context) -> None:
    game, _ = my_game(ctx)
    ctx.whisper(Menu(game.venue.solo, game.paused_at is not None), game)


@command("games", "List my games", Section.PLAY, Allowance.FREE_IN_GROUP, listed=Where.PRIVATE)
def games(ctx: Context) -> None:
    ctx.whisper(ShowGames())
    if not ctx.private and ctx.player.reachable:
        ctx.answer(refusals.IN_PRIVATE)
