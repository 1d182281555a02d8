"""What a command declares is all that the rest needs."""

import ast
import inspect

import pytest

from stortok_bot.model.intents import Intent
from stortok_bot.model.obstacles import Obstacle
from stortok_bot.service.commands.base import registry
from stortok_bot.service.commands.base.registry import COMMANDS, Section
from stortok_bot.service.commands.base.scopes import MY_GAME
from stortok_bot.views.notice import BY_NAME
from tests.service.harness import GROUP


@pytest.mark.parametrize("obstacle", Obstacle)
def test_every_obstacle_has_its_notice(obstacle):
    assert BY_NAME[obstacle]().text


@pytest.mark.parametrize("verb", COMMANDS)
def test_a_handler_uses_every_argument_that_it_declares(verb):
    [function] = ast.parse(inspect.getsource(COMMANDS[verb].handler)).body
    declared = {each.arg for each in (*function.args.kwonlyargs, function.args.kwarg) if each}
    used = {
        node.id for line in function.body for node in ast.walk(line) if isinstance(node, ast.Name)
    }
    assert declared <= used


async def test_a_new_command_gets_its_typed_argument_and_its_table(service, monkeypatch):
    monkeypatch.setitem(COMMANDS, "linger", None)  # so that it is taken away afterwards
    del COMMANDS["linger"]
    calls = []

    @registry.command("linger", "Stay a while", Section.CLOCK, MY_GAME)
    def linger(asked, reply, *, seconds: int = 0):
        calls.append((asked.table.id, seconds))

    table_id = await service.deal()
    for words in ("/linger", "/linger half an hour", "/linger 5m traditional"):
        await service.say(1, words, GROUP)
    await service.tap(2, Intent("linger", table_id, argument="2h"), GROUP)
    await service.say(9, "/linger", GROUP)
    assert calls == [(table_id, 0), (table_id, 1800), (table_id, 7200)]
