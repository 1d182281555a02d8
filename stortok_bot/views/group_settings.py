"""A group's settings, and the question what time it is there."""

from stortok_bot.model.options import Options
from stortok_bot.views.lobby import option_rows, terms
from stortok_bot.views.message import Message, View, lines, paragraphs
from stortok_bot.views.settings import clock_rows, language_rows, setter, time_in, zone_name
from stortok_bot.views.translator import Translator


class GroupSettings(View):
    language: str
    defaults: Options
    zone: str | None
    now: float

    def render(self, _: Translator, pictures: bool) -> Message:
        text = paragraphs(
            _("<b>This group's settings.</b> Everyone sets their own in the private chat."),
            lines(_("A new game starts with:"), terms(_, self.defaults)),
            _zone(_, self.zone, self.now) if self.zone else _("🌍 No time zone is set."),
        )
        rows = [
            *language_rows(self.language),
            *option_rows(_, self.defaults, "settings", None),
            [setter(_("Time zone"), "page", "zone")],
        ]
        return Message(text, rows)


class GroupZone(View):
    """The question, or its answer."""

    zone: str | None
    now: float

    def render(self, _: Translator, pictures: bool) -> Message:
        if self.zone is not None:
            return Message(_zone(_, self.zone, self.now))
        question = _(
            "🌙 <b>What time is it where you are?</b> Then I ping nobody at night, and no clock "
            "runs while you sleep. Tap the time, or reply with your city."
        )
        return Message(question, clock_rows(self.now))


def _zone(_: Translator, zone: str, now: float) -> str:
    return _(
        "🌍 It is {time} in this group ({zone}). Slow games rest from 23:00 to 08:00 for everyone "
        "who has no time zone of their own.",
        time=time_in(zone, now),
        zone=zone_name(zone),
    )
