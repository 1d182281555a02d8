"""One game as its players lived it: what they did, and what their chats showed."""

from dataclasses import dataclass, field
from typing import NamedTuple

GROUP = "the group"


class Move(NamedTuple):
    player: str
    move: str


class Sighting(NamedTuple):
    """A message of the bot's, as it was sent or after an edit."""

    chat: str  # a player's name, or GROUP
    message_id: int
    text: str
    buttons: tuple[tuple[str, str], ...]  # each label, and its data or address
    has_file: bool
    moves_made: int  # by hand, when this appeared


@dataclass
class Story:
    title: str
    players: list[str]
    has_group: bool = True  # else the table is by link
    moves: list[Move] = field(default_factory=list)
    # The turns of `/plan lowest` that a player asked for just before a move, by that move's index.
    plans: dict[int, int] = field(default_factory=dict)
    sightings: list[Sighting] = field(default_factory=list)
    deleted: set[tuple[str, int]] = field(default_factory=set)
    # For each chat: the sends that arrived, and whose answer the bot may never have recorded.
    unanswered: dict[str, int] = field(default_factory=dict)
    stuck: str | None = None  # what the players were waiting for when they gave up

    @property
    def chats(self):
        return [GROUP, *self.players] if self.has_group else self.players

    def first_versions(self, chat):
        """Every message that was ever sent to the chat, as it arrived."""
        versions = {}
        for sighting in self.sightings:
            if sighting.chat == chat:
                versions.setdefault(sighting.message_id, sighting)
        return list(versions.values())

    def final_versions(self, chat):
        """The chat as it now stands, oldest first."""
        versions = {seen.message_id: seen for seen in self.sightings if seen.chat == chat}
        return [seen for key, seen in versions.items() if (chat, key) not in self.deleted]
