"""A past moment, as the host reads it."""

from datetime import UTC, datetime

from babel.dates import format_timedelta


def moment_and_age(moment: float) -> str:
    try:
        then = datetime.fromtimestamp(moment, UTC)
    except (ValueError, OverflowError, OSError):
        return "an unknown time"
    age = format_timedelta(then - datetime.now(UTC), add_direction=True, locale="en")
    return f"{then:%Y-%m-%d %H:%M:%S} UTC ({age})"
