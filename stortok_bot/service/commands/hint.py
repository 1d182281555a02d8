"""/hint. It is the hard level's move, so it is found in a worker, after the transaction."""

from stortok_bot.service.commands.base.context import Context, Declined
from stortok_bot.service.commands.base.finding import my_game
from stortok_bot.service.commands.base.registry import Allowance, Section, command
from stortok_bot.service.outbox.seat_messages import ShowHand
from stortok_bot.service.unit_of_work import Search
from stortok_bot.views import hint as views
from stortok_bot.views.hand import Prompt
from stortok_bot.views.moves import NOT_YOUR_TURN
from stortok_bot.views.refusals import OpenPrivate


@command("hint", "Suggest a move", Section.PLAY, Allowance.FREE_IN_GROUP)
def hint(ctx: Context) -> None:
    game, seat = my_game(ctx)
    if game.is_lesson:
        ctx.whisper(ShowHand(Prompt.ASKED), game)  # the step says what to do
    elif not game.options.hints:
        raise Declined(views.HINTS_OFF)
    elif game.dealt.state.turn != seat:
        raise Declined(NOT_YOUR_TURN)
    elif ctx.tap:
        ctx.popup = views.HintToFind(game.view_on_turn())
    elif not ctx.player.reachable:
        raise Declined(OpenPrivate())
    elif not ctx.throttled:
        ctx.work.hints.append(Search(game.id, game.view_on_turn()))
