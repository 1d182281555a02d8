"""What a sentence is for: a move, which command, or nothing. A linear model decides."""
