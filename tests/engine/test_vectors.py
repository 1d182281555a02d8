import json
from pathlib import Path

import pytest

from engine.record import IllegalRecordError, parse_record, replay
from engine.view import seat_view

VECTORS = (Path(__file__).parents[1] / "data" / "rule-vectors.jsonl").read_text().splitlines()


@pytest.mark.parametrize("line", VECTORS, ids=range(len(VECTORS)))
def test_the_engine_agrees_with_a_separate_implementation(line):
    vector = json.loads(line)
    try:
        state, _ = replay(parse_record(vector["record"]))
    except IllegalRecordError as error:
        assert vector["expect"] == {"illegal_move": error.number}
        return
    assert vector["expect"] == {
        "turn": state.turn,
        "loser": state.loser,
        "out": list(state.out),
        "hands": [sorted(hand) for hand in state.hands],
        "pile": list(state.pile),
        "stock": len(state.stock),
        "legal": [] if state.turn is None else sorted(seat_view(state, state.turn).legal),
    }
