"""A group's settings."""

from stortok_bot.model.options import Options
from stortok_bot.views.layout import lines, paragraphs
from stortok_bot.views.lobby import option_rows, terms
from stortok_bot.views.message import Message, View
from stortok_bot.views.settings import language_rows
from stortok_bot.views.translator import Translator
from stortok_bot.views.zone import city_of, time_in


class GroupSettings(View):
    language: str
    defaults: Options
    zone: str | None
    now: float

    def render(self, _: Translator, pictures: bool) -> Message:
        zone = self.zone and _(
            "🌍 It is {time} in this group ({zone}). I go by that for whoever has not told me "
            "their own time zone.",
            time=time_in(self.zone, self.now),
            zone=city_of(_, self.zone),
        )
        text = paragraphs(
            _("<b>This group's settings.</b> Everyone sets their own in the private chat."),
            lines(_("A new game starts with:"), terms(_, self.defaults)),
            zone,
        )
        options = option_rows(_, self.defaults, "settings", None)
        return Message(text, [*language_rows(self.language), *options])
