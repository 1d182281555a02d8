"""What the bot says of erasing a player."""

from stortok_bot.views import buttons
from stortok_bot.views.message import Row
from stortok_bot.views.notice import Notice, phrase
from stortok_bot.views.translator import Translator, later

FORGOTTEN = phrase("forgotten", "Done. I have erased your data.")
BEING_FORGOTTEN = phrase(
    "being_forgotten", "Done. I have erased your data, and am now erasing you from your old games."
)
FAREWELLS = (FORGOTTEN, BEING_FORGOTTEN)


class ConfirmForget(Notice, name="confirm_forget"):
    user: int
    text = later(
        "Erase your name, id, settings and standings? You leave every game that you are in. "
        "This cannot be undone."
    )

    def rows(self, _: Translator, table_id: int | None) -> list[Row]:
        return [buttons.yes_or_no(_, _("Yes, erase it"), "forget!", table_id, self.user)]
