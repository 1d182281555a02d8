"""Answering a question about the game in a line or two, from what the asker may know."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Final

from engine.cards import DECK, Card, Suit
from engine.rules import STANDARD, Rules, Tier, beats, tier_of, why_not_beating
from engine.view import seat_view
from stortok_bot.language import QuestionReading, Topic
from stortok_bot.model.board import Phase
from stortok_bot.model.card_names import CardName
from stortok_bot.service.commands.base import Invocation, Replier
from stortok_bot.service.commands.base.registry import COMMANDS, Allowance, Command, saying
from stortok_bot.service.commands.base.scopes import GAME_IN_HAND, GAME_ON_THE_CLOCK
from stortok_bot.service.commands.base.whereabouts import my_tables
from stortok_bot.service.game.checks import check_playing
from stortok_bot.service.outbox.parcels import ShowNotice
from stortok_bot.views import short_answers as views
from stortok_bot.views.moves import Illegal
from stortok_bot.views.notice import Notice
from stortok_bot.views.short_answers import Verdict

_ABOUT_THE_TABLE: Final[dict[Topic, type[views.ShortAnswer]]] = {
    Topic.TRUMP: views.Trumps,
    Topic.TURN: views.WhoseTurn,
    Topic.TO_BEAT: views.ToBeat,
    Topic.CARDS_OF: views.HandSizes,
    Topic.STOCK: views.StockLeft,
    Topic.LAST_MOVE: views.LastMoves,
    Topic.STANDING: views.Standing,
    Topic.UNDER_TOP: views.UnderTop,
}
_ALWAYS_THE_SAME: Final = {
    Topic.DURAK: views.UNLIKE_DURAK,
    Topic.CONDITION: views.NO_CONDITIONS,
    Topic.OTHER_LANGUAGE: views.OnlyTheseLanguages(),
}


def short_answer(question: QuestionReading) -> Command:
    """Its verb is `table`, so an onlooker who must choose a table gets its board."""
    match question.topic:
        case Topic.HOW_TO:
            about = COMMANDS.get(question.about or "", COMMANDS["help"])
            return saying(views.HowTo(f"{about.verb} {about.example}".strip(), about.help or ""))
        case topic if topic in _ALWAYS_THE_SAME:
            return saying(_ALWAYS_THE_SAME[topic])
        case Topic.BEATS:  # the rules hold without a game
            scope = replace(GAME_IN_HAND, optional=True)
            return Command("table", partial(_what_beats, question.cards), scope)
        case Topic.CAN_PLAY:
            scope = GAME_IN_HAND.allowing(check_playing)
            return Command("hand", _what_i_can_play, scope, Allowance.FREE_IN_GROUP)
    scope = GAME_ON_THE_CLOCK if question.topic is Topic.TIME else GAME_IN_HAND
    return Command("table", partial(_about_the_table, question), scope)


def _about_the_table(question: QuestionReading, asked: Invocation, reply: Replier) -> None:
    table, titled = asked.table, _has_other_games(asked)
    seat = table.seat_of(asked.sender_id) if asked.sender_id else None
    # A group is told only what all may know.
    hand = table.dealt.state.hands[seat] if asked.private and seat is not None else ()
    answer: Notice
    match question.topic:
        case Topic.TIME:
            answer = views.TimeLeft(seat, titled, asked.work.now)
        case Topic.TRUMPS_LEFT:
            answer = views.TrumpsLeft(seat, titled, hand)
        case Topic.WHERE_IS_CARD:
            trump = table.dealt.state.trump
            cards = [card for name in question.cards for card in _fitting(name, trump)] or DECK
            answer = views.WhereCardsAre(seat, titled, hand, tuple(dict.fromkeys(cards)))
        case topic:
            answer = _ABOUT_THE_TABLE[topic](seat, titled)
    reply.send(ShowNotice(answer), table)


def _what_i_can_play(asked: Invocation, reply: Replier) -> None:
    view = seat_view(asked.table.dealt.state, asked.seat)
    answer = views.CanPlay(asked.seat, _has_other_games(asked), view.hand)
    reply.whisper(ShowNotice(answer), asked.table)
    reply.point_to_private()


def _has_other_games(asked: Invocation) -> bool:
    return asked.private and sum(table.phase is Phase.PLAYING for table in my_tables(asked)) > 1


def _what_beats(names: Sequence[CardName], asked: Invocation, reply: Replier) -> None:
    state = asked.table.dealt.state if asked.tables else None
    if len(names) == 1 and state and state.to_beat:
        names = [*names, CardName(state.to_beat[0], state.to_beat[1])]
    trump, rules = (state.trump, state.rules) if state else (None, STANDARD)
    if len(names) < 2:
        reply.send(views.WhetherItBeats(Verdict.UNNAMED, trump))
    else:
        reply.send(_comparison(names[0], names[1], trump, rules))


def _comparison(name: CardName, other: CardName, trump: Suit | None, rules: Rules) -> Notice:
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


def _fitting(name: CardName, trump: Suit) -> list[Card]:
    return [card for card in DECK if name.fits(card, trump)]
