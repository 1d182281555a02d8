"""Short answers at their longest, and the facts of what the bot says of a text."""

from dataclasses import replace

from engine.cards import DECK
from stortok_bot.service.commands.base.registry import COMMANDS
from stortok_bot.views import short_answers as answers
from stortok_bot.views.moves import Choice
from stortok_bot.views.notice import NoticeView
from tests.views.samples import TABLE_ID, board, dealt

FACTS = {
    "how_to": [{"command": each.verb, "help": each.help} for each in COMMANDS.values()],
    "rest_not_done": [{}, {"refusal": {"notice": "not_your_turn"}}],
    "can_play": [{"hand": ["6C"]}],
    "trumps_left": [{"hand": DECK[:5]}],
    "where_cards_are": [{"hand": DECK[:5], "cards": DECK}],
}
NEVER_POPUPS = {
    *("can_play", "last_moves", "rest_not_done", "standing", "trumps_left", "where_cards_are"),
    *("no_conditions", "unlike_durak"),
}


def snapshots():
    playing, leading = board(dealt(31)), board(dealt(leading=True))
    public = playing.public
    ending = replace(playing, public=replace(public, stock=0, out=(4,), counts=(2, 2, 2, 2, 0)))
    deep = replace(playing, public=replace(public, stock=9, pile=("6C", *public.pile)), steps=())
    on_turn = public.turn
    for table in (playing, leading, ending, deep):
        for answer in (
            answers.LastMoves(),
            answers.Standing(titled=True),
            answers.UnderTop(),
            answers.CanPlay(on_turn, hand=DECK[1:]),
            answers.CanPlay(on_turn),
            answers.TrumpsLeft(hand=DECK[:5]),
        ):
            yield NoticeView(answer, TABLE_ID, table)
    yield from (Choice(playing, (move,)) for move in ("TH", "take"))
