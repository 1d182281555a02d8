"""Telegram in and out. No other package knows the Bot API."""
