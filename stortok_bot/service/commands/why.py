"""/why: why a card cannot be played, or why the last try was refused."""

from stortok_bot.language.reading import Name
from stortok_bot.model.table import Table
from stortok_bot.service.commands.base.context import Context, Declined
from stortok_bot.service.commands.base.finding import game_in_hand, my_game
from stortok_bot.service.commands.base.notes import my_note
from stortok_bot.service.commands.base.registry import Allowance, Section, Where, command
from stortok_bot.service.commands.moves import refusal
from stortok_bot.service.outbox.parcels import ShowNotice
from stortok_bot.views import moves as views
from stortok_bot.views import refusals
from stortok_bot.views.notice import Notice, load_notice
from stortok_bot.views.short_answers import ToBeat


@command(
    "why",
    "Explain why a card cannot be played",
    Section.PLAY,
    Allowance.FREE_IN_GROUP,
    listed=Where.PRIVATE,
)
def why(ctx: Context) -> None:
    if ctx.tap:
        note = my_note(ctx)
        if "notice" not in note:
            raise Declined(refusals.UNKNOWN_BUTTON)
        ctx.popup = load_notice(note)
        return
    names = ctx.arguments.cards
    if ctx.private:
        ctx.intent = ctx.intent.about(game_in_hand(ctx).id)
    table, seat = my_game(ctx)
    ctx.whisper(ShowNotice(_explanation(table, seat, names[0] if names else None)), table)
    if not ctx.private and ctx.player.reachable:
        ctx.answer(refusals.IN_PRIVATE)


def _explanation(table: Table, seat: int, name: Name | None) -> Notice:
    state = table.dealt.state
    if name is None and (last_try := table.seats[seat].refusal):
        return load_notice(last_try)
    if state.turn != seat:
        return views.NOT_YOUR_TURN if state.hands[seat] else views.YOU_ARE_OUT
    if name is None:
        return ToBeat(seat)
    view = table.view_on_turn()
    held = [card for card in view.hand if name.fits(card, state.trump)]
    blocked = [card for card in held if card not in view.playable]
    if held and not blocked:
        return views.Playable(tuple(held))
    if not held and name.card is None:
        return views.NothingFits(None)
    return refusal(blocked[-1] if blocked else name.card, view)
