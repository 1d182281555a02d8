"""Playing on from a position in a review."""

from engine.ai import Motive
from engine.ai.review import Mistake, Review
from stortok_bot.store.connecting import one_transaction
from stortok_bot.store.transaction import Transaction
from tests.e2e.harness import LinkGame, last, move_buttons, turn_message
from tests.e2e.scenes import resign


async def test_a_reviewed_position_is_played_on_against_computers_and_counts_for_nothing(bot):
    game = await bot.game()
    await game.play_until(lambda: len(game.moves) > 14 and len(game.view().legal) > 1)
    user, view = game.mover, game.view()
    mistake = Mistake(len(game.moves) + 1, *view.legal[:2], Motive.TESTED, 0.2, certain=False)
    await game.move(mistake.played)
    await resign(bot, user)
    with one_transaction(bot.database_url, writing=True) as connection:
        tx = Transaction(connection, None)  # a real review takes seconds
        tx.tables.get(game.id).game.reviews[view.seat] = Review((mistake,), {mistake.number: 0.5})
        tx.save_changes()
    await bot.say(user, "/stats")
    record = last(user.chat).text
    await bot.say(user, "/review")
    review = user.chat.find("Review")
    for _ in range(2):
        await bot.tap(user, review, f"move {mistake.number}")
    [(table_id,)] = bot.sql("SELECT table_id FROM seats WHERE is_open")
    again = LinkGame(bot, [user], table_id)
    assert again.view() == view and again.moves == game.moves[: mistake.number - 1]
    assert mistake.better in move_buttons(turn_message(user))
    assert sum(seat.level is not None for seat in again.table.seats) == 1
    await again.move(mistake.better)
    await resign(bot, user)
    await bot.say(user, "/stats")
    assert last(user.chat).text == record
    assert (await bot.forge(user, review, f"retry:{game.id:x}::999")).text
    assert not turn_message(user)
