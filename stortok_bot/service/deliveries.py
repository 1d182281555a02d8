"""Turning a parcel into what must be sent now, as the game stands at this moment."""

from dataclasses import dataclass, replace
from typing import Any, Final

from engine.play import Event
from stortok_bot.locales import DEFAULT_LANGUAGE
from stortok_bot.model.clock import waking_time
from stortok_bot.model.intents import Intent, Verb
from stortok_bot.model.notices import Notice
from stortok_bot.model.parcels import CHORES, Kind, Parcel, Post
from stortok_bot.model.people import Group, Player
from stortok_bot.model.snapshots import (
    Choice,
    FinishedGame,
    GameLine,
    Games,
    GroupSettings,
    Memory,
    Mention,
    Outcome,
    Page,
    PlayerSettings,
    Prompt,
    RetiredBoard,
    Say,
    Snapshot,
)
from stortok_bot.model.table import Table
from stortok_bot.model.terms import Mover, Phase, Step
from stortok_bot.service import standings, turns
from stortok_bot.service.snapshotting import board_of, hand_of
from stortok_bot.service.work import Work, noticeable_delay

_SEAT_MESSAGES: Final = {Kind.TURN, Kind.HAND, Kind.REFRESH, Kind.RESULT}
_WORTH_A_SOUND: Final = {Prompt.REMINDER, Prompt.MORNING, Prompt.RESUMED}


@dataclass(slots=True)
class Delivery:
    parcel: Parcel
    language: str
    pictures: bool
    content: Snapshot | None = None  # None for a chore, such as pinning
    edit: Post | None = None  # the message to change, or None to send a new one
    silent: bool = True
    thread_id: int = 0
    reply_to: int | None = None
    previous: Post | None = None  # the seat's message until now
    offers_turn: int | None = None
    untried: bool = False  # the player had not opened the private chat, as far as was known


def prepare(work: Work, parcel: Parcel, pictures: bool) -> Delivery | None:
    """None if there is no longer anything to send."""
    table = work.load(parcel.table_id)
    if table is None and parcel.table_id is not None:
        return None
    data = parcel.data
    delivery = Delivery(
        parcel,
        language=data.get("asked_in", DEFAULT_LANGUAGE),
        pictures=pictures,
        edit=Post(message) if (message := data.get("edit") or data.get("message")) else None,
        reply_to=data.get("reply_to"),
    )
    if parcel.chat_id < 0:
        group = work.tx.groups.get(parcel.chat_id) or Group(parcel.chat_id, "")
        ready = _for_group(work, delivery, group, table)
    else:
        ready = _for_player(work, delivery, work.tx.players.get(parcel.chat_id), table)
    delivery.silent &= not data.get("aloud")
    return delivery if ready else None


def _for_group(work: Work, delivery: Delivery, group: Group, table: Table | None) -> bool:
    parcel, kind = delivery.parcel, delivery.parcel.kind
    if group.moved_to is not None:
        if delivery.edit is None:
            data = {key: value for key, value in parcel.data.items() if key != "reply_to"}
            work.tx.outbox.add(replace(parcel, chat_id=group.moved_to, data=data))
        return False
    if table is None and _would_disturb_a_game(work, delivery):
        return False
    delivery.language = group.language or delivery.language
    delivery.thread_id = table.thread_id if table else parcel.data.get("thread", 0)
    if kind is Kind.RETIRE:
        delivery.content = RetiredBoard()
    elif kind is Kind.SETTINGS:
        delivery.content = GroupSettings(delivery.language)
    elif kind is Kind.STATS:
        delivery.content = standings.of_group(work, group)
    elif table and kind is Kind.BOARD:
        _board(work, delivery, table)
    elif table and kind is Kind.MENTION:
        _mention(work, delivery, table)
    elif table and kind in CHORES:
        delivery.edit = Post(table.board_id) if table.board_id else None
    else:
        _for_anyone(work, delivery, table, _players_at(work, table))
    return delivery.content is not None or (kind in CHORES and delivery.edit is not None)


def _would_disturb_a_game(work: Work, delivery: Delivery) -> bool:
    """An upgrade looks as if the bot had been added, and a forged tap can come from the board."""
    data = delivery.parcel.data
    greets = data.get("notice") == Notice.HELLO and "thread" not in data
    if not greets and delivery.edit is None:
        return False
    tables = work.load_all(work.tx.tables.unsettled_in(delivery.parcel.chat_id))
    return any(delivery.edit is None or t.board_id == delivery.edit.message_id for t in tables)


def _for_player(work: Work, delivery: Delivery, player: Player | None, table: Table | None) -> bool:
    kind, data = delivery.parcel.kind, delivery.parcel.data
    if kind in CHORES:
        return True
    if player is None:  # forgotten: only the farewell is still owed
        _for_anyone(work, delivery, None, [])
        return data.get("notice") == Notice.FORGOTTEN
    if player.reachable is False or (
        player.sleep_offered and data.get("notice") == Notice.SLEEP_OFFER
    ):
        return False
    delivery.language, delivery.untried = player.language, player.reachable is None
    if player.pictures is not None:
        delivery.pictures = player.pictures
    seat = table.seat_of(player.id) if table else None
    if kind is Kind.SETTINGS:
        shown = replace(player, pictures=delivery.pictures)
        delivery.content = PlayerSettings(shown, Page(data["page"]), work.now)
    elif kind is Kind.STATS:
        delivery.content = standings.of_player(work, player.id)
    elif kind is Kind.GAMES:
        delivery.content = _games(work, player, data)
    elif table and seat is not None and kind in _SEAT_MESSAGES:
        _seat_message(work, delivery, table, player, seat)
    elif table and seat is not None and kind is Kind.MEMORY:
        delivery.content = Memory(board_of(work, table), seat)
    elif table and kind is Kind.CHOICE:
        if table.waits_for(player.id) and table.dealt.state.moves_made == data["turn"]:
            delivery.content = Choice(board_of(work, table), tuple(data["moves"]))
    else:
        _for_anyone(work, delivery, table, [player])
    return delivery.content is not None


