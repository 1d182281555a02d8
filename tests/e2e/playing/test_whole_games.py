"""Whole games, from the lobby to the loser."""

import pytest

from engine.record import replay
from engine.view import weakest_move
from tests.e2e.harness import cards_in, last, move_buttons, shown, turn_message


def watch_for_leaks(game):
    """Fails as soon as a chat is shown a card that its readers may not know."""

    def check(event, message):
        table = game.table
        state, events = replay(table.record())
        known = {table.game.deck[5 * len(table.seats)], *(event.card for event in events)}
        if state.loser is not None and "is the Stortok" in message.text:
            known |= set(state.hands[state.loser])
        if message.chat is not game.group:
            known |= set(state.hands[table.seat_of(message.chat.id)])
        visible = " ".join([message.text, *message.labels])
        assert set(cards_in(visible)) <= known

    game.bot.sandbox.listeners.append(check)


def assert_ended_truly(game):
    table = game.table
    state, _ = replay(table.record())
    assert state == table.game.state and state.turn is None
    verdict = f"{table.seats[state.loser].name} is the Stortok"
    ending = last(game.where)
    assert verdict in ending.text and "Rematch" in ending.labels and not ending.silent
    for place, seat in enumerate(state.out, 1):
        assert f"{place}. {table.seats[seat].name}" in ending.text
    assert verdict in game.board.text and not game.board.buttons
    assert not any(turn_message(user) for user in game.users)


@pytest.mark.parametrize(("players", "options"), [(2, ""), (3, "traditional"), (4, ""), (5, "")])
@pytest.mark.both_databases
async def test_a_game_by_taps(bot, players, options):
    game = await bot.game(players, options)
    watch_for_leaks(game)
    in_group = len(game.group.bot_messages)
    while game.table.is_open:
        assert len(game.group.bot_messages) <= in_group + 1  # the offer to speed up
        view, message = game.view(), turn_message(game.mover)
        assert [label for label in message.labels if cards_in(label)] == [
            shown(card) for card in view.playable
        ]
        assert sum("take" in label.lower() for label in message.labels) == view.may_take
        assert set(view.hand) <= set(cards_in(message.text))
        await game.move()
    assert_ended_truly(game)


async def test_no_receipt_keeps_its_turns_picture(bot):
    await bot.restart(stortok_pictures=True)
    game = await bot.game(3)
    while game.table.is_open:
        message = turn_message(game.mover)
        picture = message.photo
        await game.move()
        assert picture.startswith(b"\xff\xd8") and (message.photo != picture or message.deleted)
    assert_ended_truly(game)
    assert last(game.group).photo


async def test_a_game_by_typing(bot):
    game = await bot.game(3)
    watch_for_leaks(game)
    while game.table.is_open:
        user, move, made = game.mover, weakest_move(game.view()), len(game.moves)
        word = move if move == "take" else shown(move)
        command = "/take" if move == "take" else f"/play {move.replace('T', '10').lower()}"
        match made % 4:
            case 0:
                await bot.say(user, word)
            case 1:
                await bot.say(user, command)
            case 2:
                await bot.say(user, command, game.group)
            case 3:
                await bot.say(user, word, reply_to=game.board)
        assert game.moves[made:] == [move]
    assert_ended_truly(game)


SPOKEN = {
    "en": (
        "six seven eight nine ten jack queen king ace",
        "clubs diamonds hearts spades",
        "I'll play the {rank} of {suit}",
        "can't beat it, picking up",
    ),
    "ru": (
        "шестёркой семёркой восьмёркой девяткой десяткой валетом дамой королём тузом",
        "крестей бубен червей пик",
        "хожу {rank} {suit}",
        "беру",
    ),
    "sv": (
        "sexa sjua åtta nia tia knekt dam kung ess",
        "klöver ruter hjärter spader",
        "jag lägger {suit} {rank}",
        "tar upp",
    ),
}


async def test_three_players_type_in_three_languages(bot):
    users = [bot.sandbox.user(name, code) for name, code in zip("ABC", SPOKEN, strict=True)]
    for user in users:
        user.start()
    game = await bot.deal(bot.sandbox.group("Friday", *users), users)
    languages = dict(zip(users, SPOKEN, strict=True))
    take_labels = set()
    while game.table.is_open:
        user, move, made = game.mover, weakest_move(game.view()), len(game.moves)
        ranks, suits, sentence, words = SPOKEN[languages[user]]
        if move != "take":
            rank, suit = "6789TJQKA".index(move[0]), "CDHS".index(move[1])
            words = sentence.format(rank=ranks.split()[rank], suit=suits.split()[suit])
        if take := move_buttons(turn_message(user)).get("take"):
            take_labels.add(take.text)
        await bot.say(user, words)
        assert game.moves[made:] == [move], words
    assert_ended_truly(game)
    assert len(take_labels) == 3


async def test_a_game_with_an_idle_player(bot):
    game = await bot.game(3, "30s")
    idler, heard = game.users[1], []
    idler.chat.listeners.append(lambda event, message: heard.append((event, message.text[:19])))
    while game.table.is_open:
        await (bot.wait(30) if game.mover in (idler, None) else game.move())
    assert_ended_truly(game)
    assert heard.count(("send", "⏰ Your time ran out")) == 2


@pytest.mark.both_databases
async def test_a_game_across_restarts(bot):
    game = await bot.game(3)
    while game.table.is_open:
        if len(game.moves) % 15 == 1:
            made, deadline = len(game.moves), game.table.deadline
            await bot.restart()
            assert (len(game.moves), game.table.deadline) == (made, deadline)
        await game.move()
    assert_ended_truly(game)


@pytest.mark.both_databases
async def test_players_without_a_private_chat_play_from_the_group(bot):
    game = await bot.game(2, started=False)
    watch_for_leaks(game)
    while game.table.is_open:
        user, view, call = game.mover, game.view(), game.group.find("your turn")
        assert call.mentions == [user.id] and not call.silent
        popup = await bot.tap(user, call, "My hand")
        assert cards_in(popup.text)[: len(view.hand)] == list(view.hand)
        await bot.say(user, f"/play {weakest_move(view)}", game.group)
    assert_ended_truly(game)


@pytest.mark.both_databases
async def test_each_forum_topic_has_a_game_of_its_own(bot):
    forum, users = await bot.friends(2, kind="forum")
    first, second = [await bot.deal(forum.topic(name), users) for name in ("One", "Two")]
    await bot.say(first.mover, f"/play {weakest_move(first.view())}", first.where)
    assert (len(first.moves), len(second.moves)) == (1, 0)
    assert (first.board.topic_id, second.board.topic_id) == (first.where.id, second.where.id)
