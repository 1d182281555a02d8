"""The phrases that boards, hands and results share."""

from collections.abc import Sequence
from functools import cache
from typing import Final

from engine.ai import Level
from engine.cards import Card, Suit
from engine.rules import Rules, Tier, tier_of
from engine.view import PublicView
from stortok_bot.model.board import Board, Hold, Mover, PublicSeat, Step
from stortok_bot.model.clock import DAY
from stortok_bot.views.layout import dotted, lines
from stortok_bot.views.names import place_name, seat_names
from stortok_bot.views.translator import Translator, later, trump_signs

_SUPERGROUP_IDS_FROM: Final = -(10**12)

LEVELS: Final = {
    Level.EASY: later("easy"),
    Level.NORMAL: later("normal"),
    Level.HARD: later("hard"),
}
HOUSE_RULES: Final = {
    "follow_suit": (later("Follow suit"), later("a plain card beats only its own suit")),
    "clear_tricks": (later("Clear tricks"), later("the pile is put away after each trick")),
    "refill_to_five": (later("Refill to 5"), later("you draw only up to five cards")),
}
_TIERS: Final = {
    Tier.PLAIN: later("plain"),
    Tier.LOW_TRUMP: later("a low trump"),
    Tier.HIGH_TRUMP: later("a high trump"),
}


@cache
def tier_name(_: Translator, card: Card, trump: Suit) -> str:
    return _(_TIERS[tier_of(card, trump)])


@cache
def trumps(_: Translator, trump: Suit) -> str:
    return _("★ High trump {high} · ☆ Low trump {low}", **trump_signs(trump))


def card_to_beat(_: Translator, public: PublicView) -> str | None:
    """None on a lead."""
    if (top := public.to_beat) is None:
        return None
    tier = tier_name(_, top, public.trump)
    return _("To beat: <b>{card}</b> ({tier})", card=_.card(top), tier=tier)


def cards_left(
    _: Translator, public: PublicView, names: Sequence[str], but: int | None = None
) -> str:
    """How many are in each hand, and in the stock."""
    hands = (
        f"{names[seat]}: {_.card_count(count)}"
        for seat, count in enumerate(public.counts)
        if count and seat != but
    )
    return dotted(*hands, stock(_, public.stock))


def stock(_: Translator, count: int) -> str:
    return _("Stock: {count}", count=count) if count else _("The stock is empty")


def rules_in_force(rules: Rules) -> list[tuple[str, str]]:
    """The name and the effect of each, still to be translated."""
    return [words for switch, words in HOUSE_RULES.items() if getattr(rules, switch)]


@cache
def house_rules(_: Translator, rules: Rules) -> str | None:
    chosen = [_(name) for name, _effect in rules_in_force(rules)]
    return _("House rules: {rules}", rules=", ".join(chosen)) if chosen else None


def seat_notes(_: Translator, seat: PublicSeat) -> list[str]:
    """In a running game, about someone who holds cards."""
    notes = []
    if seat.left:
        notes.append(_("left, a stand-in plays"))
    elif seat.away:
        notes.append(_("away, a stand-in plays"))
    if seat.wants_cancel:
        notes.append(_("wants to cancel"))
    return notes


def game_number(_: Translator, board: Board) -> str | None:
    if board.options.games == 1:
        return None
    return _("game {number} of {games}", number=board.number, games=board.options.games)


def game_name(_: Translator, board: Board) -> str:
    return dotted(place_name(_, board), game_number(_, board))


def score(_: Translator, board: Board, names: Sequence[str]) -> str | None:
    if board.options.games == 1:
        return None
    losses = (f"{name} {player.losses}" for name, player in zip(names, board.seats, strict=True))
    return _("Losses in this match: {score}", score=dotted(*losses))


def board_address(board: Board) -> str | None:
    """Telegram has addresses for the messages of a supergroup only."""
    chat = _SUPERGROUP_IDS_FROM - (board.venue.group_id or 0)
    if chat <= 0 or board.message_id is None:
        return None
    topic = f"/{board.venue.thread_id}" if board.venue.thread_id else ""
    return f"https://t.me/c/{chat}{topic}/{board.message_id}"


def board_link(_: Translator, board: Board) -> str | None:
    address = board_address(board)
    return f'<a href="{address}">{_("Go to the board")}</a>' if address else None


def clock(_: Translator, board: Board) -> str | None:
    """Until when the turn lasts, or why no clock runs."""
    if board.hold is Hold.SILENCED:
        return _("⏸ The clock stands still while I cannot write to the group.")
    if board.hold is not None and board.expires_at is not None:
        until = _.moment(board.expires_at, 7 * DAY)
        if board.hold is Hold.PAUSED and board.paused_by is not None:
            return _(
                "⏸ Paused by {name}, at most until {time}. Any player can /resume.",
                name=seat_names(_, board)[board.paused_by],
                time=until,
            )
        if board.hold is Hold.PAUSED:
            return _("⏸ Paused, at most until {time}. Any player can /resume.", time=until)
        return _("💤 Everyone is away. Stand-ins finish the game at {time}.", time=until)
    if board.deadline is None:
        return None
    until = _.moment(board.deadline, board.options.pace)
    if board.time_given_by is None:
        return _("⏳ Until {time}", time=until)
    giver = seat_names(_, board)[board.time_given_by]
    return _("⏳ Until {time}, with more time from {name}", time=until, name=giver)


def with_clock(_: Translator, board: Board, line: str) -> str:
    """A deadline shares the line. The reason why the clock stands still is too long for that."""
    return lines(line, clock(_, board)) if board.hold else dotted(line, clock(_, board))


def step_line(_: Translator, step: Step, names: Sequence[str]) -> str:
    event = step.event
    name, card = names[event.seat], _.card(event.card)
    if event.took:
        line = _("{name} took {card}", name=name, card=card)
    elif event.led:
        line = _("{name} led {card}", name=name, card=card)
    else:
        line = _("{name} played {card}", name=name, card=card)
    if step.mover is Mover.TIMEOUT:
        line += " " + _("(⏰ timeout)")
    elif step.mover is Mover.STAND_IN:
        line += " " + _("(stand-in)")
    if event.went_out:
        return _("{move} and is out", move=line)
    return _("{move}, ending the trick", move=line) if event.completed_trick else line


def verdict(_: Translator, board: Board, names: Sequence[str]) -> str:
    assert board.public is not None
    if board.public.loser is None:
        return _("🤝 <b>A draw.</b> After 600 moves nobody is the Stortok.")
    return _("🃏 <b>{name} is the Stortok!</b>", name=names[board.public.loser])
