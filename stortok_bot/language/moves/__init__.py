"""Terms to a move."""
