"""Text to terms: words, their spelling, and the parts of a card's name."""
