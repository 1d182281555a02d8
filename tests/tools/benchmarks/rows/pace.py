"""How long a slow game takes, and how often it makes a sound, with and without plans."""

from statistics import mean, median

from stortok_bot.model.options import PLANS_SAVE, Options
from tests.tools.benchmarks.friends import PLAYERS, Occasional, Plans, Prompt, play_games
from tests.tools.benchmarks.run import HOUR, Finding

_SHARE_OF_TIME = 1 / 3
_SHARE_OF_SOUNDS = 0.4
_PROMPT_HOURS = 3


async def pace(run):
    count, played = run.size(30, quick=2), {}
    for plans in (Plans.NEVER, Plans.ON_RECEIPTS):
        played[plans] = await play_games(run.new_database(), count, Occasional, plans)
        yield _finding(f"3 to 5 looks a day, {plans.value}", played[plans])
    time, sounds = (
        _median(played[Plans.ON_RECEIPTS], of) / _median(played[Plans.NEVER], of)
        for of in ("hours", "sounds")
    )
    yield Finding(
        "What plans leave of the median game",
        f"{time:.0%} of the time, {sounds:.0%} of the audible messages",
        f"at most {_SHARE_OF_TIME:.0%} and {_SHARE_OF_SOUNDS:.0%}",
        time <= _SHARE_OF_TIME and sounds <= _SHARE_OF_SOUNDS,
    )
    expected = Options().likely_length(PLAYERS, PLAYERS) / HOUR
    yield Finding(
        "What the lobby expects",
        f"{expected:.0f} h, or {expected * (1 - PLANS_SAVE):.0f} h with plans",
    )
    for plans in reversed(Plans):
        games = await play_games(run.new_database(), count, Prompt, plans)
        most_hours = None if plans is Plans.NEVER else _PROMPT_HOURS
        yield _finding(f"Answers within half an hour, {plans.value}", games, most_hours)


def _median(games, of):
    return median(getattr(game, of) for game in games)


def _finding(measure, games, most_hours=None):
    hours, at_night = _median(games, "hours"), sum(game.sounds_at_night for game in games)
    lengths = [game.hours for game in games]
    return Finding(
        measure,
        f"{len(games)} games: median {hours:.2f} h ({min(lengths):.1f} to {max(lengths):.1f}), "
        f"{_median(games, 'moves'):g} moves, {_median(games, 'sounds'):g} audible messages; "
        f"{mean(game.timeouts for game in games):.2f} timeouts a game; {at_night} sounds at night",
        "silent at night" + (f", and over within {most_hours} h" if most_hours else ""),
        not at_night and hours <= (most_hours or hours),
    )
