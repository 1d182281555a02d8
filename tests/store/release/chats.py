"""A sandbox's people and chats as plain data, and back again."""

from dataclasses import asdict

from stortok_bot.sandbox import Button, Group, Message, Topic, User
from stortok_bot.sandbox.accounts import ANONYMOUS_ADMIN
from stortok_bot.sandbox.files import File

_PLAIN_FIELDS = ("text", "entities", "topic_id", "service", "sent_at", "pinned")


def describe(sandbox):
    """In the order of their making, which decides their ids."""
    return [_describe_chat(chat) for chat in sandbox.world.chats.values()]


def rebuild(sandbox, described):
    """The users and the groups, by name. The bot hears nothing of it."""
    cast = {}
    for chat in described:
        if "owner" in chat:
            cast[chat["name"]] = target = _rebuild_group(sandbox, chat)
        else:
            cast[chat["name"]] = user = sandbox.user(chat["name"], chat["language"])
            target, user.chat.started = user.chat, chat["started"]
        assert target.id == chat["id"]
        for message in chat["messages"]:
            _rebuild_message(target, message)
    return cast


def _describe_chat(chat):
    if isinstance(chat, Group):
        statuses = [[account.id, status] for account, status in chat.statuses.items()]
        about = {"name": chat.title, "kind": chat.kind, "owner": chat.owner.id}
        about["statuses"] = statuses
    else:
        user = chat.owner
        about = {"name": user.first_name, "language": user.language, "started": chat.started}
    messages = [_describe_message(message) for message in chat.messages]
    return {"id": chat.id, **about, "messages": messages}


def _describe_message(message):
    fields = {name: getattr(message, name) for name in _PLAIN_FIELDS}
    fields["keyboard"] = [[_filled(asdict(button)) for button in row] for row in message.keyboard]
    fields["file"] = message.file and message.file.kind
    return {"id": message.id, "sender": message.sender.id} | _filled(fields)


def _filled(fields):
    return {name: value for name, value in fields.items() if value}


def _rebuild_group(sandbox, chat):
    accounts = sandbox.world.accounts
    group = sandbox.group(chat["name"], accounts[chat["owner"]], kind=chat["kind"], with_bot=False)
    for account_id, status in chat["statuses"]:
        group.statuses[accounts[account_id]] = status
        if isinstance(accounts[account_id], User):
            accounts[account_id].met_in_group = True
    return group


def _rebuild_message(chat, described):
    sender = chat.world.accounts.get(described["sender"], ANONYMOUS_ADMIN)
    while (message := chat.add(Message(chat, sender))).id < described["id"]:
        chat.delete(message)
    for name in described.keys() & _PLAIN_FIELDS:
        setattr(message, name, described[name])
    message.keyboard = [[Button(**each) for each in row] for row in described.get("keyboard", [])]
    if kind := described.get("file"):
        message.file = File(f"{kind}-saved", kind)
    if topic := (message.service or {}).get("forum_topic_created"):
        chat.topics[message.id] = Topic(chat, message.id, topic["name"], message)
