"""A friend's message, passed on by its id, so that the bot never holds its words."""

from stortok_bot.service.outbox.parcels import Chore


class CopyMessage(Chore, kind="copy"):
    """Its `message` stands in another chat."""

    from_chat: int = 0
    topic: int = 0
    counts_as_message = True
