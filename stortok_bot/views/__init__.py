"""Snapshot in, message out. A view knows only what its reader may see."""

from typing import assert_never

from stortok_bot.model import snapshots as shown
from stortok_bot.views import board, hand, lists, notices, outcome, settings
from stortok_bot.views.message import Message, plain
from stortok_bot.views.translator import translator


def render(content: shown.Snapshot, language: str, *, pictures: bool) -> Message:
    _ = translator(language)
    match content:
        case shown.Hand():
            return hand.hand(_, content, pictures=pictures)
        case shown.Board():
            return board.table(_, content)
        case shown.Say():
            return notices.notice(_, content)
        case shown.Outcome():
            return outcome.outcome(_, content.board, pictures=pictures)
        case shown.Mention():
            return board.mention(_, content)
        case shown.RetiredBoard():
            return board.retired(_)
        case shown.Choice():
            return hand.choice(_, content)
        case shown.Memory():
            return hand.memory(_, content)
        case shown.PlayerSettings():
            return settings.of_player(_, content)
        case shown.GroupSettings():
            return settings.of_group(_, content)
        case shown.Games():
            return lists.games(_, content)
        case shown.Standings():
            return lists.standings(_, content)
        case shown.FinishedGame():
            return outcome.record(_, content)
        case _:
            assert_never(content)


def popup(content: shown.Say | shown.Peek, language: str) -> str:
    """Plain text, for the answer to a tap."""
    if isinstance(content, shown.Peek):
        return hand.peek(translator(language), content.view)
    return plain(notices.words(translator(language), content))
