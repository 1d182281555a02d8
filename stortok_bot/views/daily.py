"""The deal of the day: a player's result, and a group's list. Neither is given a card."""

from collections.abc import Mapping
from datetime import date
from typing import Final

from engine.ai.duplicate import PLAYERS, Score
from stortok_bot.model import days
from stortok_bot.model.board import Board
from stortok_bot.model.clock import DAY
from stortok_bot.views import buttons
from stortok_bot.views.layout import LONGEST_LIST, and_more, dotted, lines, paragraphs
from stortok_bot.views.message import Button, Link, Message, Share, View, button
from stortok_bot.views.names import day_heading, distinct_names
from stortok_bot.views.notice import Notice, phrase
from stortok_bot.views.seasons import joined
from stortok_bot.views.translator import Translator, later

FIRST_TRY = phrase(
    "daily_first_try",
    "📅 Today everyone gets these cards against the same three computers. You have one try and no "
    "clock: go out first, in as few moves as you can.",
)
SHUFFLING = phrase("daily_shuffling", "I am looking for a deal that is worth playing. One moment…")
DAY_OVER = phrase("daily_over", "That day is over. /daily has today's deal.")
NO_HELP = phrase(
    "no_help_today", "The deal of the day is the same test for everyone: no hints, plans or undo."
)
IT_WAITS = phrase(
    "daily_waits",
    "The deal of the day waits for you: /daily takes it up again, and /resign gives it up.",
)
DEALT_IN_PRIVATE = phrase("daily_dealt", "Your cards are in our private chat.", fades=True)
ON_THE_LIST = phrase("daily_listed", "You have played this deal, and your result is on the list.")
MORNINGS_ON = phrase(
    "daily_mornings_on",
    "I will post the list here every morning, silently, until three days pass with no player.",
)
MORNINGS_OFF = phrase("daily_mornings_off", "I will post the list only when someone asks.")

_MEDALS: Final = "🥇🥈🥉🃏"


class StillSecret(Notice, name="daily_secret"):
    hours: int = 1

    def words(self, _: Translator, board: Board | None) -> str:
        return _.ngettext(
            "That would show cards of the deal of the day, which others can still play. "
            "Ask again in {count} hour.",
            "That would show cards of the deal of the day, which others can still play. "
            "Ask again in {count} hours.",
            self.hours,
        )


class DailyResult(View):
    day: date
    table_id: int
    score: Score
    hard: Score
    others: Mapping[Score, int]
    run: int
    has_moved: bool = True
    next_at: float | None = None  # the next deal, unless it has come

    def render(self, _: Translator, pictures: bool) -> Message:
        run = days_in_a_row(_, self.run)
        share = dotted(
            _("Stortok, {day}", day=_.day(self.day)),
            _score(_, self.score),
            run if self.run > 1 else None,
        )
        text = paragraphs(
            lines(f"📅 <b>{day_heading(_, self.day)}</b>", _verdict(_, self.score)),
            lines(self._against_hard(_), self._against_others(_), run if self.run else None),
            lines(_("Share it, with no card given away:"), f"<code>{share}</code>"),
            _("Next deal: {moment}", moment=_.moment(self.next_at, DAY)) if self.next_at else None,
        )
        row = [Button(_("Share"), Share(Link("start=daily"), share), "primary")]
        if self.has_moved:
            row.append(buttons.REVIEW.button(_, self.table_id))
        return Message(text, [row])

    def _against_hard(self, _: Translator) -> str:
        hard = _.ngettext(
            "🤖 The hard computer went out first with your cards, in {count} move.",
            "🤖 The hard computer went out first with your cards, in {count} moves.",
            self.hard.moves,
        )
        if self.score > self.hard:
            return hard
        return f"{hard} {_('You matched it!') if self.score == self.hard else _('You beat it!')}"

    def _against_others(self, _: Translator) -> str:
        if not (others := sum(self.others.values())):
            return _("👥 Nobody else has finished it so far.")
        better = sum(count for score, count in self.others.items() if score < self.score)
        return _(
            "👥 Among the players on this bot so far, you are number {place} of {count}.",
            place=better + 1,
            count=others + 1,
        )


class DailyList(View):
    day: date
    results: tuple[tuple[str, Score], ...]  # the best first
    waiting: int  # who are on the list once they have played
    mornings: bool

    def render(self, _: Translator, pictures: bool) -> Message:
        names = distinct_names(_, [name for name, _each in self.results])
        scores = [score for _name, score in self.results]
        listed = [
            dotted(f"{scores.index(score) + 1}. <b>{name}</b>", _score(_, score))
            for name, score in zip(names[:LONGEST_LIST], scores, strict=False)
        ]
        _best, worst = days.best_and_worst(dict(zip(names, scores, strict=True)))
        text = paragraphs(
            lines(
                f"📅 <b>{day_heading(_, self.day)}</b>",
                _(
                    "Everyone gets the same cards against three computers, and one try. "
                    "Go out first, in few moves."
                ),
            ),
            lines(*listed, and_more(_, len(scores))),
            lines(
                _("🃏 Stortok of the day: <b>{names}</b>", names=joined(worst)) if worst else None,
                _("Still to finish: {count}", count=self.waiting) if self.waiting else None,
            ),
        )
        play = button(_("Play, and join the list"), "dailyplay", argument=self.day, style="primary")
        switch = f"{self.day} {'off' if self.mornings else 'on'}"
        post = button(
            _("Post it every morning"), "dailymornings", argument=switch, ticked=self.mornings
        )
        return Message(text, [[play], [post]])


def days_in_a_row(_: Translator, count: int) -> str:
    return _.ngettext("🔥 {count} day in a row", "🔥 {count} days in a row", count)


def _verdict(_: Translator, score: Score) -> str:
    if score == days.UNFINISHED:
        return _("You did not finish.")
    verdicts = (
        later("You went out <b>first</b>, in {moves}."),
        later("You went out <b>second</b>, in {moves}."),
        later("You went out <b>third</b>, in {moves}."),
        later("You are the <b>Stortok</b>, after {moves}."),
    )
    return f"{_MEDALS[score.place - 1]} {_(verdicts[score.place - 1], moves=_moves(_, score))}"


def _score(_: Translator, score: Score) -> str:
    if score == days.UNFINISHED:
        return _("did not finish")
    place = _("place {place} of {players}", place=score.place, players=PLAYERS)
    return f"{_MEDALS[score.place - 1]} {place}, {_moves(_, score)}"


def _moves(_: Translator, score: Score) -> str:
    return _.ngettext("{count} move", "{count} moves", score.moves)
