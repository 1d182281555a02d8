"""Which chat command a text asks for."""