def _for_anyone(work: Work, delivery: Delivery, table: Table | None, readers: list[Player]) -> None:
    kind, data = delivery.parcel.kind, delivery.parcel.data
    if kind is Kind.NOTICE:
        about = data.get("about", delivery.parcel.table_id)
        board = board_of(work, table) if table else None
        delivery.content = Say(Notice(data["notice"]), about, data.get("facts", {}), board)
    elif table and kind is Kind.ENDING:
        delivery.content = Outcome(board_of(work, table))
    elif table and table.ended_at and table.phase is Phase.FINISHED and kind is Kind.RECORD:
        delivery.content = FinishedGame(table.record(), table.ended_at, table.solo)
    if table is not None and "asked_in" not in data:
        delivery.silent = any(_asleep(work, table, reader) for reader in readers)


def _board(work: Work, delivery: Delivery, table: Table) -> None:
    # Only a new message proves that a silenced group can be written to again.
    fresh = table.silenced_at is not None or (table.is_open and delivery.parcel.data.get("fresh"))
    if table.board_id is not None and not fresh:
        delivery.edit = Post(table.board_id)
    if fresh or table.is_open or table.board_id is not None:
        delivery.content = board_of(work, table)
        delivery.silent = table.phase is not Phase.LOBBY or table.board_id is not None


def _mention(work: Work, delivery: Delivery, table: Table) -> None:
    player = table.on_turn and table.on_turn.present and work.player_at(table.on_turn)
    state = table.dealt.state
    if player and state.turn is not None and state.moves_made == delivery.parcel.data["turn"]:
        if delivery.parcel.data.get("first"):
            _make_up_for_delay(work, table)
        delivery.content = Mention(board_of(work, table), state.turn, player.id)
        delivery.silent = _asleep(work, table, player)


def _seat_message(work: Work, delivery: Delivery, table: Table, player: Player, seat: int) -> None:
    """Bring a seat's latest message in line with the game, or send the next one."""
    kind, data = delivery.parcel.kind, delivery.parcel.data
    turn, previous = table.dealt.state.moves_made, work.tx.seats.post(table.id, player.id)
    offered = previous.turn if previous else None
    offers = table.waits_for(player.id)
    prompt, result = Prompt(data["prompt"]) if "prompt" in data else None, None

    if kind is Kind.TURN:
        if not offers or data["turn"] != turn or offered == turn:
            return
    elif kind is Kind.HAND:
        if prompt in _WORTH_A_SOUND and not offers:
            return
        # A turn must announce itself aloud, which the quiet hand at the deal does not.
        offers = offers and prompt is not Prompt.DEALT
    elif kind is Kind.REFRESH:
        if offered is None or (offered != turn and offers):
            return
        delivery.edit = previous
    else:
        if offered is not None and offered > data["turn"]:
            return
        result = Step(Event(**data["event"]), Mover(data["by"]))
        offers = offers and turn == data["turn"] + 1
        if "tapped" in data:
            delivery.edit = Post(*data["tapped"])
        elif offered is not None:
            delivery.edit = previous

    is_news = offers and offered != turn
    if is_news and kind is not Kind.HAND:
        _make_up_for_delay(work, table)
    delivery.content = hand_of(work, table, seat, offers_moves=offers, result=result, prompt=prompt)
    delivery.previous, delivery.offers_turn = previous, turn if offers else None
    audible = prompt in _WORTH_A_SOUND or (is_news and prompt is None)
    delivery.silent = not audible or _asleep(work, table, player)


def _make_up_for_delay(work: Work, table: Table) -> None:
    """A turn's time counts from when its player is told."""
    turn = table.turn
    if turn is None or turn.clock is None or turn.clock.since is None:
        return
    if work.now - turn.clock.since > noticeable_delay(table):
        turns.refill_clock(work, table)
        turn.wake_at = waking_time(work.now, turn.clock.sleep)
        work.save(table)
        work.show_board(table)


def _games(work: Work, player: Player, data: dict[str, Any]) -> Games:
    turn_at = dict(data.get("turns", ()))
    tables = work.load_all(list(turn_at)) if turn_at else work.tables_of(player.id)
    verb, argument = Verb(data.get("verb", Verb.HAND)), data.get("argument", "")
    lines = [
        GameLine(
            board_of(work, table),
            table.waits_for(player.id),
            Intent(verb, table.id, turn_at.get(table.id), argument),
        )
        for table in tables
        if table.seats_actively(player.id)
    ]
    lines.sort(key=lambda line: (not line.waiting, line.board.deadline or float("inf")))
    return Games(tuple(lines), asking=bool(turn_at))


def _players_at(work: Work, table: Table | None) -> list[Player]:
    return [player for seat in (table.seats if table else ()) if (player := work.player_at(seat))]


def _asleep(work: Work, table: Table, player: Player) -> bool:
    return table.slow and waking_time(work.now, player.sleep) is not None
