"""From the game's events to rows of the outbox. It alone remembers which message is which."""
