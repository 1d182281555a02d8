"""The Telegram bot through which a group plays Stortok."""
