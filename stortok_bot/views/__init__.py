"""Snapshot in, message out. A view knows only what its reader may see."""
