"""One game, from its lobby to its result. It holds hidden cards, so views never get it.

A table is stored as the JSON of these fields: give a new one a default, and rename none.
"""

from dataclasses import dataclass, field
from datetime import date
from typing import Final

from engine.ai import Level
from engine.ai.review import Review
from engine.cards import Card, Move
from engine.record import Record, replay
from engine.rules import MAX_PLAYERS, MIN_PLAYERS
from engine.state import State, deal
from engine.view import SeatView, seat_view
from stortok_bot.model import lesson
from stortok_bot.model.board import Ending, Mover, Phase, Step, Tip
from stortok_bot.model.clock import DAY, HOUR, MINUTE, Clock
from stortok_bot.model.days import over_at
from stortok_bot.model.moments import Moment
from stortok_bot.model.options import Options
from stortok_bot.model.plan import Plan
from stortok_bot.model.start import Start
from stortok_bot.model.venue import Venue

LOBBY_LIFE: Final = DAY
PAUSE_LIFE: Final = 7 * DAY
DESERTED_LIFE: Final = 2 * DAY
SILENCED_LIFE: Final = 14 * DAY
RETRY_LIFE: Final = DAY  # without a move
QUIET_HOURS_FROM_PACE: Final = HOUR
REMINDER_FROM_PACE: Final = 2 * MINUTE
REMINDER_SHARE_LEFT: Final = 0.2
STEPS_KEPT: Final = 12  # more than can happen between two turns of one seat


@dataclass(slots=True)
class Seat:
    name: str
    user_id: int | None = None  # None for a computer, or a player who was forgotten
    level: Level | None = None
    joined: int = 0  # tells namesakes apart however the seats rotate
    sat_at: Moment = 0.0
    left: bool = False
    away: bool = False
    timeouts: int = 0  # in a row
    pauses: int = 0
    moved_at: Moment = 0.0  # when its player last made a move of their own
    wants_cancel: bool = False
    vote_lapses_at: Moment | None = None
    losses: int = 0  # in this match
    missed: int = 0  # the games of this match that they came through by absence
    tips: list[Tip] = field(default_factory=list)  # still to be given
    plan: Plan | None = None
    plan_after: int = 0  # the moves made when it was set: it is for later turns
    last_step: Step | None = None  # with the card drawn, for its receipt
    played_for: dict[int, Step] = field(default_factory=dict)  # by index, since their own last move
    left_group: bool = False  # and so is not invited to the rematch

    @property
    def present(self) -> bool:
        """A human who makes their own moves."""
        return self.level is None and not self.left and not self.away

    def forget_plans(self) -> None:
        self.plan, self.last_step, self.played_for = None, None, {}


@dataclass(slots=True)
class Game:
    state: State
    deck: tuple[Card, ...]
    salt: str
    moves: list[Move] = field(default_factory=list)
    recent: list[Step] = field(default_factory=list)  # as anyone may know them
    resigned: int | None = None
    # By index: the timeouts and stand-ins' moves that are no longer among the recent.
    earlier_movers: dict[int, Mover] = field(default_factory=dict)
    dealt_at: Moment = 0.0
    undone: bool = False
    reviews: dict[int, Review] = field(default_factory=dict)  # by seat
    reviews_due: dict[int, Moment] = field(default_factory=dict)  # by seat: asked for, and not made

    @property
    def turned(self) -> Card:
        return deal(self.deck, len(self.state.hands)).pile[0]

    def note(self, move: Move, step: Step) -> None:
        if len(self.recent) >= STEPS_KEPT and self.recent[0].mover is not Mover.SELF:
            self.earlier_movers[len(self.moves) - len(self.recent)] = self.recent[0].mover
        self.moves.append(move)
        self.recent = [*self.recent[1 - STEPS_KEPT :], step.in_public()]


@dataclass(slots=True)
class Turn:
    """The wait for the seat on turn."""

    started: Moment
    clock: Clock | None = None  # None in solo games, and for a computer
    wake_at: Moment | None = None  # when to ping a player whose turn a night interrupts
    auto_at: Moment | None = None  # when a plan moves, or a computer stops thinking
    called: bool = True  # false while a plan is to make the move
    reminded: bool = False
    more_time_given: bool = False
    nudged: bool = False
    stand_in_offered: bool = False  # in the group
    stand_in_votes: list[int] = field(default_factory=list)  # the seats that would wait no longer
    rest_gained: int = 0  # seconds, by changes of its player's quiet hours
    is_routine: bool | None = None  # as Auto finds it, once it has thought
    tips: list[Tip] = field(default_factory=list)


