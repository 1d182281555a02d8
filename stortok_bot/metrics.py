"""What /metrics reports."""

from typing import Final

from prometheus_client import Counter, Gauge, Histogram

MOVES: Final = Counter("stortok_moves", "Moves committed, by anyone")
TIMEOUTS: Final = Counter("stortok_timeouts", "Moves made because a turn's time ran out")
GAMES_DEALT: Final = Counter("stortok_games_dealt", "Deals committed")
GAMES_ENDED: Final = Counter("stortok_games_ended", "Dealt games that have ended", ["ending"])
GAMES_OPEN: Final = Gauge("stortok_games_open", "Games and lobbies that are open")
PLAYERS: Final = Gauge("stortok_players", "Players in the database")
UPDATE_LATENCY: Final = Histogram(
    "stortok_update_latency_seconds", "From receiving an update to its commit"
)
FAILED_UPDATES: Final = Counter("stortok_failed_updates", "Updates that raised and were set aside")
OUTBOX_DEPTH: Final = Gauge("stortok_outbox_depth", "Rows waiting to be sent")
SWEEP_LAG: Final = Gauge("stortok_sweep_lag_seconds", "How overdue the oldest due table was")
API_ERRORS: Final = Counter("stortok_api_errors", "Failed Bot API calls", ["error"])
HEARING: Final = Gauge("stortok_hearing", "1 while updates arrive and the games' clocks run")
WEBHOOK_HELD_UP: Final = Gauge(
    "stortok_webhook_held_up", "Updates that wait while Telegram fails to deliver to the webhook"
)
