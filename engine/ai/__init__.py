"""Computer players. Each sees one seat's view, and the same view always gets the same move."""

from engine.ai.advice import Motive, advise
from engine.ai.auto import routine_move
from engine.ai.levels import Level, choose, hint

__all__ = ["Level", "Motive", "advise", "choose", "hint", "routine_move"]
