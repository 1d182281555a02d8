"""The game of Stortok: standard library only, no I/O, no clock."""
