"""Everything that the bot can show, each at its largest."""

from dataclasses import replace
from itertools import product

from engine.ai import Level, Motive
from engine.cards import DECK, TAKE
from engine.play import Event
from engine.record import Record
from engine.rules import STANDARD, TRADITIONAL, Reason
from engine.state import State
from engine.view import public_view, seat_view
from stortok_bot.model import snapshots as shown
from stortok_bot.model.clock import DAY, HOUR, MINUTE
from stortok_bot.model.intents import Intent, Verb
from stortok_bot.model.notices import Notice
from stortok_bot.model.people import Order, Player
from stortok_bot.model.snapshots import Board, Hand, Hold, Page, Prompt, Say, Sitter
from stortok_bot.model.terms import MAX_GAMES, Ending, Lesson, Mover, Options, Phase, Step

NOW = 1_800_000_000
TABLE_ID = 16**13 - 1  # the longest that a button can carry
MARKUP = "</b><i>&lt;{name}%s<"
NAMESAKE = "\u202eمحمد שרה " * 16
NAMES = tuple(
    (name * 128)[:128] for name in (MARKUP, "🧑‍🎤🇸🇪🃏", NAMESAKE, NAMESAKE, "/resign @everyone ")
)
TITLE = NAMES[0]
NEVER_POPUPS = {Notice.HELLO, Notice.WELCOME, Notice.HELP, Notice.RULES}
# The service tells of these as Notice.GAME_OVER and Notice.NOT_YOUR_TURN.
_NOTICES_OF_THEIR_OWN = {Reason.GAME_OVER, Reason.NOT_YOUR_TURN}


def dealt(held=35, top="6H", **changes):
    """Seat 0 holds `held` cards, and the other four share the rest. Spades are high."""
    cards = [card for card in DECK if card != top]
    hands = (tuple(cards[:held]), *(tuple(cards[held + rival :: 4]) for rival in range(4)))
    state = State(TRADITIONAL, "S", hands, (top,), (), moves_made=599, taken=frozenset(cards))
    return replace(state, **changes)


def steps(mover=Mover.TIMEOUT, **event):
    """As many as a game keeps, and none of them seat 0's."""
    return tuple(Step(Event(1 + n % 4, DECK[n], **event), mover) for n in range(12))


def sitters(names=NAMES, **manner):
    return tuple(Sitter(name, seat + 1, **manner) for seat, name in enumerate(names))


def board(state=None, **changes):
    largest = Board(
        TABLE_ID,
        TITLE,
        solo=False,
        phase=Phase.PLAYING,
        options=Options(7 * DAY, TRADITIONAL, hints=True, games=MAX_GAMES),
        sitters=sitters(fool=True, wants_cancel=True, losses=10),
        number=MAX_GAMES - 1,
        public=public_view(state or dealt()),
        steps=steps(led=True, completed_trick=True),
        deadline=NOW,
        expires_at=NOW,
        fingerprint="f" * 64,
    )
    return replace(largest, **changes)


def hand(state=None, table=None, **changes):
    state = state or dealt()
    largest = Hand(table or board(state), seat_view(state, 0), True, lessons=tuple(Lesson))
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
    scores = tuple(replace(sitter, losses=sitter.joined % 2) for sitter in sitters())
    yield from map(board, _states())
    yield from (board(hold=hold) for hold in Hold)
    yield from (board(options=Options(pace)) for pace in (10, MINUTE, HOUR))
    yield from (board(steps=steps(mover, took=True)) for mover in Mover)
    yield board(steps=steps(went_out=True), deadline=None, solo=True)
    yield board(sitters=sitters([""] * 5), title="")
    for manner in ({"left": True}, {"away": True}, {"level": Level.NORMAL}):
        yield board(dealt(31), sitters=sitters([NAMESAKE] * 5, wants_cancel=True, **manner))
    for ending in Ending:
        played = ending in (Ending.PLAYED_OUT, Ending.RESIGNED)
        ended = board(over, phase=Phase.FINISHED if played else Phase.CANCELLED, ending=ending)
        yield from (ended, replace(ended, sitters=scores, solo=True))
        yield replace(ended, next_id=TABLE_ID) if played else replace(ended, public=None)
    yield board(dealt(turn=None), phase=Phase.FINISHED, ending=Ending.PLAYED_OUT)


def _before_the_deal():
    yield board(phase=Phase.BREAK, public=None)
    lobby = board(phase=Phase.LOBBY, public=None)
    for seated, level in product((1, 4, 5), (None, *Level)):
        yield replace(lobby, sitters=sitters(NAMES[:seated], level=level, fool=True))
    yield replace(lobby, options=Options(pace=10))


