from stortok_bot.model.when import When

Until = When
