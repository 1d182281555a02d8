"""Everything that the bot can show, each at its largest.

A module named `*_samples.py` beside this one adds to it, with any of `snapshots()`, `FACTS` (lists
of facts, by the name of a notice) and `NEVER_POPUPS`. It may import this one.
"""

from dataclasses import replace
from datetime import date
from functools import cache, partial
from importlib import import_module
from itertools import product
from pathlib import Path

from engine.ai import Level, Motive
from engine.ai.review import Mistake, Review
from engine.cards import DECK, TAKE
from engine.play import Event
from engine.record import Record, replay
from engine.rules import STANDARD, TRADITIONAL, Reason
from engine.state import State
from engine.view import public_view, seat_view
from stortok_bot.model import lesson
from stortok_bot.model.board import Board, Ending, Hold, Mover, Phase, PublicSeat, Step, Tip
from stortok_bot.model.clock import DAY, HOUR, MINUTE
from stortok_bot.model.intents import Intent
from stortok_bot.model.options import MAX_GAMES, Options
from stortok_bot.model.people import Order, Player
from stortok_bot.model.plan import AUTO, Plan
from stortok_bot.model.venue import GroupTopic, PrivateChats, SoloChat
from stortok_bot.service.commands.base.registry import COMMANDS
from stortok_bot.views import understanding
from stortok_bot.views.board import BoardView, Mention, RetiredBoard
from stortok_bot.views.export import RecordFile
from stortok_bot.views.games import GameLine, Games
from stortok_bot.views.group_settings import GroupSettings
from stortok_bot.views.hand import Hand, Prompt
from stortok_bot.views.history import History, pages
from stortok_bot.views.leaving import HasLeft, IsAway
from stortok_bot.views.memory import Memory
from stortok_bot.views.message import plain
from stortok_bot.views.moves import Choice
from stortok_bot.views.notice import BY_NAME, NoticeView, SeatNews, load_notice
from stortok_bot.views.peek import Peek
from stortok_bot.views.plan import PlanPage
from stortok_bot.views.result import BreakInPrivate, GameResult
from stortok_bot.views.review import Chart, Position, WorstMoves
from stortok_bot.views.rules import Chapter, RulesPage
from stortok_bot.views.settings import Page, PlayerSettings
from stortok_bot.views.short_answers import TimeLeft, ToBeat, Verdict, WhoseTurn
from stortok_bot.views.stats import OwnRecord, Standing, Standings
from stortok_bot.views.translator import translator
from tests.views.daily_samples import daily_snapshots

NOW = 1_800_000_000
DATE = date(2027, 9, 30)
TABLE_ID = 16**13 - 1  # the longest that a button can carry
MARKUP = "</b><i>&lt;{name}%s<"
NAMESAKE = "\u202eمحمد שרה " * 16
NAMES = tuple(
    (name * 128)[:128] for name in (MARKUP, "🧑‍🎤🇸🇪🃏", NAMESAKE, NAMESAKE, "/resign @everyone ")
)
TITLE = NAMES[0]
NEVER_POPUPS = {name for name, kind in BY_NAME.items() if issubclass(kind, SeatNews)} | {
    "offer_stand_in",
    "seated_in",
    "paused_by",
    "resumed_by",
    "out_by_stand_in",
    "away_unreached",
    "handed_over_in_group",
    "hello",
    "welcome",
    "help",
    "rules",
}
PLANS = [*map(Plan.from_text, ("lowest 1", "plain 5", "take 5", f"cards 5 {''.join(DECK[:12])}"))]
PLANS += [Plan.from_text("cards 1 QH")]
_NOTICES_OF_THEIR_OWN = {Reason.GAME_OVER, Reason.NOT_YOUR_TURN}


@cache
def _added(name):
    paths = sorted(Path(__file__).parent.glob("*_samples.py"))
    modules = [import_module(f"tests.views.{path.stem}") for path in paths]
    return [getattr(module, name) for module in modules if hasattr(module, name)]


def render(view, language="en", *, pictures=False):
    return view.render(translator(language), pictures)


def popup(notice, language="en"):
    return plain(notice.words(translator(language), None))


def dealt(held=35, top="6H", **changes):
    """Seat 0 holds `held` cards, and the other four share the rest. Spades are high."""
    cards = [card for card in DECK if card != top]
    hands = (tuple(cards[:held]), *(tuple(cards[held + rival :: 4]) for rival in range(4)))
    state = State(TRADITIONAL, "S", hands, (top,), (), moves_made=599, taken=frozenset(cards))
    return replace(state, **changes)


