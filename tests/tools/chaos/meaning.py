"""The moves that the players meant: those that they made, and those that they planned."""

from engine.play import play
from engine.state import deal
from engine.view import seat_view, weakest_move
from tests.tools.chaos.story import Move


def moves_meant(story, record):
    """All of them in order, and the place among them of each one that was made by hand.

    A plan's moves follow from the rules alone. The list is sound as far as the record agrees.
    """
    state = deal(record.deck, len(record.players), record.rules)
    meant, places, turns_planned = [], [], dict.fromkeys(record.players, 0)
    for kept in record.moves:
        name, view = record.players[state.turn], seat_view(state, state.turn)
        is_planned = turns_planned[name] and not _calls_its_owner(view)
        if turns_planned[name] and view.playable:  # a forced take is free
            turns_planned[name] -= 1
        if is_planned:
            meant.append(Move(name, weakest_move(view)))
        elif len(places) < len(story.moves):
            turns_planned[name] = story.plans.get(len(places), turns_planned[name])
            meant.append(story.moves[len(places)])
            places.append(len(meant) - 1)
        else:
            break
        state, _ = play(state, state.turn, kept)
    return meant + story.moves[len(places) :], places


def _calls_its_owner(view):
    rivals = [count for seat, count in enumerate(view.public.counts) if count and seat != view.seat]
    return rivals == [1] and len(view.legal) > 1
