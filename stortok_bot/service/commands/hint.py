"""/hint."""

from engine.ai import advise
from stortok_bot.service.commands.base.context import Context, Declined
from stortok_bot.service.commands.base.finding import my_game
from stortok_bot.service.commands.base.registry import Allowance, Section, command
from stortok_bot.views import hint as views
from stortok_bot.views.moves import NOT_YOUR_TURN


@command("hint", "Suggest a move", Section.PLAY, Allowance.FREE_IN_GROUP)
def hint(ctx: Context) -> None:
    game, seat = my_game(ctx)
    if not game.options.hints:
        raise Declined(views.HINTS_OFF)
    if game.dealt.state.turn != seat:
        raise Declined(NOT_YOUR_TURN)
    advice = views.Hint(*advise(game.view_on_turn()))
    if ctx.tap:
        ctx.popup = advice
    else:
        ctx.whisper(advice)
