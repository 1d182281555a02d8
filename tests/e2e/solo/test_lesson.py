import pytest

from stortok_bot.locales import LANGUAGES
from stortok_bot.model import lesson
from stortok_bot.store.census import take_census
from stortok_bot.store.connecting import one_transaction
from stortok_bot.store.tables import finished_records
from stortok_bot.views.translator import translator
from tests.e2e.harness import Game, last, move_buttons, turn_message


async def begin(bot, language="en"):
    ann = bot.sandbox.user("Ann", language=language)
    await bot.say(ann, "/start")
    await bot.tap(ann, last(ann.chat), last(ann.chat).buttons[0])
    return Game(bot, ann.chat, [ann])


def offers(user):
    return [message for message in user.chat.bot_messages if "New to Stortok?" in message.text]


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_newcomers_first_button_teaches_the_game(bot, language):
    _, game, steps = translator(language), await begin(bot, language), []
    [ann] = game.users
    while game.table.is_open:
        move = lesson.MOVES[len(game.moves)]
        steps.append(turn_message(ann).text.partition("🎓")[2])
        assert move == "take" or _.card(move) in steps[-1]
        await game.move(move)
    assert len(set(steps)) == len(steps) <= 10
    assert all(("Step" in step) == (language == "en") for step in steps)

    mine = [s.event for s in game.table.steps()[len(lesson.OPENING.moves) :] if s.event.seat == 0]
    for deed in ("took", "led", "completed_trick", "went_out"):
        assert any(getattr(event, deed) for event in mine)
    assert {"C", "S"} <= {event.card[1] for event in mine if not event.took}

    with one_transaction(bot.database_url, writing=False) as connection:
        assert not list(finished_records(connection))
        assert take_census(connection).games_finished == 0
    await bot.tap(ann, last(ann.chat), _("Practice game"))
    assert not Game(bot, ann.chat, [ann]).table.is_lesson


async def test_another_legal_move_gets_a_kind_word_and_another_try(bot):
    game = await begin(bot)
    [ann], made = game.users, len(game.moves)
    step = turn_message(ann)
    answer = await bot.tap(ann, step, "6♠")
    assert "allowed too" in answer.text and "9♥" in answer.text and last(ann.chat) is step
    await bot.say(ann, "take")
    assert "allowed too" in last(ann.chat).text and len(game.moves) == made
    await bot.say(ann, "nine of hearts")
    assert "Step 2 of 8" in turn_message(ann).text


async def test_the_lesson_goes_on_after_a_restart_and_can_be_skipped(bot):
    game = await begin(bot)
    [ann] = game.users
    await game.move("9H")
    await bot.restart()
    await bot.say(ann, "/learn")
    await game.move("6D")
    assert "Step 3 of 8" in turn_message(ann).text
    await bot.tap(ann, turn_message(ann), "Skip the lesson")
    assert not turn_message(ann) and "Practice game" in last(ann.chat).labels
    await bot.say(ann, "/learn")
    assert "Step 1 of 8" in turn_message(ann).text
    await bot.say(ann, "/new")
    assert sum(bool(move_buttons(message)) for message in ann.chat.bot_messages) == 1
    assert "Step" not in turn_message(ann).text


async def test_a_first_table_offers_the_lesson_once_and_does_not_wait_for_it(bot):
    group, (ann, bo) = await bot.friends()
    await bot.say(ann, "/new", group)
    for command in ("/join", "/leave", "/join"):
        await bot.say(bo, command, group)
    [offer] = offers(bo)
    await bot.tap(bo, offer, offer.buttons[0])
    await bot.say(ann, "/deal", group)
    game = Game(bot, group, [ann, bo])
    await game.reach(bo)
    made = len(game.moves)
    await bot.say(bo, "lowest" if game.view().playable else "take")
    assert len(game.moves) == made + 1
    assert len(offers(bo)) == 1
