"""The Telegram bot through which a group plays Stortok."""

__version__ = "0.3.0"
