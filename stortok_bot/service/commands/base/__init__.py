"""What every command is made with. `registry` declares one, and its handler works with these."""

from stortok_bot.service.commands.base.asker import Asker, Declined
from stortok_bot.service.commands.base.registry import Invocation
from stortok_bot.service.commands.base.replier import Replier

__all__ = ["Asker", "Declined", "Invocation", "Replier"]
