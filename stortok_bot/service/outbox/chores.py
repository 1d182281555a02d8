"""What is done to a message that has been sent. None of it is rendered."""

from stortok_bot.model.screens import ButtonRows
from stortok_bot.service.outbox.parcels import Chore, Payload


class Delete(Chore, kind="delete"):
    pass


class SetButtons(Chore, kind="buttons"):
    rows: ButtonRows = ()
    counts_as_message = True


class Unpin(Chore, kind="unpin"):
    pass


class Pin(Chore, kind="pin"):
    def covers(self, other: Payload) -> bool:
        return other == self


class CopyMessage(Chore, kind="copy"):
    """A friend's, from another chat. It goes by its id, so that the bot never holds its words."""

    from_chat: int = 0
    topic: int = 0
    counts_as_message = True
