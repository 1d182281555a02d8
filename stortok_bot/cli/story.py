"""A recorded game, told move by move in plain English."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from typing import TYPE_CHECKING, Final

from engine.cards import TAKE, Card, Move, same_colour, suit_of
from engine.play import Event
from engine.record import IllegalRecordError, Record, replay
from engine.rules import MOVE_LIMIT, Reason, by_strength
from engine.state import State, deal

if TYPE_CHECKING:
    from engine.ai.review import Mistake

_SUITS: Final = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
_LONGEST_NAME: Final = 128
_JOINERS: Final = "\u200c\u200d"  # invisible, but part of many emoji and Persian names
_WHY_ILLEGAL: Final = {
    Reason.GAME_OVER: "the game was already over",
    Reason.MUST_LEAD: "{name} had to lead, and a leader may not take",
    Reason.NOT_IN_HAND: "{name} did not hold that card",
    Reason.LOWER_TIER: "it does not beat {top}, which is in a higher tier",
    Reason.OTHER_SUIT: "it does not beat {top} of another suit under follow_suit",
    Reason.RANK_TOO_LOW: "it does not outrank {top}",
}


class Story:
    """Without `suit_signs`, suits are letters, for a terminal that cannot show ♥."""

    def __init__(self, record: Record, *, suit_signs: bool) -> None:
        self._record = record
        self._signs = str.maketrans("CDHS", "♣♦♥♠" if suit_signs else "CDHS")
        names = [_printable(name) for name in record.players]
        self._names = [
            name if name and names.count(name) == 1 else f"{name} (seat {seat})".lstrip()
            for seat, name in enumerate(names)
        ]

    def of_legal_game(self, state: State, events: Sequence[Event]) -> Iterator[str]:
        yield from self._opening(events)
        if self._record.resigned is not None:
            yield f"{self._names[self._record.resigned]} resigns."
        if state.loser is not None:
            left = self._cards(state.hands[state.loser], state)
            yield f"{self._names[state.loser]} is the Stortok, left with {left}."
        elif state.turn is None:
            yield f"The game is a draw: nobody has lost after {MOVE_LIMIT} moves."
        else:
            task = "lead" if state.to_beat is None else f"beat {self._card(state.to_beat)}"
            held = self._cards(state.hands[state.turn], state)
            yield f"The game is not over: {self._names[state.turn]} is to {task}, holding {held}."

    def of_illegal_game(self, error: IllegalRecordError) -> Iterator[str]:
        *legal, move = self._record.moves[: error.number]
        state, events = replay(replace(self._record, moves=tuple(legal), resigned=None))
        yield from self._opening(events)
        top = self._card(state.to_beat) if state.to_beat else None
        why = _WHY_ILLEGAL[error.reason].format(name=self._names[state.turn or 0], top=top)
        yield f"Move {error.number}, {self.move(move)}, is illegal: {why}."

    def of_mistakes(self, mistakes: Sequence[tuple[int, "Mistake"]]) -> Iterator[str]:
        yield "Review, from what each player could know at the time:"
        for seat, mistake in mistakes:
            played, better = self._doing(mistake.played), self._doing(mistake.better)
            if mistake.certain:
                verdict = f"Certain: {better} wins by force, and {played} does not."
            else:
                points = round(100 * mistake.cost)
                verdict = (
                    f"Estimate: {played} raised the chance of losing by about {points} "
                    f"percentage points over {better}."
                )
            yield f"{mistake.number:4}. {self._names[seat]}. {verdict}"
        for seat in sorted(set(range(len(self._names))) - {seat for seat, _ in mistakes}):
            yield f"{self._names[seat]} played well: no move clearly cost anything."

    def _doing(self, move: Move) -> str:
        return "taking" if move == TAKE else self.move(move)

    def move(self, move: Move) -> str:
        return TAKE if move == TAKE else self._card(Card(move))

    def _opening(self, events: Sequence[Event]) -> Iterator[str]:
        record = self._record
        start = deal(record.deck, len(record.players), record.rules)
        switches = [name for name, on in asdict(record.rules).items() if on]
        yield f"House rules: {', '.join(switches)}." if switches else "Standard rules."
        for name, hand in zip(self._names, start.hands, strict=True):
            yield f"{name} is dealt {self._cards(hand, start)}."
        yield (
            f"{self._card(start.pile[0])} is turned up: {_SUITS[start.trump]} are the high trump, "
            f"{_SUITS[same_colour(start.trump)]} the low."
        )
        for number, event in enumerate(events, start=1):
            yield f"{number:4}. {self._names[event.seat]} {self._deeds(event)}."

    def _deeds(self, event: Event) -> str:
        verb = "takes" if event.took else "leads" if event.led else "plays"
        deeds = [f"{verb} {self._card(event.card)}"]
        if event.drew:
            deeds.append(f"draws {self._card(event.drew)}")
        if event.completed_trick:
            deeds.append("completes the trick")
        if event.went_out:
            deeds.append("is out")
        return " and ".join(filter(None, [", ".join(deeds[:-1]), deeds[-1]]))

    def _cards(self, cards: Sequence[Card], state: State) -> str:
        return " ".join(map(self._card, by_strength(cards, state.trump)))

    def _card(self, card: Card) -> str:
        return card[0].replace("T", "10") + suit_of(card).translate(self._signs)


def _printable(name: str) -> str:
    """Spell out whatever could steer a terminal or forge a line."""
    return "".join(
        char if char.isprintable() or char in _JOINERS else char.encode("unicode_escape").decode()
        for char in name.strip()[:_LONGEST_NAME]
    )
