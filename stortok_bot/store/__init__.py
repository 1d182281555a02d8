"""The database: tables, transactions and the outbox. No other package speaks SQL."""
