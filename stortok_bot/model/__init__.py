"""The nouns that all layers share. Plain data and pure functions."""
