"""A group's standings and ratings. A season is a calendar month, named by its first day."""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import Final, NamedTuple

from openskill.models import BradleyTerryFull

# The cards decide much of a game, so one result says half as much as OpenSkill would take it to.
_MODEL: Final = BradleyTerryFull(beta=25 / 3)
_FIRST_RATING: Final = 1000
_POINTS_PER_SKILL: Final = 20
_KEPT_EACH_MONTH: Final = 0.25  # of a lead or a lag, so that a season rests on its own games


class Title(StrEnum):
    CHAMPION = "champion"
    STORTOK = "stortok"


class Part(NamedTuple):
    """A person's part in a finished game."""

    user_id: int
    lost: bool
    absent: bool


@dataclass(slots=True)
class Tally:
    games: int = 0
    losses: int = 0
    expected: float = 0  # the losses that chance would give
    streak: int = 0  # the latest run: of losses if negative, else of games without one
    best_streak: int = 0

    def count(self, players: int, *, lost: bool) -> None:
        self.games += 1
        self.losses += lost
        self.expected += 1 / players
        self.streak = min(self.streak, 0) - 1 if lost else max(self.streak, 0) + 1
        self.best_streak = max(self.best_streak, self.streak)


@dataclass(slots=True)
class Standing(Tally):
    """One player in one group: their tally of all time, and their season."""

    skill: float = _MODEL.mu
    doubt: float = _MODEL.sigma
    opening_skill: float = _MODEL.mu
    season_games: int = 0
    season_losses: int = 0
    title: str | None = None  # from the season before

    @property
    def rating(self) -> int:
        return _points(self.skill)

    @property
    def rise(self) -> int:
        return self.rating - _points(self.opening_skill)


@dataclass(slots=True)
class Season:
    """A group's latest season. It begins with the first game that ends in its month."""

    month: date
    games: int = 0
    first_table_id: int | None = None
    month_before: date | None = None  # the last one with a game
    standings: dict[int, Standing] = field(default_factory=dict)  # by user

    def advance_to(self, month: date) -> None:
        """Award the titles, and draw the ratings together so that anyone can win the next."""
        months = 12 * (month.year - self.month.year) + month.month - self.month.month
        if months <= 0:
            return
        ratings = {each.rating for each in self.standings.values() if each.season_games}
        titles = {max(ratings): Title.CHAMPION, min(ratings): Title.STORTOK} if ratings else {}
        for each in self.standings.values():
            each.title = titles.get(each.rating) if each.season_games and len(titles) > 1 else None
            each.skill = _MODEL.mu + (each.skill - _MODEL.mu) * _KEPT_EACH_MONTH**months
            each.opening_skill, each.doubt = each.skill, _MODEL.sigma
            each.season_games = each.season_losses = 0
        self.month_before, self.month = self.month, month
        self.games, self.first_table_id = 0, None

    def count_game(self, table_id: int, players: int, parts: Collection[Part]) -> None:
        """`players` includes the computers, which have no rating."""
        self.games += 1
        self.first_table_id = self.first_table_id or table_id
        for part in parts:
            if part.lost or not part.absent:
                standing = self.standings.setdefault(part.user_id, Standing())
                standing.count(players, lost=part.lost)
                standing.season_games += 1
                standing.season_losses += part.lost
        for loser in (self.standings[part.user_id] for part in parts if part.lost):
            self._rate(loser, [part for part in parts if not part.lost])

    def _rate(self, loser: Standing, safe: list[Part]) -> None:
        """The loser has lost to each of the others, who have not played each other.

        Rated as a tie among them, the game would take points from a strong player who was safe.
        """
        as_dealt = _MODEL.rating(loser.skill, loser.doubt)
        for part in safe:
            rival = self.standings.get(part.user_id) or Standing()
            duel = [[_MODEL.rating(rival.skill, rival.doubt)], [as_dealt]]
            [won], [lost] = _MODEL.rate(duel)
            loser.skill += lost.mu - as_dealt.mu
            loser.doubt *= lost.sigma / as_dealt.sigma
            if not part.absent:
                rival.skill, rival.doubt = won.mu, won.sigma


def _points(skill: float) -> int:
    return round(_FIRST_RATING + (skill - _MODEL.mu) * _POINTS_PER_SKILL)
