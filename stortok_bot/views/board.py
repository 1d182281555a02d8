"""The group's one message about a game, and its call to a player who has no private chat."""

from typing import Final

from engine.view import PublicView
from stortok_bot.model.intents import Verb
from stortok_bot.model.snapshots import Board, Hold, Mention, Sitter
from stortok_bot.model.terms import Ending, Phase
from stortok_bot.views import buttons, narration
from stortok_bot.views.lobby import lobby
from stortok_bot.views.message import Message, Row, dotted, lines, paragraphs
from stortok_bot.views.names import FOOLS_CAP, mentioned, seat_names
from stortok_bot.views.outcome import between_games
from stortok_bot.views.translator import Translator

_MOVES_SHOWN: Final = 5


def table(_: Translator, board: Board) -> Message:
    if board.phase is Phase.LOBBY:
        return lobby(_, board)
    if board.phase is Phase.BREAK:
        return between_games(_, board)
    if board.public is None:
        return _closed_before_the_deal(_, board)
    names, public = seat_names(_, board), board.public
    playing = board.phase is Phase.PLAYING
    text = paragraphs(
        lines(
            dotted([_("<b>Stortok</b>"), narration.game_number(_, board)]),
            dotted([narration.high_trump(_, public.trump), narration.low_trump(_, public.trump)]),
            narration.house_rules(_, public.rules),
            narration.stock(_, public.stock),
        ),
        lines(
            *(
                _seat_line(
                    _, names[seat], sitter, public.counts[seat], playing, public.turn == seat
                )
                for seat, sitter in enumerate(board.sitters)
            ),
            narration.score(_, board, names),
        ),
        lines(*(narration.step_line(_, step, names) for step in board.steps[-_MOVES_SHOWN:])),
        _turn(_, board, public, names) if playing else _end(_, board, names),
    )
    return Message(lines(text, _fingerprint(_, board)), _rows(_, board) if playing else ())


def retired(_: Translator) -> Message:
    return Message(_("The table has moved further down. ⬇️"))


def mention(_: Translator, call: Mention) -> Message:
    board, public = call.board, call.board.public
    assert public is not None
    name = mentioned(seat_names(_, board)[call.seat], call.user_id)
    if public.to_beat is None:
        task = _("{name}, your turn: lead any card.", name=name)
    else:
        task = _("{name}, your turn: beat {card} or /take.", name=name, card=_.card(public.to_beat))
    how = _("Tap My hand and reply with a card, or open the private chat to play with buttons.")
    return Message(
        lines(task, narration.clock(_, board), how),
        [[*buttons.row(_, board.id, Verb.HAND), buttons.private_chat(_)]],
    )


def _closed_before_the_deal(_: Translator, board: Board) -> Message:
    if board.ending is Ending.MATCH_STOPPED:
        return Message(_("The match was stopped."))
    if board.ending is Ending.LOBBY_IDLE:
        text = _("This lobby closed after 24 quiet hours.")
    else:
        text = _("This lobby is closed.")
    return Message(text, [buttons.row(_, None, Verb.NEW)])


def _seat_line(
    _: Translator, name: str, sitter: Sitter, count: int, playing: bool, on_turn: bool
) -> str:
    if sitter.fool:
        name += f" {FOOLS_CAP}"
    if not count:
        return dotted([f"✅ {name}", _("out")])
    notes = [f"{'▶️' if playing and on_turn else '▫️'} {name}", _.card_count(count)]
    if sitter.left:
        notes.append(_("left, a stand-in plays"))
    elif sitter.away:
        notes.append(_("away, a stand-in plays"))
    if playing and sitter.wants_cancel:
        notes.append(_("wants to cancel"))
    return dotted(notes)


def _turn(_: Translator, board: Board, public: PublicView, names: list[str]) -> str:
    assert public.turn is not None
    name = names[public.turn]
    if public.to_beat is None:
        return lines(_("<b>{name} leads</b> any card", name=name), narration.clock(_, board))
    waiting = [
        names[seat]
        for seat, count in enumerate(public.counts)
        if count and seat not in public.played
    ]
    return lines(
        narration.card_to_beat(_, public.to_beat, public.trump),
        _("Yet to play in this trick: {names}", names=", ".join(waiting)),
        _("<b>{name}'s turn</b>", name=name),
        narration.clock(_, board),
    )


def _end(_: Translator, board: Board, names: list[str]) -> str:
    if board.phase is Phase.FINISHED:
        return narration.verdict(_, board, names)
    return _("This game was cancelled, with no result.")


def _fingerprint(_: Translator, board: Board) -> str:
    quote = lines(
        _("🔒 Fingerprint of the deal"),
        f"<code>{board.fingerprint}</code>",
        _(
            "After the game, /export gives the record that matches it. That proves the deck was "
            "not changed, not that the host did not look."
        ),
    )
    return f"<blockquote expandable>{quote}</blockquote>"


def _rows(_: Translator, board: Board) -> list[Row]:
    verbs = [Verb.RESUME] if board.hold is Hold.PAUSED else []
    if board.hold is None:
        verbs += [Verb.MORE_TIME, Verb.PAUSE]
    if any(sitter.away and not sitter.left for sitter in board.sitters):
        verbs.append(Verb.BACK)
    rows = [
        [*buttons.row(_, board.id, Verb.HAND), buttons.private_chat(_)],
        buttons.row(_, board.id, *verbs),
    ]
    return [row for row in rows if row]