def _hands():
    for state, prompt, offers in product(_states(), (None, *Prompt), (True, False)):
        yield hand(state, prompt=prompt, offers_moves=offers)
    for table in _boards():
        if table.public is not None:
            state = dealt(turn=table.public.turn)
            yield hand(state, table, offers_moves=False)
            if table.phase is Phase.PLAYING:
                yield hand(state, table, prompt=Prompt.REMINDER)
    events = (Event(0, "TS", took=True), Event(0, "TS"), Event(0, "TS", drew="JS"))
    for event, mover, offers in product(events, Mover, (True, False)):
        yield hand(result=Step(event, mover), offers_moves=offers)
    yield hand(dealt(0, turn=1), offers_moves=False)
    yield hand(dealt(turn=1), offers_moves=False)


def _facts(notice):
    if notice is Notice.ILLEGAL:
        return [
            {"reason": reason, "card": TAKE, "top": None}
            if reason is Reason.MUST_LEAD
            else {"reason": reason, "card": card}
            for reason, card in product(Reason, ("TH", "TC"))
            if reason not in _NOTICES_OF_THEIR_OWN
        ]
    either = (True, False)
    return {
        Notice.ANONYMOUS: [{"verb": verb} for verb in Verb],
        Notice.BAD_WORD: [{"solo": solo} for solo in either],
        Notice.CANCEL_COUNTED: [{"count": count} for count in range(1, 5)],
        Notice.HELP: [{"private": private} for private in either],
        Notice.HINT: [{"motive": motive} for motive in Motive],
        Notice.MENU: [{"solo": solo, "paused": paused} for solo, paused in product(either, either)],
        Notice.NOTHING_FITS: [{"top": None}, {}],
        Notice.NOW_AWAY: [{"took": took} for took in either],
        Notice.TIMED_OUT: [{"took": took} for took in either],
    }.get(notice, [{}])


def notices(name=NAMESAKE):
    shared = {"seat": 4, "word": name * 32, "user": 2**52, "note": "9" * 17}
    shared |= {"card": "TH", "top": "JS", "trump": "S"}
    table = board(sitters=sitters([name] * 5), title=name)
    return [Say(each, TABLE_ID, shared | facts, table) for each in Notice for facts in _facts(each)]


def _lists():
    intent = Intent(Verb.WHICH, TABLE_ID, argument="9" * 17)
    tables = [board(hold=hold, title=NAMESAKE) for hold in (None, *Hold)]
    for table, waiting in product([*tables, board(), board(phase=Phase.LOBBY)], (True, False)):
        yield shown.Games((shown.GameLine(table, waiting, intent),) * 100, asking=waiting)
    for streak, name in product((-999, 999), (NAMESAKE, TITLE)):
        row = shown.Standing(name, 99_999, 33_333, 33_333.3, streak, 999, fool=True)
        yield shown.Standings((row,) * 100, 999_999)
        yield shown.Standings((replace(row, fool=False),) * 100, 999_999, total=row)
    yield from (shown.Games((), False), shown.Standings((), 0), shown.Standings((), 0, row))


def _settings():
    player = Player(1, NAMES[0], "en", pictures=True, zone="America/Argentina/Rio_Gallegos")
    players = [replace(player, standing_order=order) for order in Order]
    players += [replace(player, zone="+05:30", sleep_to=23), Player(1, "", "en")]
    yield from (shown.PlayerSettings(each, page, NOW) for each, page in product(players, Page))
    yield shown.GroupSettings("en")


def snapshots():
    ended = [table for table in _boards() if table.phase is not Phase.PLAYING]
    return [
        *_boards(),
        *_before_the_deal(),
        *map(shown.Outcome, ended),
        *_hands(),
        *(shown.Mention(board(state), seat, 2**52) for state in _states() for seat in range(5)),
        *(shown.Memory(board(state), 1) for state in _states()),
        shown.Choice(board(), (TAKE,)),
        shown.Choice(board(), seat_view(dealt(leading=True), 0).legal),
        *notices(),
        *notices(TITLE),
        *_lists(),
        *_settings(),
        shown.FinishedGame(Record(TRADITIONAL, NAMES, DECK, (TAKE,) * 600, salt="f" * 32), NOW),
        shown.RetiredBoard(),
    ]


def popups():
    states = [*_states(), dealt(turn=1), dealt(0, turn=1)]
    return [
        *(shown.Peek(seat_view(state, 0)) for state in states),
        *(say for say in notices() if say.notice not in NEVER_POPUPS),
    ]
