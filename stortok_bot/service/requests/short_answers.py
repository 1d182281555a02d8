"""Answering a question about the game in one sentence. No hand is looked at."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Final

from engine.cards import DECK, Card, Suit
from engine.rules import STANDARD, Rules, Tier, beats, tier_of, why_not_beating
from stortok_bot.language import Question
from stortok_bot.language.reading import Name
from stortok_bot.model.board import Phase
from stortok_bot.service.commands.base.registry import Command, Invocation
from stortok_bot.service.commands.base.replier import Replier
from stortok_bot.service.commands.base.scopes import GAME_IN_HAND, GAME_ON_THE_CLOCK
from stortok_bot.service.commands.base.whereabouts import my_tables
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


def short_answer(question: Question, cards: Sequence[Name]) -> Command:
    """Its verb is `table`, so an onlooker who must choose a table gets its board."""
    if question is Question.BEATS:  # the rules hold without a game
        return Command("table", partial(_what_beats, cards), replace(GAME_IN_HAND, optional=True))
    scope = GAME_ON_THE_CLOCK if question is Question.TIME else GAME_IN_HAND
    return Command("table", partial(_about_the_table, question), scope)


def _about_the_table(question: Question, asked: Invocation, reply: Replier) -> None:
    table = asked.table
    seat = table.seat_of(asked.sender_id) if asked.sender_id else None
    titled = asked.private and sum(t.phase is Phase.PLAYING for t in my_tables(asked)) > 1
    if question is Question.TIME:
        reply.send(ShowNotice(views.TimeLeft(seat, titled, asked.work.now)), table)
    else:
        reply.send(ShowNotice(_ANSWERS[question](seat, titled)), table)


def _what_beats(names: Sequence[Name], asked: Invocation, reply: Replier) -> None:
    state = asked.table.dealt.state if asked.tables else None
    if len(names) == 1 and state and state.to_beat:
        names = [*names, Name(state.to_beat[0], state.to_beat[1])]
    trump, rules = (state.trump, state.rules) if state else (None, STANDARD)
    if len(names) < 2:
        reply.send(views.WhetherItBeats(Verdict.UNNAMED, trump))
    else:
        reply.send(_comparison(names[0], names[1], trump, rules))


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
