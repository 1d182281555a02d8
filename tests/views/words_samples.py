"""Short answers at their longest, and the facts of what the bot says of a text."""

from dataclasses import replace

from engine.cards import DECK
from stortok_bot.model.card_names import CardName
from stortok_bot.model.when import When
from stortok_bot.service.commands.base.registry import COMMANDS
from stortok_bot.views import short_answers as answers
from stortok_bot.views.arguments import CALLED, in_words
from stortok_bot.views.moves import Choice
from stortok_bot.views.notice import Notice, NoticeView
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


class Arguments(Notice):
    """They are put into words when a request is served, and so are in no view of their own."""

    def words(self, _, board):
        whens = [When(days_ahead=days) for days in (-1, 0, 1, 2)]
        whens += [When(seconds_ahead=60), When(day=3, weekly=True)]
        samples = [
            {"pace": 60, "games": 3, "best_of": True, "players": 2, "computers": 1, "turns": 2},
            {"games": 3, "quiet_from": 0, "cards": (CardName(without=(CardName("6"),)),)},
            {"quiet_to": 0, "until": When(0)},
            *({"start": when} for when in whens),
            *({name: value} for name, value in CALLED),
        ]
        return "\n".join(in_words(_, values) for values in samples)


def snapshots():
    yield NoticeView(Arguments())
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
