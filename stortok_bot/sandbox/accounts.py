"""Who a message is from."""

from dataclasses import dataclass

from stortok_bot.sandbox.errors import Json


@dataclass(eq=False)
class Account:
    id: int
    first_name: str
    username: str | None = None
    last_name: str | None = None
    language: str | None = None
    is_bot: bool = False
    met_in_group: bool = False

    def names(self) -> Json:
        names = {
            "first_name": self.first_name,
            "last_name": self.last_name,
            "username": self.username,
        }
        return {key: name for key, name in names.items() if name}

    def as_json(self) -> Json:
        user = {"id": self.id, "is_bot": self.is_bot} | self.names()
        return user | {"language_code": self.language} if self.language else user


# Every anonymous admin of every group writes under this one id.
ANONYMOUS_ADMIN = Account(1087968824, "Group", "GroupAnonymousBot", is_bot=True)
OTHER_BOT = Account(7_000_000_002, "Weather", "other_sandbox_bot", is_bot=True)
