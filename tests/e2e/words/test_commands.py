"""Commands and questions in plain words."""

import pytest

from engine.ai import Level
from engine.view import weakest_move
from stortok_bot.model.clock import HOUR
from stortok_bot.views.translator import translator
from tests.e2e.harness import Game, cards_in, deadline_on, last, shown

EVENINGS = {
    "en": (
        "start a game, 10 minutes a move",
        "count me in",
        "add an easy bot",
        "deal the cards",
        "pause for an hour",
        "resume the game",
        "take",
    ),
    "ru": (
        "давай сыграем, 10 минут на ход",
        "я тоже играю",
        "добавь лёгкого бота",
        "раздавай карты",
        "пауза на час",
        "продолжаем игру",
        "беру",
    ),
    "sv": (
        "starta ett parti, 10 minuter per drag",
        "jag vill vara med",
        "lägg till en lätt bot",
        "dela ut korten",
        "pausa i en timme",
        "fortsätt spelet",
        "jag tar upp",
    ),
}


@pytest.mark.parametrize("language", EVENINGS)
async def test_a_game_is_set_up_played_paused_and_finished_in_words_alone(bot, language):
    new, join, add_bot, deal, pause, resume, take = EVENINGS[language]
    ann, bo = users = [bot.sandbox.user(name, language) for name in ("Ann", "Bo")]
    ann.start(), bo.start()
    group = bot.sandbox.group("Friday", ann, bo)
    group.promote_bot()
    await bot.say(ann, f"@{bot.sandbox.username} {new}", group)
    game = Game(bot, group, users)
    for user, words in ((bo, join), (ann, add_bot), (ann, deal)):
        await bot.say(user, words, reply_to=game.board)
    assert game.table.options.pace == 600
    assert sorted(seat.level or "" for seat in game.table.seats) == ["", "", Level.EASY]

    await bot.say(bo, pause)
    assert game.table.expires_at == bot.clock.now + HOUR
    await bot.say(ann, resume)
    assert game.table.paused_at is None
    while game.table.is_open:
        move, made = weakest_move(game.view()), len(game.moves)
        await bot.say(game.mover, take if move == "take" else translator(language).card(move))
        assert game.moves[made] == move
    assert game.state.loser is not None


async def test_the_bot_says_how_it_read_a_command_that_leaves_no_other_trace(bot):
    group, (ann, bo) = await bot.friends()
    await bot.say(ann, "/new", group)
    lobby = last(group)
    await bot.say(ann, "add a hard bot", reply_to=lobby)
    assert last(group).text == "I read that as /addbot hard."
    await bot.say(ann, "pause the game", reply_to=lobby)
    assert last(group).text == "I read that as /pause.\nThe cards are not dealt yet."

    group.promote_bot()
    posted = len(group.bot_messages)
    await bot.say(bo, "count me in", group)
    await bot.say(bo, "haha that was funny", reply_to=lobby)
    assert len(group.bot_messages) == posted and "Bo" not in lobby.text
    await bot.say(bo, "haha that was funny")
    assert "start a game" in last(bo.chat).text and "\n" not in last(bo.chat).text


async def test_what_is_final_is_asked_about_and_takes_yes_or_no_in_any_language(bot):
    game = await bot.game()
    user = game.mover
    for words, no in (("I give up", "no"), ("сдаюсь", "нет"), ("jag ger upp", "Nej tack")):
        await bot.say(user, words)
        question = last(user.chat)
        assert "Resign?" in question.text
        await bot.say(user, no)
        assert question not in user.chat.bot_messages and "nothing" in last(user.chat).text
    await bot.say(user, "yes")
    await bot.say(user, "I give up")
    await bot.wait(10 * 60)
    await bot.say(user, "yes")
    await bot.say(user, "/resign", game.group)
    await bot.say(game.waiter, "yes", reply_to=last(game.group))
    assert game.table.is_open and not game.moves
    await bot.say(user, "Да!", reply_to=game.group.find("Resign?"))
    assert game.table.loser.user_id == user.id


async def test_an_admin_can_cancel_in_words(bot):
    group, (admin, *players) = await bot.friends(3)
    game = await bot.deal(group, players)
    await bot.say(admin, "cancel the game", reply_to=game.board)
    assert game.table.is_open
    await bot.say(admin, "ja", reply_to=last(group))
    assert not game.table.is_open


async def test_guesses_are_offered_as_buttons_that_work_once(bot):
    game = await bot.game()
    user = game.waiter
    await bot.say(user, "could we pause for 20 minutes?")
    question = last(user.chat)
    assert "/pause 20 min" in question.text and game.table.paused_at is None
    data = question.button("Pause").data
    await bot.tap(user, question, "Pause")
    assert game.table.paused_at is not None
    assert "is over" in (await bot.forge(user, last(user.chat), data)).text


async def test_a_question_gets_one_sentence_and_the_group_no_hidden_card(bot):
    game = await bot.game(2, "10m")
    user, state = game.mover, game.state
    answers = {
        "what's trump?": f"The high trump is {shown('6' + state.trump)[1]}",
        "how long have I got?": "You have 10 min left",
        "whose turn is it?": "It is your turn.",
        "what do I have to beat?": f"The card to beat is {shown(state.to_beat)}",
        "how many cards does Bo have?": "Bo 5",
        "how many cards are left in the deck?": "25",
        "does a low trump beat an ace?": "Yes, if that card is plain",
        "does a plain ace beat a trump?": "No: ",
    }
    for words, answer in answers.items():
        for chat, manner in ((user.chat, {}), (game.group, {"reply_to": game.board})):
            await bot.say(user, words, **manner)
            assert answer in last(chat).text and "\n" not in last(chat).text
            assert set(cards_in(last(chat).text)) <= {state.to_beat}
    assert deadline_on(user.chat.find("min left")) == game.table.deadline and not game.moves


async def test_why_explains_a_card_or_the_last_refusal_and_only_in_private(bot):
    game = await bot.game()
    await game.play_until(lambda: 0 < len(game.view().playable) < len(game.view().hand))
    user, view = game.mover, game.view()
    weak = shown(next(card for card in view.hand if card not in view.playable))
    await bot.say(user, f"/why {shown(view.playable[0])}")
    assert "Nothing stops you" in last(user.chat).text
    await bot.say(user, f"why can't I play the {weak}?")
    assert f"{weak} does not beat" in last(user.chat).text
    await bot.say(user, f"/play {weak}", game.group)
    asked = await bot.say(user, "hmm")
    await bot.say(user, "/why", game.group)
    assert user.chat.find(f"{weak} does not beat", after=asked.id)
    assert not cards_in(last(game.group).text)


async def test_why_forgets_a_refusal_once_a_new_turn_begins(bot):
    game = await bot.game()
    early = game.waiter
    await bot.say(early, "/take")
    await game.reach(early)
    await bot.say(early, "/why")
    assert "not your turn" not in last(early.chat).text.lower()


async def test_no_words_are_kept_while_a_question_waits(bot):
    _, users = await bot.friends()
    for title in ("Friday", "Sunday"):
        await (await bot.deal(bot.sandbox.group(title, *users), users)).reach(users[0])
    for words in ("play my lowest please", "pause for an hour please"):
        await bot.say(users[0], words)
        assert "which game" in last(users[0].chat).text
        stored = [bot.sql(f"SELECT * FROM {table}") for table in ("players", "notes", "tables")]
        assert "please" not in repr(stored)
