"""What the bot says while it is busy with others' requests."""

from stortok_bot.views.notice import phrase

HINT_WILL_FOLLOW = phrase(
    "hint_will_follow", "I am busy just now. The hint will come in our private chat."
)