def steps(mover=Mover.TIMEOUT, **event):
    """As many as a game keeps, and none of them seat 0's."""
    return tuple(Step(Event(1 + n % 4, DECK[n], **event), mover) for n in range(12))


def seats(names=NAMES, **manner):
    return tuple(PublicSeat(name, seat + 1, **manner) for seat, name in enumerate(names))


def board(state=None, **changes):
    largest = Board(
        TABLE_ID,
        TITLE,
        venue=GroupTopic(-(2**52), 7),
        phase=Phase.PLAYING,
        options=Options(7 * DAY, TRADITIONAL, hints=True, games=MAX_GAMES),
        seats=seats(fool=True, wants_cancel=True, losses=10),
        number=MAX_GAMES - 1,
        public=public_view(state or dealt()),
        steps=steps(led=True, completed_trick=True),
        deadline=NOW,
        expires_at=NOW,
        fingerprint="f" * 64,
        message_id=8,
        badge="4",
    )
    return replace(largest, **changes)


def hand(state=None, table=None, **changes):
    state = state or dealt()
    table = table or board(state)
    largest = Hand(table, seat_view(state, 0), True, table.steps, tip=Tip.TRICKS, offers_order=True)
    return replace(largest, **changes)


def _states():
    """Seat 0 is on turn in each."""
    return [
        dealt(),
        dealt(leading=True),
        dealt(31, "6C"),
        dealt(31, "AS", stock=("7C",), cleared=("8C",)),
        dealt(2, rules=STANDARD, taken=frozenset(), pile=(), leading=True),
    ]


def _boards():
    over = dealt(turn=None, loser=0, out=(1, 2, 3, 4))
    scores = tuple(replace(seat, losses=seat.joined % 2) for seat in seats())
    yield from map(board, _states())
    yield from (board(hold=hold) for hold in Hold)
    yield from (board(hold=Hold.PAUSED, paused_by=4), board(time_given_by=4))
    yield from (board(venue=SoloChat(1), **kind) for kind in ({"day": DATE}, {"is_retry": True}))
    yield from (board(options=Options(pace)) for pace in (10, MINUTE, HOUR))
    yield from (board(steps=steps(mover, took=True)) for mover in Mover)
    yield board(steps=steps(went_out=True), deadline=None, venue=SoloChat(1))
    yield board(seats=seats([""] * 5), title="")
    yield board(venue=PrivateChats(), badge="🦊")
    for manner in ({"left": True}, {"away": True}, {"level": Level.NORMAL}):
        yield board(dealt(31), seats=seats([NAMESAKE] * 5, wants_cancel=True, **manner))
    for ending in Ending:
        played = ending in (Ending.PLAYED_OUT, Ending.RESIGNED)
        ended = board(over, phase=Phase.FINISHED if played else Phase.CANCELLED, ending=ending)
        yield from (ended, replace(ended, seats=scores, venue=SoloChat(1)))
        yield replace(ended, next_id=TABLE_ID) if played else replace(ended, public=None)
    yield board(over, phase=Phase.FINISHED, next_id=TABLE_ID, venue=SoloChat(1))
    yield board(dealt(turn=None), phase=Phase.FINISHED, ending=Ending.PLAYED_OUT)


def _before_the_deal():
    yield board(phase=Phase.BREAK, public=None)
    lobby = board(phase=Phase.LOBBY, public=None)
    for seated, level in product((1, 4, 5), (None, *Level)):
        yield replace(lobby, seats=seats(NAMES[:seated], level=level, fool=True))
    yield replace(lobby, options=Options(pace=10))


