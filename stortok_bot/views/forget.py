"""What the bot says of erasing a player."""

from stortok_bot.views.leaving import Confirmation
from stortok_bot.views.notice import phrase
from stortok_bot.views.translator import later

FORGOTTEN = phrase("forgotten", "Done. I have erased your data.")
BEING_FORGOTTEN = phrase(
    "being_forgotten", "Done. I have erased your data, and am now erasing you from your old games."
)
FAREWELLS = (FORGOTTEN, BEING_FORGOTTEN)


class ConfirmForget(Confirmation, name="confirm_forget"):
    text = later(
        "Erase your name, id, settings and standings? You leave every game that you are in. "
        "This cannot be undone."
    )
    verb, yes = "forget!", later("Yes, erase it")
