"""A table before the deal, and what the bot says of seats."""

from dataclasses import asdict
from functools import partial
from typing import Final

from engine.rules import MAX_PLAYERS, MIN_PLAYERS
from stortok_bot.model.board import Board
from stortok_bot.model.clock import DAY, HOUR, MINUTE
from stortok_bot.model.intents import Intent
from stortok_bot.model.options import PLANS_SAVE, Options
from stortok_bot.views import buttons
from stortok_bot.views.message import (
    Button,
    Message,
    Row,
    View,
    dotted,
    in_rows,
    lines,
    paragraphs,
)
from stortok_bot.views.names import FOOLS_CAP, escaped, seat_names, table_name
from stortok_bot.views.narration import HOUSE_RULES, LEVELS, rules_in_force
from stortok_bot.views.notice import phrase
from stortok_bot.views.translator import Translator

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
SEATED_IN = phrase(
    "seated_in",
    "You have a seat in <b>{title}</b>. Your cards come here at the deal.",
    buttons.RULES,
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
TOO_FEW = phrase("too_few", "It takes two to play. Wait for a friend, or add a computer.")
NO_COMPUTER = phrase("no_computer", "There is no computer to remove.", fades=True)
CLOSED_IDLE = phrase("closed_idle", "Nobody dealt for 24 hours, so I have closed the lobby.")

_PACES: Final = (MINUTE, 10 * MINUTE, HOUR, 12 * HOUR, DAY, 2 * DAY)
_MATCH_LENGTHS: Final = (3, 5, 10, 20)


class WhichTable(View):
    boards: tuple[Board, ...]
    verb: str
    argument: str = ""

    def render(self, _: Translator, pictures: bool) -> Message:
        named = {table_name(_, board) or _("Show the table"): board for board in self.boards}
        listed = (f"<b>{name}</b>: {', '.join(seat_names(_, b))}" for name, b in named.items())
        choices = [
            Button(name, Intent(self.verb, board.id, argument=self.argument))
            for name, board in named.items()
        ]
        return Message(lines(_("Which table?"), *listed), in_rows(choices, 4))


def lobby(_: Translator, board: Board) -> Message:
    if len(board.seats) < MIN_PLAYERS:
        next_step = _("Tap Join to sit down. Two are enough, and a computer counts.")
    elif len(board.seats) < MAX_PLAYERS:
        next_step = _("Tap Join to sit down, or Deal when everyone is here.")
    else:
        next_step = _("The table is full. Any player can deal.")
    rows = lobby_rows(_, board, buttons.JOIN, buttons.LEAVE, buttons.DEAL)
    return Message(paragraphs(lobby_text(_, board), next_step), rows)


def lobby_text(_: Translator, board: Board) -> str:
    seats = [
        f"• {name}"
        + (f" ({_(LEVELS[seat.level])})" if seat.level else "")
        + (f" {FOOLS_CAP}" if seat.fool else "")
        for name, seat in zip(seat_names(_, board), board.seats, strict=True)
    ]
    heading = _("<b>Stortok</b> · seats: {taken} of {most}", taken=len(seats), most=MAX_PLAYERS)
    awaited = ", ".join(escaped(name) or _("Someone") for name in board.invited)
    waiting = _("I deal once these have sat down: {names}", names=awaited) if awaited else None
    return paragraphs(
        lines(dotted([table_name(_, board), heading]), *seats, waiting),
        lines(terms(_, board.options), _outlook(_, board)),
    )


def lobby_rows(_: Translator, board: Board, *first: buttons.Action) -> list[Row]:
    """The same buttons in the same places whoever sits here, so that none moves under a finger."""
    options = board.options

    option = partial(_option, "option", board.id)
    longer = next((games for games in _MATCH_LENGTHS if games > options.games), 1)
    newest = max((seat.joined for seat in board.seats if seat.level), default=0)
    return [
        buttons.row(_, board.id, *first),
        *option_rows(_, options, "option", board.id),
        [
            option(_("Hints"), options.hints, "hints", not options.hints),
            option(_("Games: {count}", count=options.games), False, "games", longer),
        ],
        [
            Button(f"+ 🤖 {_(label)}", Intent("addbot", board.id, argument=level))
            for level, label in LEVELS.items()
        ],
        [
            Button(_("✕ Remove 🤖"), Intent("unbot", board.id, argument=str(newest))),
            *buttons.row(_, board.id, buttons.RULES, buttons.CALL_OFF),
        ],
    ]


def option_rows(_: Translator, options: Options, verb: str, table_id: int | None) -> list[Row]:
    option = partial(_option, verb, table_id)
    paces = [option(_.duration(pace), pace == options.pace, "pace", pace) for pace in _PACES]
    rules = [
        option(_(HOUSE_RULES[name][0]), is_on, name, not is_on)
        for name, is_on in asdict(options.rules).items()
    ]
    return [*in_rows(paces, 3), rules]


def _option(
    verb: str, table_id: int | None, label: str, chosen: bool, name: str, value: int
) -> Button:
    """It names the value that it sets, so a double tap does no harm."""
    return Button(
        buttons.ticked(label, chosen), Intent(verb, table_id, argument=f"{name}={value:d}")
    )


def terms(_: Translator, options: Options) -> str:
    chosen = rules_in_force(options.rules)
    return lines(
        _("⏳ Time for a turn: {pace}", pace=_.duration(options.pace)),
        *([f"📜 {_(name)}: {_(effect)}" for name, effect in chosen] or [_("📜 Standard rules")]),
        _("💡 Hints are on") if options.hints else None,
        _.ngettext("🏆 A match of {count} game", "🏆 A match of {count} games", options.games)
        if options.games > 1
        else None,
    )


def _outlook(_: Translator, board: Board) -> str:
    players = max(MIN_PLAYERS, len(board.seats) + len(board.invited))
    humans = players - sum(seat.level is not None for seat in board.seats)
    seconds = board.options.likely_length(min(players, MAX_PLAYERS), humans)
    told = {"players": players, "time": _roughly(_, seconds)}
    if board.options.pace < HOUR:
        return _("🕰 A game for {players} takes about {time}", **told)
    return _(
        "🕰 A game for {players} takes about {time}, or {shorter} if you plan your turns ahead",
        shorter=_roughly(_, seconds * (1 - PLANS_SAVE)),
        **told,
    )


def _roughly(_: Translator, seconds: float) -> str:
    unit = DAY if seconds >= 36 * HOUR else HOUR if seconds >= 55 * MINUTE else 5 * MINUTE
    return _.duration(max(1, round(seconds / unit)) * unit)
