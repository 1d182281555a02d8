"""Who a message is from."""

from dataclasses import dataclass

from stortok_bot.sandbox.errors import Json


@dataclass(eq=False)
class Account:
    id: int
    first_name: str
    username: str | None = None
    language: str | None = None
    is_bot: bool = False
    met_in_group: bool = False

    def as_json(self) -> Json:
        user = {"id": self.id, "is_bot": self.is_bot, "first_name": self.first_name}
        optional = {"username": self.username, "language_code": self.language}
        return user | {key: value for key, value in optional.items() if value}


# Every anonymous admin of every group writes under this one id.
ANONYMOUS_ADMIN = Account(1087968824, "Group", "GroupAnonymousBot", is_bot=True)
