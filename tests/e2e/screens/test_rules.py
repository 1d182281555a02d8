from engine.cards import same_colour
from stortok_bot.views.translator import SUIT_SIGNS
from tests.e2e.harness import last


async def test_the_rules_are_a_picture_and_five_lines_with_the_games_trumps(bot):
    game = await bot.game()
    await bot.restart(stortok_pictures=True)
    ann, trump = game.mover, game.state.trump
    tiers = f"high trump {SUIT_SIGNS[trump]} beats the low trump {SUIT_SIGNS[same_colour(trump)]}"
    for chat in (game.group, ann.chat):
        await bot.say(ann, "/rules", chat)
        rules = last(chat)
        assert rules.photo and len(rules.text.splitlines()) == 5 and tiers in rules.text
    await bot.tap(ann, rules, "End and clock")
    assert last(ann.chat).id == rules.id
    assert "600 moves" in last(ann.chat).text and tiers in last(ann.chat).text


async def test_in_a_group_the_rules_come_in_the_askers_language(bot):
    game = await bot.game()
    boris = bot.sandbox.user("Борис", language="ru")
    boris.join(game.group)
    await bot.say(boris, "/rules", game.group)
    assert "старший козырь" in last(game.group).text
