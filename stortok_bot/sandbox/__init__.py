"""A local Bot API server with simulated people, for tests, benchmarks and the demo."""

from stortok_bot.sandbox.chats import Chat, Message
from stortok_bot.sandbox.faults import Fault
from stortok_bot.sandbox.flood import FloodLimits
from stortok_bot.sandbox.groups import Group, Topic
from stortok_bot.sandbox.keyboards import Button
from stortok_bot.sandbox.params import Upload
from stortok_bot.sandbox.people import PrivateChat, User
from stortok_bot.sandbox.server import Call, Sandbox
from stortok_bot.sandbox.taps import Answer, Tap

__all__ = [
    "Answer",
    "Button",
    "Call",
    "Chat",
    "Fault",
    "FloodLimits",
    "Group",
    "Message",
    "PrivateChat",
    "Sandbox",
    "Tap",
    "Topic",
    "Upload",
    "User",
]
