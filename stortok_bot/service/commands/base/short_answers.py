"""Answering a question about the game in one sentence. No hand is looked at."""

from collections.abc import Sequence
from typing import Final

from engine.cards import DECK, Card, Suit
from engine.rules import STANDARD, Rules, Tier, beats, tier_of, why_not_beating
from stortok_bot.language import Question
from stortok_bot.language.reading import Name
from stortok_bot.model.board import Phase
from stortok_bot.model.intents import Intent
from stortok_bot.model.table import Table
from stortok_bot.service.commands.base.context import Context, Declined
from stortok_bot.service.commands.base.finding import game_in_hand, my_tables, table_here
from stortok_bot.service.outbox.parcels import ShowNotice
from stortok_bot.views import short_answers as views
from stortok_bot.views.moves import Illegal
from stortok_bot.views.notice import Notice
from stortok_bot.views.short_answers import Verdict

_ANSWERS: Final[dict[Question, type[views.ShortAnswer]]] = {
    Question.TRUMP: views.Trumps,
    Question.TURN: views.WhoseTurn,
    Question.TO_BEAT: views.ToBeat,
    Question.HAND_SIZES: views.HandSizes,
    Question.STOCK: views.StockLeft,
}


def answer_briefly(question: Question, cards: Sequence[Name], ctx: Context) -> None:
    if question is Question.BEATS:
        _answer_what_beats(ctx, cards)
        return
    ctx.intent = Intent("table")  # an onlooker who must choose a table gets its board
    table = game_in_hand(ctx, by_the_clock=question is Question.TIME)
    sender = ctx.origin.sender
    asker = table.seat_of(sender.id) if sender else None
    titled = ctx.private and sum(t.phase is Phase.PLAYING for t in my_tables(ctx)) > 1
    if question is Question.TIME:
        ctx.reply(ShowNotice(views.TimeLeft(asker, titled, ctx.work.now)), table)
    else:
        ctx.reply(ShowNotice(_ANSWERS[question](asker, titled)), table)


def _answer_what_beats(ctx: Context, names: Sequence[Name]) -> None:
    table: Table | None
    try:
        table = game_in_hand(ctx) if ctx.private or table_here(ctx) else None
    except Declined:
        table = None  # the rules hold without a game
    state = table.dealt.state if table else None
    if len(names) == 1 and state and state.to_beat:
        names = [*names, Name(state.to_beat[0], state.to_beat[1])]
    trump, rules = (state.trump, state.rules) if state else (None, STANDARD)
    if len(names) < 2:
        ctx.reply(views.WhetherItBeats(Verdict.UNNAMED, trump))
    else:
        ctx.reply(_comparison(names[0], names[1], trump, rules))


def _comparison(name: Name, other: Name, trump: Suit | None, rules: Rules) -> Notice:
    if trump and (card := name.card) and (top := other.card):
        reason = why_not_beating(card, top, trump, rules)
        return Illegal(reason, card, top, trump) if reason else views.CardBeats(card, top)
    pairs: list[tuple[bool, bool]] = []  # whether it beats, and whether the other is plain
    for high in [trump] if trump else sorted({Suit(card[1]) for card in DECK}):
        pairs += [
            (beats(card, top, high, rules), tier_of(top, high) is Tier.PLAIN)
            for card in _fitting(name, high)
            for top in _fitting(other, high)
            if card != top
        ]
    if not any(wins for wins, _ in pairs):
        verdict = Verdict.NEVER
    elif all(wins for wins, _ in pairs):
        verdict = Verdict.ALWAYS
    else:
        is_exact = all(wins == plain for wins, plain in pairs)
        verdict = Verdict.IF_PLAIN if is_exact else Verdict.DEPENDS
    return views.WhetherItBeats(verdict, trump)


def _fitting(name: Name, trump: Suit) -> list[Card]:
    return [card for card in DECK if name.fits(card, trump)]
