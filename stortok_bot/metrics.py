"""What /metrics reports."""

from typing import Final

from prometheus_client import Counter, Gauge, Histogram

MOVES: Final = Counter("stortok_moves", "Moves committed, by anyone")
UPDATE_LATENCY: Final = Histogram(
    "stortok_update_latency_seconds", "From receiving an update to its commit"
)
FAILED_UPDATES: Final = Counter("stortok_failed_updates", "Updates that raised and were set aside")
OUTBOX_DEPTH: Final = Gauge("stortok_outbox_depth", "Rows waiting to be sent")
SWEEP_LAG: Final = Gauge("stortok_sweep_lag_seconds", "How overdue the oldest due table was")
API_ERRORS: Final = Counter("stortok_api_errors", "Failed Bot API calls", ["error"])
