"""The way in for every update: repeats, who and where, the throttle, and which command."""
