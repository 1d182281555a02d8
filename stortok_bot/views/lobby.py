"""The group's message before the deal, and what the bot says of seats."""

from dataclasses import asdict
from typing import Final

from engine.rules import MAX_PLAYERS, MIN_PLAYERS
from stortok_bot.model.board import Board
from stortok_bot.model.clock import DAY, HOUR, MINUTE
from stortok_bot.model.intents import Intent
from stortok_bot.model.options import Options
from stortok_bot.views import buttons
from stortok_bot.views.message import Button, Message, Row, in_rows, lines, paragraphs, plain
from stortok_bot.views.names import FOOLS_CAP, seat_names
from stortok_bot.views.narration import HOUSE_RULES, LEVELS, rules_in_force
from stortok_bot.views.notice import phrase
from stortok_bot.views.translator import Translator

LOBBY_OPEN = phrase("lobby_open", "A lobby is already open here.", buttons.JOIN, buttons.TABLE)
GAME_RUNNING = phrase(
    "game_running",
    "A game is already going on here, and there is room for one only.",
    buttons.TABLE,
)
SOLO_RUNNING = phrase(
    "solo_running", "You already have a solo game going.", buttons.HAND, buttons.CANCEL
)
JOINED = phrase("joined", "You are in. Your cards will come in our private chat.", fades=True)
ALREADY_SEATED = phrase("already_seated", "You already have a seat.", fades=True)
SEATED_IN = phrase(
    "seated_in",
    "You have a seat in <b>{title}</b>. Go back to the group: your cards come here at the deal.",
    buttons.RULES,
)
TABLE_FULL = phrase("table_full", "The table is full: five is the most.")
TOO_FEW = phrase("too_few", "It takes two to play. Wait for a friend, or add a computer.")

_PACES: Final = (MINUTE, 10 * MINUTE, HOUR, 12 * HOUR, 2 * DAY)
_MATCH_LENGTHS: Final = (3, 5, 10, 20)


def lobby(_: Translator, board: Board) -> Message:
    names = seat_names(_, board)
    seats = [
        f"• {name}"
        + (f" ({_(LEVELS[player.level])})" if player.level else "")
        + (f" {FOOLS_CAP}" if player.fool else "")
        for name, player in zip(names, board.seats, strict=True)
    ]
    if len(seats) < MIN_PLAYERS:
        next_step = _("Tap Join to sit down. Two are enough, and a computer counts.")
    elif len(seats) < MAX_PLAYERS:
        next_step = _("Tap Join to sit down, or Deal when everyone is here.")
    else:
        next_step = _("The table is full. Any player can deal.")
    text = paragraphs(
        lines(
            _("<b>Stortok</b> · seats: {taken} of {most}", taken=len(seats), most=MAX_PLAYERS),
            *seats,
        ),
        _terms(_, board.options),
        next_step,
    )
    rows = [
        buttons.row(_, board.id, buttons.JOIN, buttons.LEAVE, buttons.DEAL),
        *_option_rows(_, board),
        *_computer_rows(_, board, names),
        buttons.row(_, board.id, buttons.RULES, buttons.CALL_OFF),
    ]
    return Message(text, rows)


def _terms(_: Translator, options: Options) -> str:
    chosen = rules_in_force(options.rules)
    return lines(
        _("⏳ Time for a turn: {pace}", pace=_.duration(options.pace)),
        *([f"📜 {_(name)}: {_(effect)}" for name, effect in chosen] or [_("📜 Standard rules")]),
        _("💡 Hints are on") if options.hints else None,
        _.ngettext("🏆 A match of {count} game", "🏆 A match of {count} games", options.games)
        if options.games > 1
        else None,
    )


def _option_rows(_: Translator, board: Board) -> list[Row]:
    options = board.options

    def option(label: str, chosen: bool, name: str, value: int) -> Button:
        intent = Intent("option", board.id, argument=f"{name}={value:d}")
        return Button(buttons.ticked(label, chosen), intent)

    longer = next((games for games in _MATCH_LENGTHS if games > options.games), 1)
    return [
        [option(_.duration(pace), pace == options.pace, "pace", pace) for pace in _PACES],
        [
            option(_(HOUSE_RULES[name][0]), is_on, name, not is_on)
            for name, is_on in asdict(options.rules).items()
        ],
        [
            option(_("Hints"), options.hints, "hints", not options.hints),
            option(_("Games: {count}", count=options.games), False, "games", longer),
        ],
    ]


def _computer_rows(_: Translator, board: Board, names: list[str]) -> list[Row]:
    add = [
        Button(f"+ 🤖 {_(label)}", Intent("addbot", board.id, argument=level))
        for level, label in LEVELS.items()
        if len(names) < MAX_PLAYERS
    ]
    remove = [
        Button(f"✕ {plain(name)}", Intent("unbot", board.id, argument=str(player.joined)))
        for name, player in zip(names, board.seats, strict=True)
        if player.level
    ]
    return in_rows(add, 3) + in_rows(remove, 3)
