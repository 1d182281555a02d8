import pytest

from engine.cards import DECK
from stortok_bot.model.clock import HOUR
from stortok_bot.model.intents import MOVE, Intent
from stortok_bot.service.commands.base.registry import BUTTONS, COMMANDS
from tests.e2e.harness import cards_in, last, turn_message


async def test_a_flood_of_commands_leaves_the_groups_budget_alone(bot):
    await bot.restart(stortok_rate_scale=1000)
    game = await bot.game()
    pest, before = game.mover, len(game.group.bot_messages)
    for command in ["/help", "/table", "/stats", "/play banana"] * 15:
        pest.say(command, game.group)
    await bot.settle()
    assert 0 < len(game.group.bot_messages) - before <= 5
    await bot.say(pest, "/take", game.group)
    assert game.moves == ["take"]


async def test_a_flood_of_taps_is_throttled_but_never_a_move(bot):
    await bot.restart(stortok_rate_scale=1000)
    game = await bot.game()
    pest = game.mover
    taps = [pest.tap(game.board, "My hand") for _ in range(40)]
    assert "wait a moment" in (await taps[-1]).text
    await game.move("take")
    assert game.moves == ["take"]
    await bot.wait(30)
    assert cards_in((await bot.tap(pest, game.board, "My hand")).text)


@pytest.mark.both_databases
async def test_an_outsiders_forged_buttons_and_links_get_nothing(bot):
    group, users = await bot.friends(3)
    game = await bot.deal(group, users[:2])
    lobby_group, (opener, _) = await bot.friends()
    await bot.say(opener, "/new", lobby_group)
    table_ids = [table_id for (table_id,) in bot.sql("SELECT id FROM tables")]
    own_group, (outsider,) = await bot.friends(1, names=["Mallory"])
    before = bot.sql("SELECT document FROM tables ORDER BY id")
    taps = [
        outsider.forge(message, Intent(verb, table_id, 0, argument).to_button_data())
        for message in (last(outsider.chat), last(own_group))
        for verb in {*COMMANDS, *BUTTONS} - {"new", "practise", "learn"}
        for table_id in table_ids
        for argument in ("take", str(game.mover.id))
    ]
    for payload in ("hand", f"join_{table_ids[1]:x}", f"{game.id:x}"):
        outsider.start(payload)
    await bot.settle()
    assert bot.sql("SELECT document FROM tables ORDER BY id") == before
    told = [(await tap).text for tap in taps]
    told += [message.text for message in outsider.chat.bot_messages + own_group.bot_messages]
    assert not cards_in(" ".join(told))


async def test_a_players_forged_move_must_still_be_legal(bot):
    game = await bot.game()
    user, message = game.mover, turn_message(game.mover)
    theirs = game.view(game.waiter).hand[0]
    in_stock = game.state.stock[0]
    answers = [
        (await bot.forge(user, message, Intent(MOVE, game.id, 0, card).to_button_data())).text
        for card in (theirs, in_stock)
    ]
    assert all(answer.startswith("You do not have") for answer in answers)
    for data in ("", "m", "m:::", f"m:{game.id:x}::take", f"m:{game.id:x}:0:{DECK[0]}x", "💥"):
        assert "no longer works" in (await bot.forge(user, message, data)).text
    assert not game.moves


@pytest.mark.parametrize(
    "names",
    [
        ("<b>Bold</b> & <a href='x'>", "\u202eevil\u200f", "😀" * 64, "W" * 128, "\u3164"),
        ("Sam", "Sam", "{name} %s", "/resign", "مريم"),
    ],
)
@pytest.mark.both_databases
async def test_no_name_breaks_a_message_and_all_can_be_told_apart(bot, names):
    await bot.restart(stortok_pictures=True)
    game = await bot.game(5, names=names, title="<i>Friday</i> & {co}")
    for _ in range(6):
        await game.move()
    seats = [line[2:].split(" · ")[0] for line in game.board.text.splitlines() if "cards" in line]
    assert len({seat.strip() for seat in seats}) == 5 and "\u202e" not in game.board.text
    assert "bot_command" not in {e["type"] for e in game.board.entities if e["length"] != 7}
    assert "<i>Friday</i> & {co}" in turn_message(game.mover).text
    await bot.say(game.mover, "/resign")
    await bot.tap(game.mover, last(game.mover.chat), "Yes")
    await bot.say(game.users[0], "/stats", game.group)
    assert {call.method for call in bot.sandbox.refused} <= {"pinChatMessage", "unpinChatMessage"}


async def test_opening_and_closing_lobbies_is_throttled_too(bot):
    await bot.restart(stortok_rate_scale=1000)
    group, (_, pest) = await bot.friends()
    before = len(group.bot_messages)
    for _ in range(30):
        await bot.say(pest, "/new", group)
        await bot.say(pest, "/cancel")
        await bot.wait(2)
    assert 5 <= len(group.bot_messages) - before <= 10


async def test_commands_that_piled_up_in_an_outage_are_no_flood(bot):
    await bot.restart(stortok_rate_scale=1000)
    game = await bot.game()
    user = game.mover
    async with bot.stopped():
        for command in ("/table", "/table", "/help", "/help", "/pause"):
            user.say(command, game.group)
            bot.clock.set(bot.clock.now + HOUR)
    assert "Paused" in game.board.text


async def test_an_onlooker_cannot_keep_the_group_busy_with_its_settings(bot):
    await bot.restart(stortok_rate_scale=1000)
    group, (*players, pest) = await bot.friends(3)
    game = await bot.deal(group, players)
    await bot.say(pest, "/settings", group)
    page, edits = last(group), game.board.edits
    for second in range(60):
        await bot.tap(pest, page, ("Svenska", "English")[second % 2])
        await bot.wait(1)
    assert 0 < page.edits + game.board.edits - edits <= 14


async def test_a_forged_tap_neither_deletes_nor_overwrites_the_board(bot):
    game = await bot.game()
    pest, board = game.users[1], game.board
    for data in (f"dismiss:::{pest.id}", "settings:::language=en"):
        await bot.forge(pest, board, data)
    assert not board.deleted and "To beat" in board.text


async def test_a_newcomer_who_asked_a_lot_can_still_play(bot):
    await bot.restart(stortok_rate_scale=1000)
    group, (ann, bo) = await bot.friends()
    for command in ("/start", "/help", "/rules", "/new 5s", "/stats", "/new 30s"):
        await bot.say(ann, command, group)
    lobby = last(group)
    await bot.say(bo, "/join", group)
    await bot.tap(ann, lobby, "Deal")
    await bot.say(ann, "/pause", group)
    hand = last(ann.chat)
    await bot.say(ann, "/hand", group)
    assert "Paused" in lobby.text and last(group) is lobby and last(ann.chat) is not hand
