"""Snapshot in, message out. Nothing here sees a hidden card that its reader may not."""
