"""A table before the deal, and what the bot says of seats."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import partial
from math import ceil
from typing import Final

from engine.rules import MAX_PLAYERS, MIN_PLAYERS
from stortok_bot.model.board import Board
from stortok_bot.model.clock import DAY, HOUR, MINUTE
from stortok_bot.model.options import LIVE_PACE, PLANS_SAVE, SLOW_PACE, Options
from stortok_bot.model.start import FURTHEST_START
from stortok_bot.views import buttons
from stortok_bot.views.layout import dotted, lines, paragraphs
from stortok_bot.views.message import Button, Message, Row, View, button, in_rows
from stortok_bot.views.names import FOOLS_CAP, person, players, seat_names, table_name
from stortok_bot.views.narration import HOUSE_RULES, LEVELS, rules_in_force
from stortok_bot.views.notice import Notice, phrase
from stortok_bot.views.translator import Translator, later
from stortok_bot.views.zone import city_of, hh_mm

LOBBY_OPEN = phrase("lobby_open", "A lobby is already open here.", buttons.JOIN, buttons.TABLE)
GAME_RUNNING = phrase(
    "game_running", "You already sit at a table here, and one is the most.", buttons.TABLE
)
NO_FREE_TABLE = phrase(
    "no_free_table",
    "Four games are going on here, and there is no room for a fifth.",
    buttons.WATCH,
)
TOO_LATE = phrase(
    "too_late",
    "The cards are already dealt. You can open a table of your own with /new.",
    buttons.WATCH,
)
SOLO_RUNNING = phrase(
    "solo_running", "You already have a solo game going.", buttons.HAND, buttons.CANCEL
)
JOINED = phrase("joined", "You are in. Your cards will come in our private chat.", fades=True)
ALREADY_SEATED = phrase("already_seated", "You already have a seat.", fades=True)
ANY_NUMBER = phrase(
    "any_number", "A table with friends needs no number of players: it takes those who come."
)
JOIN_ELSEWHERE = phrase(
    "join_elsewhere",
    "To join a game, tap Join in its group, or open its link. You can also invite friends "
    "yourself.",
    buttons.INVITE,
)
TABLE_FULL = phrase("table_full", "The table is full: five is the most.")
NO_SEAT_LEFT = phrase("no_seat_left", "Every table here is full.", buttons.WATCH)
TOO_MANY_AHEAD = phrase(
    "too_many_ahead", "Four games are already set for later here, which is the most."
)
MATCH_UNDER_WAY = phrase(
    "match_under_way", "The match has begun, so its seats and options stay as they are."
)
TOO_FEW = phrase(
    "too_few", "It takes two to play. Wait for a friend, or add a computer with /addbot."
)
NO_COMPUTER = phrase("no_computer", "There is no computer to remove.", fades=True)
CLOSED_IDLE = phrase("closed_idle", "Nobody dealt for 24 hours, so I have closed the lobby.")

CANT = buttons.Action("cant", "I can't")
DEAL_NOW = buttons.DEAL._replace(primary=True)
IM_IN = buttons.Action("join", "I'm in", primary=True)

_CLOSE = buttons.Action("calloff", "Close lobby")
_LATER = buttons.Action("later", "Later…")
_MOVE = buttons.Action("later", "Move…")
_OTHER_PACES: Final = (10 * MINUTE, HOUR, DAY, 2 * DAY)
_PACES: Final = sorted((LIVE_PACE, SLOW_PACE, *_OTHER_PACES))
_MATCH_LENGTHS: Final = (3, 5, 10, 20)
_EVERY: Final = (
    later("Every Monday"),
    later("Every Tuesday"),
    later("Every Wednesday"),
    later("Every Thursday"),
    later("Every Friday"),
    later("Every Saturday"),
    later("Every Sunday"),
)


class SeatedIn(Notice, name="seated_in"):
    text = later("You have a seat in <b>{title}</b>. Your cards come here at the deal.")
    actions = (buttons.RULES,)

    def words(self, _: Translator, board: Board | None) -> str:
        return lines(super().words(_, board), schedule(_, board) if board else None)


SEATED_IN = SeatedIn()


class AfterTheMatch(Notice, name="after_the_match"):
    number: int
    games: int
    text = later(
        "A match is on, and has come to game {number} of {games}. You can join when it is over, "
        "and I will call you then."
    )


class WhichTable(View):
    boards: tuple[Board, ...]
    verb: str
    argument: str = ""

    def render(self, _: Translator, pictures: bool) -> Message:
        ahead = [board for board in self.boards if board.start]
        listed, choices = [], []
        for board in self.boards:
            name, time = table_name(_, board) or _("Now"), None
            if board.start:
                name = dotted(_("Later"), str(ahead.index(board) + 1) if ahead[1:] else None)
                time = start_time(_, board.start.at)
            listed.append(f"<b>{name}</b>: {dotted(time, players(_, board))}")
            choices.append(button(name, self.verb, board.id, self.argument))
        return Message(lines(_("Which table?"), *listed), in_rows(choices, 4))


def lobby(_: Translator, board: Board) -> Message:
    is_alone = len(board.seats) < MIN_PLAYERS and not (board.start or board.invited)
    hint = _("Tap Join to sit down. To play a computer, see Options…") if is_alone else None
    seating = [IM_IN, CANT] if is_ahead(board) else [buttons.JOIN, buttons.LEAVE, buttons.DEAL]
    return Message(paragraphs(lobby_text(_, board), hint), lobby_rows(_, board, *seating))


def is_ahead(board: Board) -> bool:
    """Whether it will deal itself at a set time."""
    return board.start is not None and not board.start.missed


def lobby_text(_: Translator, board: Board) -> str:
    seats = [
        f"• {name}"
        + (f" ({_(LEVELS[seat.level])})" if seat.level else "")
        + (f" {FOOLS_CAP}" if seat.fool else "")
        for name, seat in zip(seat_names(_, board), board.seats, strict=True)
    ]
    heading = dotted(table_name(_, board), _("<b>Stortok</b>"))
    return paragraphs(
        lines(heading, schedule(_, board), *seats, _awaited(_, board)),
        lines(terms(_, board.options), _outlook(_, board)),
    )


def schedule(_: Translator, board: Board) -> str | None:
    if (start := board.start) is None:
        return None
    if start.missed:
        return _("🗓 It was to start {time}. Any player can deal.", time=start_time(_, start.at))
    starts = _("🗓 Starts <b>{time}</b>", time=start_time(_, start.at))
    if (weekly := start.weekly) is None:
        return starts
    day, city = _(_EVERY[weekly.weekday]), city_of(_, weekly.zone)
    return lines(
        starts, _("🔁 {every} at {time} ({city})", every=day, time=hh_mm(weekly.minute), city=city)
    )


def start_time(_: Translator, at: float) -> str:
    return _.moment(at, FURTHEST_START)


def _awaited(_: Translator, board: Board) -> str | None:
    if not (names := ", ".join(person(_, name) for name in board.invited)):
        return None
    if board.gives_up_at is None:
        return _("Invited: {names}", names=names)
    return _("I wait until {time} for {names}", time=_.moment(board.gives_up_at, HOUR), names=names)


def lobby_rows(_: Translator, board: Board, *first: buttons.Action) -> list[Row]:
    """The same buttons in the same places whoever sits here, so that none moves under a finger."""
    options, option = board.options, partial(_option, "option", board.id)
    is_live, shown = options.is_live, board.options_shown
    fold = _("Hide options") if shown else _("Options…")
    pace_row = [
        option(_("Live"), is_live, "pace", options.pace if is_live else LIVE_PACE),
        option(_("Slow"), not is_live, "pace", SLOW_PACE if is_live else options.pace),
        button(fold, "options", board.id, int(not shown)),
    ]
    return [buttons.row(_, board.id, *first), pace_row, *(_option_page(_, board) if shown else ())]


def _option_page(_: Translator, board: Board) -> list[Row]:
    options, option = board.options, partial(_option, "option", board.id)
    longer = next((games for games in _MATCH_LENGTHS if games > options.games), 1)
    newest = max((seat.joined for seat in board.seats if seat.level), default=0)
    timing = buttons.row(_, board.id, _MOVE if board.start else _LATER)
    if board.start and is_ahead(board):
        weekly = board.start.weekly is not None
        timing.append(button(_("Every week"), "weekly", board.id, int(not weekly), ticked=weekly))
    return [
        timing,
        *option_rows(_, options, "option", board.id, _OTHER_PACES),
        [
            option(_("Hints"), options.hints, "hints", not options.hints),
            option(_("Games: {count}", count=options.games), False, "games", longer),
        ],
        [button(f"+ 🤖 {_(label)}", "addbot", board.id, level) for level, label in LEVELS.items()],
        [
            button(_("✕ Remove 🤖"), "unbot", board.id, newest),
            *buttons.row(_, board.id, buttons.RULES, _CLOSE),
        ],
    ]


def option_rows(
    _: Translator,
    options: Options,
    verb: str,
    table_id: int | None,
    offered: Sequence[int] = _PACES,
) -> list[Row]:
    option = partial(_option, verb, table_id)
    paces = [option(_.duration(pace), pace == options.pace, "pace", pace) for pace in offered]
    rules = [
        option(_(HOUSE_RULES[name][0]), is_on, name, not is_on)
        for name, is_on in asdict(options.rules).items()
    ]
    return [*in_rows(paces, 4), rules]


def _option(
    verb: str, table_id: int | None, label: str, chosen: bool, name: str, value: int
) -> Button:
    """It names the value that it sets, so a double tap does no harm."""
    return button(label, verb, table_id, f"{name}={value:d}", ticked=chosen)


def terms(_: Translator, options: Options) -> str:
    chosen = rules_in_force(options.rules)
    return lines(
        _("⏳ Time for a turn: {pace}", pace=_.duration(options.pace)),
        *(f"📜 {_(name)}: {_(effect)}" for name, effect in chosen),
        _("💡 Hints are on") if options.hints else None,
        _match(_, options) if options.games > 1 else None,
    )


def _match(_: Translator, options: Options) -> str:
    if options.best_of:
        return _("🏆 Best of {count}", count=options.games)
    return _.ngettext("🏆 A match of {count} game", "🏆 A match of {count} games", options.games)


def _outlook(_: Translator, board: Board) -> str:
    everyone = max(MIN_PLAYERS, len(board.seats) + len(board.invited))
    tables = ceil(everyone / MAX_PLAYERS)
    size = ceil(everyone / tables)
    humans = max(1, size - sum(seat.level is not None for seat in board.seats))
    seconds = board.options.likely_length(size, humans)
    told = {"players": size, "time": _roughly(_, seconds)}
    if board.options.is_live:
        length = _("🕰 A game for {players} takes about {time}", **told)
    else:
        length = _(
            "🕰 A game for {players} takes about {time}, or {shorter} if all use the Auto plan",
            shorter=_roughly(_, seconds * (1 - PLANS_SAVE)),
            **told,
        )
    split = _("🎲 Tables: {count}, drawn by lot at the deal", count=tables)
    return lines(split if len(board.seats) > MAX_PLAYERS else None, length)


def _roughly(_: Translator, seconds: float) -> str:
    unit = DAY if seconds >= 36 * HOUR else HOUR if seconds >= 55 * MINUTE else 5 * MINUTE
    return _.duration(max(1, round(seconds / unit)) * unit)
