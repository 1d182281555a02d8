"""How much a player meets, at most, in each language."""

import re
from statistics import median

import pytest

from stortok_bot.locales import LANGUAGES
from stortok_bot.model.clock import MINUTE
from stortok_bot.sandbox.params import Upload
from stortok_bot.service.commands.base.registry import COMMANDS
from tests.e2e.harness import NAMES, Game, LinkGame, last, link_in, move_buttons, turn_message

each_language = pytest.mark.parametrize("language", LANGUAGES)
FOLDED = re.compile(r"<blockquote expandable>.*?</blockquote>", re.DOTALL)


def lines_of(message):
    return len([line for line in FOLDED.sub("folded", message.html).splitlines() if line])


def other_buttons(message):
    return len(message.buttons) - len(move_buttons(message))


def is_upload(call):
    return any(isinstance(value, Upload) for value in call.params.values())


def messages_among(calls):
    """The offer to speed up comes once in a game, and is no part of a move."""
    sent = [call for call in calls if call.method.startswith(("send", "edit"))]
    return [call for call in sent if "agreepace" not in str(call.params.get("reply_markup"))]


async def newcomers(bot, language, count):
    await bot.restart(stortok_pictures=True)
    users = [bot.sandbox.user(name, language) for name in NAMES[:count]]
    for user in users:
        user.start()
    await bot.settle()
    return users


async def group_game(bot, language, count, options=""):
    users = await newcomers(bot, language, count)
    return await bot.deal(bot.sandbox.group("Friday", *users), users, options)


async def calls_of_a_move(game):
    before = len(game.bot.sandbox.calls)
    await game.move()
    return game.bot.sandbox.calls[before:]


@each_language
async def test_a_first_slow_game_in_a_group(bot, language):
    game, lines = await group_game(bot, language, 4), []
    while game.table.is_open:
        turn = turn_message(game.mover)
        lines.append(lines_of(turn))
        assert other_buttons(turn) <= 2 and turn.text.count("💡") <= 1
        assert len(game.board.buttons) <= 4 and not re.search("[0-9a-f]{64}", game.board.text)
        calls = await calls_of_a_move(game)
        assert sum(map(is_upload, calls)) <= 1
        assert len(messages_among(calls)) <= 3 or not game.table.is_open
    assert median(lines) <= 8
    assert max(len(user.chat.bot_messages) for user in game.users) <= 6


@each_language
async def test_a_turn_after_a_plan(bot, language):
    game, lines = await group_game(bot, language, 3), []
    while game.table.is_open:
        user = game.mover
        if game.seat(user).played_for:
            lines.append(lines_of(turn_message(user)))
        await game.move()
        await bot.say(user, "/plan lowest 2")
        while game.table.is_open and not turn_message(game.mover):
            await bot.wait(10)
    assert len(lines) >= 3 and median(lines) <= 8


@each_language
async def test_a_slow_move_at_five_by_link(bot, language):
    host, *guests = users = await newcomers(bot, language, 5)
    await bot.say(host, "/invite")
    link = link_in(last(host.chat))
    for guest in guests:
        guest.open(link)
    await bot.say(host, "/deal")
    game = LinkGame(bot, users)
    for _ in range(12):
        assert len(messages_among(await calls_of_a_move(game))) <= 3


@each_language
async def test_a_first_solo_game(bot, language):
    [ann] = await newcomers(bot, language, 1)
    [practise] = [b for b in last(ann.chat).buttons if (b.data or "").startswith("practise")]
    await bot.tap(ann, last(ann.chat), practise)
    game, lines, live = Game(bot, ann.chat, [ann]), [], turn_message(ann)
    while game.table.is_open:
        assert turn_message(ann) is live and other_buttons(live) <= 2
        lines.append(lines_of(live))
        assert sum(map(is_upload, await calls_of_a_move(game))) <= 1
    assert median(lines) <= 8 and len(ann.chat.bot_messages) <= 4


async def test_a_board_keeps_four_buttons_through_a_pause_and_an_absence(bot):
    game = await bot.game(3, "1m")
    away = game.mover
    await bot.wait(MINUTE + 1)
    await game.reach(away)
    await bot.wait(MINUTE + 1)
    assert len(game.board.buttons) == 4 and "I'm back" in game.board.labels
    await bot.say(game.mover, "/pause", game.group)
    assert len(game.board.buttons) == 4 and "Resume" in game.board.labels


@each_language
async def test_the_menus_are_short_and_help_holds_every_command(bot, sandbox, language):
    ann = sandbox.user("Ann", language)
    code = "" if language == "en" else language
    await sandbox.until(lambda: sandbox.profile.descriptions.get(code))
    for scope in ("all_private_chats", "all_group_chats"):
        assert 8 <= len(sandbox.profile.menu(scope, language)) <= 10
    typed = {name for name, command in COMMANDS.items() if command.help}
    for where in (ann.chat, sandbox.group("Friday", ann)):
        await bot.say(ann, "/help", where)
        assert typed <= set(re.findall(r"/(\w+)", last(where).text))
        assert lines_of(last(where)) <= 6