def _hands():
    for state, prompt, offers in product(_states(), (None, *Prompt), (True, False)):
        yield hand(state, prompt=prompt, offers_moves=offers, menu_open=True)
    for table in _boards():
        if table.phase is Phase.PLAYING:
            yield hand(table=table, prompt=Prompt.REMINDER, menu_open=True)
            for sight in ({}, {"follows": True}, {"asked_at": NOW, "prompt": Prompt.ASKED}):
                yield hand(table=table, offers_moves=False, menu_open=True, **sight)
    yield from (hand(tip=tip) for tip in Tip)
    events = (Event(0, "TS", took=True), Event(0, "TS"), Event(0, "TS", drew="JS"))
    slow = partial(hand, is_slow=True, explains_plans=True, tip=None, menu_open=True)
    for event, mover, offers in product(events, Mover, (True, False)):
        yield slow(recap=(Step(event, mover),), offers_moves=offers)
    timeout, planned = (Step(events[0], mover) for mover in (Mover.TIMEOUT, Mover.ORDER))
    yield hand(table=board(seats=seats(away=True)), recap=(timeout,), offers_moves=False)
    yield hand(recap=(planned, *board().steps) * 46)
    for plan, offers in product([AUTO, *PLANS], (True, False)):
        yield slow(offers_moves=offers, plan=plan)
    yield hand(dealt(34), plan=PLANS[0], is_left_by_plan=True)
    yield hand(dealt(0, turn=1), offers_moves=False)
    yield hand(dealt(turn=1, leading=True), offers_moves=False, follows=True)
    yield hand(dealt(pile=("7H", "6H")))


def _facts(notice):
    if added := [facts for each in _added("FACTS") for facts in each.get(notice, ())]:
        return added
    if notice == "illegal":
        return [
            {"reason": reason, "card": TAKE, "top": None}
            if reason is Reason.MUST_LEAD
            else {"reason": reason, "card": card}
            for reason, card in product(Reason, ("TH", "TC"))
            if reason not in _NOTICES_OF_THEIR_OWN
        ]
    either = (True, False)
    return {
        "anonymous": [{"verb": verb} for verb in COMMANDS],
        "confirm_annul": [{"is_onlooker": True}],
        "paused_until": [{"until": 2e9, "seconds": 3600}],
        "unknown_words": [{"verb": "settings"}],
        "which_zone": [{"zones": ["America/North_Dakota/New_Salem", "-09:30"], "now": 0}],
        "guesses": [
            {"commands": [["new 10m", COMMANDS["new"].help]] * count, "ticket": "?" + "f" * 16}
            for count in (1, 3)
        ],
        "remove_whom": [{"guests": [[NAMESAKE, 2**52]] * 4}],
        "playable": [{"cards": ["TH", "JS"]}],
        "read_as": [{"command": "new"}, {"command": "join", "refusal": {"notice": "no_game"}}],
        "whether_it_beats": [{"verdict": verdict} for verdict in Verdict],
        "bad_word": [{"solo": solo} for solo in either],
        "cancel_counted": [{"count": count, "ends_match": True} for count in range(1, 5)],
        "help": [{"private": p, "playing": playing} for p, playing in product(either, either)],
        "hint": [{"motive": motive, "card": card} for motive in Motive for card in ("TH", TAKE)],
        "offer_stand_in": [{"turn": 599}],
        "stand_in_asked": [{"turn": 599}],
        "lesson_over": [{"skipped": skipped} for skipped in either],
        "rivals": [{"level": level, "players": 5} for level in Level],
        "nothing_fits": [{"top": None}, {}],
        "now_away": [{"took": took} for took in either],
        "timed_out": [{"took": took} for took in either],
    }.get(notice, [{}])


def notices(name=NAMESAKE):
    shared = {"seat": 4, "word": name * 32, "user": 2**52, "note": "9" * 17}
    shared |= {"digest": "f" * 64, "user_id": 2**52}
    shared |= {"card": "TH", "top": "JS", "trump": "S"}
    table = board(seats=seats([name] * 5), title=name)
    return [
        NoticeView(load_notice({"notice": each, "facts": shared | facts}), TABLE_ID, table)
        for each in BY_NAME
        for facts in _facts(each)
    ]


def _lists():
    intent = Intent("which", TABLE_ID, argument="9" * 17)
    tables = [board(hold=hold, title=NAMESAKE) for hold in (None, *Hold)]
    for table, waiting in product([*tables, board(), board(phase=Phase.LOBBY)], (True, False)):
        yield Games((GameLine(table, waiting, intent),) * 100, asking=waiting)
    for streak, name in product((-999, 999), (NAMESAKE, TITLE)):
        row = Standing(name, 99_999, 33_333, 33_333.3, streak, 999, fool=True)
        yield Standings((row,) * 100, 999_999)
        rivals = ((name, 99_999, 33_333, 33_333),) * 5
        yield OwnRecord(row, (row,) * 100, row, dict.fromkeys(Level, row), rivals)
    none = replace(row, games=0)
    yield from (Games((), False), Standings((), 0), OwnRecord(none, (), none, {}, ()))


