"""How long a slow game takes, and how often it makes a sound, with and without Auto."""

from statistics import mean, median

from stortok_bot.model.options import PLANS_SAVE, Options
from tests.tools.benchmarks.friends import PLAYERS, Occasional, Plans, Prompt, play_games
from tests.tools.benchmarks.run import HOUR, Finding

_MOST_HOURS = 72
_MOST_SOUNDS = 25
_HABITS = {Occasional: "3 to 5 looks a day", Prompt: "Answers within half an hour"}


async def pace(run):
    for habit, name in _HABITS.items():
        for plans in reversed(Plans):
            games = await play_games(run.new_database(), run.size(30, quick=2), habit, plans)
            yield _finding(f"{name}, {plans.value}", games, has_limits=plans is Plans.AUTO)
    expected = Options().likely_length(PLAYERS, PLAYERS) / HOUR
    yield Finding(
        "What the lobby expects",
        f"{expected:.0f} h, or {expected * (1 - PLANS_SAVE):.0f} h with Auto",
    )


def _finding(measure, games, has_limits):
    lengths = [game.hours for game in games]
    hours, sounds = median(lengths), median(game.sounds for game in games)
    at_night = sum(game.sounds_at_night for game in games)
    limits = f", and at most {_MOST_HOURS} h and {_MOST_SOUNDS} audible messages"
    return Finding(
        measure,
        f"{len(games)} games, {sum(game.zones > 1 for game in games)} in two zones and "
        f"{sum(game.clocks_changed for game in games)} over a change of the clocks: "
        f"median {hours:.1f} h ({min(lengths):.1f} to {max(lengths):.1f}), "
        f"{median(game.moves for game in games):g} moves, {sounds:g} audible messages; "
        f"{mean(game.timeouts for game in games):.2f} timeouts a game; {at_night} sounds at night",
        "silent at night" + limits * has_limits,
        not at_night and (not has_limits or (hours <= _MOST_HOURS and sounds <= _MOST_SOUNDS)),
    )
