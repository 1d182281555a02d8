import pytest

from stortok_bot.model.intents import Intent
from stortok_bot.service.commands.base.registry import BUTTONS, COMMANDS


@pytest.mark.parametrize("table_id", [1, 2**48])
def test_a_button_keeps_its_meaning(table_id):
    for verb in COMMANDS | BUTTONS:
        intent = Intent(verb, table_id, 599, str(2**52))
        assert Intent.from_button_data(intent.to_button_data()) == intent
        assert len(intent.to_button_data().encode()) <= 64


def test_data_that_is_not_ours_has_no_verb():
    assert Intent.from_button_data("bot_added:1:1:").verb == ""