def _settings():
    player = partial(Player, id=1, name=NAMES[0], language="en")
    zone = "America/Argentina/Rio_Gallegos"
    players = [player(pictures=True, zone=zone, standing_order=order) for order in Order]
    players += [player(zone="+05:30", sleep_to=23), player()]
    yield from (PlayerSettings(each, page, NOW) for each, page in product(players, Page))
    for each in (None, zone):
        yield GroupSettings("en", board().options, each, NOW)
    for plan, turns, order in product([None, *PLANS], (None, 5), (Order.NONE, Order.PLAIN)):
        yield PlanPage(board(), DECK[1:], plan, turns, order)


def _short_answers():
    tables = [board(dealt(31, top, rules=STANDARD)) for top in ("6H", "6C", "6S")]
    tables += [board(dealt(leading=True)), board(hold=Hold.PAUSED)]
    for answer, table in product((ToBeat(), TimeLeft(asker=0), WhoseTurn(asker=0)), tables):
        yield NoticeView(answer, TABLE_ID, table)
    yield NoticeView(understanding.WHICH_ONE)


def _learning():
    for made in range(len(lesson.OPENING.moves), len(lesson.MOVES)):
        state, _ = replay(replace(lesson.OPENING, moves=lesson.MOVES[:made]))
        if state.turn == 0:
            yield hand(
                state, board(state, seats=seats(NAMES[:2]), steps=(), is_lesson=True), tip=None
            )
    for topic, (trump, rules) in product(Chapter, [(None, STANDARD), ("H", TRADITIONAL)]):
        yield RulesPage(topic, trump, rules, TABLE_ID)
    over = board(dealt(turn=None, loser=0), phase=Phase.FINISHED)
    moves = steps(led=True, completed_trick=True) * 50
    cuts = pages(over, moves)
    yield from (History(over, "TS", moves, *cut) for cut in (cuts[0], cuts[-2], cuts[-1]))
    yield History(board(), "TS", (), 0, 0)
    for state, better, certain in product(_states()[:2], ("TH", TAKE), (True, False)):
        mistake = Mistake(599, "TS", better, Motive.UNBEATABLE, 1, certain)
        yield WorstMoves(over, (Position(mistake, seat_view(state, 0), moves[0]),) * 3, True)
    yield WorstMoves(over, ())
    worst = tuple(replace(mistake, number=number) for number in (502, 504, 506))
    yield Chart(Review(worst, dict.fromkeys(range(601), 1.0)))


def snapshots():
    ended = [table for table in _boards() if table.phase is not Phase.PLAYING]
    return [
        *map(BoardView, [*_boards(), *_before_the_deal()]),
        *(BoardView(table, menu_open=True, tells_of_pins=True) for table in _boards()),
        *map(GameResult, ended),
        *(
            GameResult(table, DECK[1:], by, 0, steps())
            for table in ended
            for by in (None, 4, "", TITLE)
        ),
        *_hands(),
        *(
            Mention(board(state), seat, 2**52, reminder=True)
            for state in _states()
            for seat in range(5)
        ),
        *(Memory(board(state), 1) for state in _states()),
        Choice(board(), (TAKE,)),
        Choice(board(), seat_view(dealt(leading=True), 0).legal),
        *notices(),
        *notices(TITLE),
        *(NoticeView(news(4), TABLE_ID, board(dealt(31))) for news in (HasLeft, IsAway)),
        *_lists(),
        *daily_snapshots(NAMESAKE, TABLE_ID),
        *daily_snapshots(TITLE, TABLE_ID),
        *_learning(),
        *_settings(),
        *_short_answers(),
        RecordFile(Record(TRADITIONAL, NAMES, DECK, (TAKE,) * 600, salt="f" * 32), NOW, ended[0]),
        RetiredBoard(),
        *(snapshot for more in _added("snapshots") for snapshot in more()),
        BreakInPrivate(board(phase=Phase.BREAK, public=None)),
    ]


def popups():
    states = [*_states(), dealt(turn=1), dealt(0, turn=1)]
    never = NEVER_POPUPS.union(*_added("NEVER_POPUPS"))
    return [
        *(Peek(seat_view(state, 0)) for state in states),
        *(each.notice for each in notices() if each.notice.name not in never),
    ]
