"""Which views are out of date, and how each is to be shown when its turn comes."""