@dataclass(slots=True)
class PaceVote:
    pace: int
    lapses_at: Moment
    agreed: list[int] = field(default_factory=list)  # seats


@dataclass(slots=True)
class Table:
    options: Options
    seats: list[Seat]
    touched_at: Moment
    phase: Phase = Phase.LOBBY
    number: int = 1  # of this game in its match
    game: Game | None = None
    turn: Turn | None = None
    paused_at: Moment | None = None
    pause_length: int = PAUSE_LIFE
    excused_until: Moment = 0.0  # a lobby or a pause has been given back every earlier outage
    pace_vote: PaceVote | None = None
    speed_offered: bool = False
    offer_speed_at: Moment | None = None
    desertion: Clock | None = None  # runs while every human with cards is away
    silenced_at: Moment | None = None  # since when the bot cannot write to the group
    probe_at: Moment | None = None  # when it tries the group again
    ending: Ending | None = None
    ended_at: Moment | None = None
    next_id: int | None = None  # the next game of the match
    badge: str = ""  # tells it from the other tables of its group, or of its opener
    code: str = ""  # whoever has it may sit down from a private chat, until the deal
    barred: list[int] = field(default_factory=list)  # removed, or gone from the group
    rematch_of: int | None = None  # it deals itself once that table's players are here
    rematch_id: int | None = None
    rematches: int = 0  # how often its players have been invited to one
    declined: list[int] = field(default_factory=list)  # the users whom it no longer waits for
    gives_up_at: Moment | None = None  # when a rematch waits for them no longer
    start: Start | None = None  # of a lobby that deals itself at a set time
    deal_suggested: bool = False
    slot: int = 0  # among the open tables of its group or topic
    is_lesson: bool = False
    day: date | None = None  # if it is a try at that date's deal of the day
    is_retry: bool = False  # it began in a position of a reviewed game
    id: int = 0  # loading takes these two from the columns of its row
    venue: Venue = field(default_factory=Venue)

    @property
    def slow(self) -> bool:
        """Whether quiet hours apply."""
        return not self.venue.solo and self.options.pace >= QUIET_HOURS_FROM_PACE

    @property
    def is_open(self) -> bool:
        return self.ending is None

    @property
    def counts(self) -> bool:
        """Whether its result belongs in any statistics."""
        return not (self.began_mid_game or (self.game and self.game.undone))

    @property
    def has_result(self) -> bool:
        """Whether it is a finished game to look back on."""
        return self.phase is Phase.FINISHED and not self.is_lesson

    @property
    def began_mid_game(self) -> bool:
        return self.is_lesson or self.is_retry

    @property
    def scripted_move(self) -> Move | None:
        """In the lesson, the only move that the seat on turn may make."""
        return lesson.MOVES[self.dealt.state.moves_made] if self.is_lesson else None

    @property
    def stands_aside(self) -> bool:
        """A solo game that can be open beside the usual one, and that lapses if it is left."""
        return self.day is not None or self.is_retry

    @property
    def opener_id(self) -> int | None:
        """Whoever opened the lobby or, once they have got up, the human who came next."""
        return self.opener.user_id if self.opener else None

    @property
    def opener(self) -> Seat | None:
        humans = (seat for seat in self.seats if seat.user_id)
        return min(humans, key=lambda seat: seat.joined, default=None)

    @property
    def is_full(self) -> bool:
        return len(self.seats) >= MAX_PLAYERS

    @property
    def solo_level(self) -> Level | None:
        """The computers' level, in a finished solo game that counts."""
        if not self.venue.solo or self.phase is not Phase.FINISHED or not self.counts or self.day:
            return None
        return next((seat.level for seat in self.seats if seat.level), None)

    @property
    def user_ids(self) -> list[int]:
        """The humans who have not left."""
        return [seat.user_id for seat in self.seats if seat.user_id and not seat.left]

    @property
    def suggest_deal_at(self) -> Moment | None:
        if self.phase is not Phase.LOBBY or self.deal_suggested or len(self.seats) < MIN_PLAYERS:
            return None
        if self.start or self.gives_up_at:
            return None
        return self.touched_at + min(max(self.options.pace, 5 * MINUTE), HOUR)

    @property
    def lobby_due_at(self) -> Moment | None:
        """When a game for a set time reminds or deals, or a rematch stops waiting."""
        if self.phase is not Phase.LOBBY:
            return None
        return self.start.due_at if self.start else self.gives_up_at

    @property
    def dealt(self) -> Game:
        if self.game is None:
            raise LookupError("the cards are not dealt")
        return self.game

    @property
    def wait(self) -> Turn:
        if self.turn is None:
            raise LookupError("nobody is waited for")
        return self.turn

    @property
    def on_turn(self) -> Seat | None:
        if self.phase is not Phase.PLAYING or self.dealt.state.turn is None:
            return None
        return self.seats[self.dealt.state.turn]

    @property
    def vote_lapses_at(self) -> Moment | None:
        votes = (seat.vote_lapses_at for seat in self.seats if seat.wants_cancel and self.is_open)
        return min(filter(None, votes), default=None)

    @property
    def clock(self) -> Clock | None:
        """The turn's clock or, in a deserted game, that of the wait for someone to return."""
        return self.turn.clock if self.turn else self.desertion

    @clock.setter
    def clock(self, clock: Clock) -> None:
        if self.turn:
            self.turn.clock = clock
        else:
            self.desertion = clock

    @property
    def deadline(self) -> Moment | None:
        return self.turn.clock.deadline if self.turn and self.turn.clock else None

    @property
    def remind_at(self) -> Moment | None:
        turn, pace = self.turn, self.options.pace
        if turn is None or turn.clock is None or turn.reminded or pace < REMINDER_FROM_PACE:
            return None
        return turn.clock.when_left(pace * REMINDER_SHARE_LEFT)

    @property
    def expires_at(self) -> Moment | None:
        """When a lobby, a break, a pause, a wait or a game that stands aside runs out."""
        if self.stands_aside and self.turn:
            return over_at(self.day) if self.day else self.turn.started + RETRY_LIFE
        if self.phase is Phase.LOBBY:
            return None if self.start and not self.start.missed else self.touched_at + LOBBY_LIFE
        if self.phase is Phase.BREAK:
            return self.touched_at + self.options.break_length
        if self.paused_at is not None:
            return self.paused_at + self.pause_length
        return self.desertion.deadline if self.desertion else None

    @property
    def due_at(self) -> Moment | None:
        """When the sweep next has something to do here."""
        moments = [
            self.probe_at,
            self.expires_at,
            self.deadline,
            self.remind_at,
            self.suggest_deal_at,
            self.lobby_due_at,
            self.vote_lapses_at,
        ]
        if self.game:
            moments += self.game.reviews_due.values()
        if self.turn:
            moments += [self.turn.wake_at, self.turn.auto_at]
        if self.is_open:
            moments += [self.offer_speed_at, self.pace_vote.lapses_at if self.pace_vote else None]
        return min((moment for moment in moments if moment is not None), default=None)

    @property
    def noticeable_delay(self) -> float:
        """Seconds by which a deadline must move before it is worth editing messages."""
        return max(2, min(MINUTE, self.options.pace / 20))

    @property
    def loser(self) -> Seat | None:
        seat = self.game.state.loser if self.game else None
        return None if seat is None else self.seats[seat]

    def end_lobby(self) -> None:
        """Keep nobody's id who has no seat."""
        self.barred, self.declined, self.start, self.gives_up_at = [], [], None, None

    def view_on_turn(self) -> SeatView:
        state = self.dealt.state
        assert state.turn is not None
        return seat_view(state, state.turn)

    def seat_of(self, user_id: int) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.user_id == user_id), None)

    def seats_actively(self, user_id: int) -> bool:
        return any(seat.user_id == user_id and not seat.left for seat in self.seats)

    def waits_for(self, user_id: int) -> bool:
        seat = self.on_turn
        return seat is not None and seat.user_id == user_id and not seat.left

    def steps(self) -> tuple[Step, ...]:
        """Every move, as anyone may know it."""
        game, (_, events) = self.dealt, replay(self.record())
        earlier = (
            Step(event, game.earlier_movers.get(index, Mover.SELF)).in_public()
            for index, event in enumerate(events[: len(events) - len(game.recent)])
        )
        return (*earlier, *game.recent)

    def last_turn_of(self, seat: int) -> int | None:
        """How many moves came before the seat's last one. None if it has not moved."""
        turns = [index for index, step in enumerate(self.steps()) if step.event.seat == seat]
        return turns[-1] if turns else None

    def record(self) -> Record:
        game, names = self.dealt, tuple(seat.name for seat in self.seats)
        moves = tuple(game.moves)
        return Record(game.state.rules, names, game.deck, moves, game.resigned, game.salt)
