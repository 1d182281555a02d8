"""The bot's descriptions in Telegram."""


async def descriptions_after_a_start(bot, descriptions):
    sandbox = bot.sandbox
    await sandbox.until(lambda: len(sandbox.profile.descriptions) == 3)
    await bot.stop()
    sandbox.profile.descriptions, asked = (
        dict(descriptions),
        sandbox.counts["getMyDescription", 200],
    )
    await bot.start()
    await sandbox.until(lambda: sandbox.counts["getMyDescription", 200] == asked + 3)
    await bot.game()  # far more calls than writing them all would take
    return sandbox.profile.descriptions


async def test_the_hosts_description_is_neither_overwritten_nor_hidden(bot):
    assert await descriptions_after_a_start(bot, {"": "Our club's"}) == {"": "Our club's"}


async def test_only_the_missing_descriptions_are_filled_in(bot):
    descriptions = await descriptions_after_a_start(bot, {"sv": "Klubbens"})
    assert descriptions["sv"] == "Klubbens" and descriptions[""] and descriptions["ru"]
