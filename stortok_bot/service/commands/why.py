"""/why: why a card cannot be played, or why the last try was refused."""

from stortok_bot.model.card_names import CardName
from stortok_bot.service.commands.base import Invocation, Replier
from stortok_bot.service.commands.base.registry import Allowance, Section, command
from stortok_bot.service.commands.base.scopes import GAME_IN_HAND
from stortok_bot.service.commands.moves import why_not
from stortok_bot.service.game.checks import check_playing
from stortok_bot.service.outbox.parcels import ShowNotice
from stortok_bot.views import moves as views
from stortok_bot.views.notice import Notice, load_notice
from stortok_bot.views.short_answers import ToBeat


@command(
    "why",
    "Explain why a card cannot be played",
    Section.PLAY,
    GAME_IN_HAND.allowing(check_playing),
    Allowance.FREE_IN_GROUP,
    example="qh",
    only_shows=True,
)
def why(asked: Invocation, reply: Replier, *, cards: tuple[CardName, ...] = ()) -> None:
    reply.whisper(ShowNotice(_explanation(asked, cards[0] if cards else None)), asked.table)
    reply.point_to_private()


def _explanation(asked: Invocation, name: CardName | None) -> Notice:
    table, seat, state = asked.table, asked.seat, asked.table.dealt.state
    failed_try = asked.screens.of(asked.user_id).failed_try
    if name is None and failed_try:
        return load_notice(failed_try)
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
    return why_not(blocked[-1] if blocked else name.card, view)
