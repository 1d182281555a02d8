"""Holds the exported records against the players' stories. It trusts the rules engine alone."""

import re
from itertools import chain, zip_longest

from engine.record import IllegalRecordError, parse_record, replay
from engine.state import deal
from stortok_bot.model.intents import Intent
from tests.tools.chaos.meaning import moves_meant
from tests.tools.chaos.reading import cards_in, heading_of, is_board, is_result, turn_of
from tests.tools.chaos.story import GROUP, Move


def judge(stories, records):
    """Every fault found, one line each."""
    unclaimed, faults = list(map(parse_record, records)), []
    for story in stories:
        own = [record for record in unclaimed if sorted(record.players) == sorted(story.players)]
        unclaimed = [record for record in unclaimed if record not in own]
        faults += [f"{story.title}: {fault}" for fault in _judge_game(story, own)]
    return faults + [f"nobody played the game of {record.players}" for record in unclaimed]


def judge_log(log, token):
    secret = token.partition(":")[2]
    faults = ["the log holds the token"] if secret in log else []
    # JSON and ascii() would write the suits as escapes.
    plain = re.sub(r"\\+u(266[0-7])", lambda escape: chr(int(escape[1], 16)), log)
    return faults + [f"the log names a card: {row}" for row in plain.splitlines() if cards_in(row)]


def repeats(story, chat):
    """How many of the messages sent to the chat had been sent before."""
    return len(_repeated(story, chat))


def _repeated(story, chat):
    # A board that is posted anew on purpose takes the place of the old one.
    sent = [
        seen
        for seen in story.first_versions(chat)
        if not (is_board(seen) and (chat, seen.message_id) in story.deleted)
    ]
    gists = list(map(_gist, sent))
    return [seen for place, seen in enumerate(sent) if gists[place] in gists[:place]]


def _gist(sighting):
    """A message that is sent again shows the game as it stands by then, so its text may differ."""
    if is_board(sighting):
        return "board"
    if is_result(sighting):
        return "result"
    heading = heading_of(sighting)
    if heading.startswith("Move made"):
        return turn_of(sighting) or sighting.text
    if re.fullmatch(r"[^·]*'s table|Table \d", heading):  # as all its notices begin
        # A later game in the group may get the same number, but its buttons name another table.
        tables = {Intent.from_button_data(data).table_id for _, data in sighting.buttons}
        return (*sighting.text.splitlines()[:2], tables)
    return turn_of(sighting) or heading


def _judge_game(story, records):
    if story.stuck:
        yield f"stuck, waiting for {story.stuck}"
        return
    if len(records) != 1:
        yield f"{len(records)} records were exported"
        return
    [record] = records
    try:
        end, events = replay(record)
    except IllegalRecordError as error:
        yield f"the record breaks the rules at {error}"
        return
    recorded = [
        Move(record.players[event.seat], move)
        for event, move in zip(events, record.moves, strict=True)
    ]
    meant, places = moves_meant(story, record)
    for number, (made, kept) in enumerate(zip_longest(meant, recorded), start=1):
        if made != kept:
            yield f"move {number} was {made}, but the record has {kept}"
            return
    if end.turn is not None or record.resigned is not None:
        yield "the record was not played to its end"
        return
    yield from _leaks(story, record, end, events, places)
    yield from _untruths(story, record, end, events)
    yield from _clutter(story)


def _leaks(story, record, end, events, places):
    start = deal(record.deck, len(record.players), record.rules)
    # For each reader and card, the number of moves after which they may know where it is.
    known = {GROUP: {start.pile[0]: 0}}
    for name, hand in zip(record.players, start.hands, strict=True):
        known[name] = dict.fromkeys((*start.pile, *hand), 0)
    for number, event in enumerate(events, start=1):
        for cards in known.values():
            cards.setdefault(event.card, number)
        if event.drew:
            known[record.players[event.seat]][event.drew] = number
    for cards in known.values():
        for card in chain(*end.hands):  # the result turns them face up
            cards.setdefault(card, len(events))

    # Plans can carry the game on as far as the next move by hand.
    most_moves = [*places, len(events)]
    for seen in story.sightings:
        where = f"message {seen.message_id} to {seen.chat}, after {seen.moves_made} moves,"
        words = " ".join([seen.text, *(part for button in seen.buttons for part in button)])
        for card in cards_in(words):
            if known[seen.chat].get(card, len(events) + 1) > most_moves[seen.moves_made]:
                yield f"{where} showed the hidden card {card}"
        if record.salt in words:
            yield f"{where} showed the salt"
        # Pictures are off for groups, and nobody asks for a record.
        if seen.chat == GROUP and seen.has_file:
            yield f"{where} held a file, which may show hidden cards"


def _untruths(story, record, end, events):
    verdict = "A draw" if end.loser is None else f"{record.players[end.loser]} is the Stortok!"
    for chat in story.chats:
        results = list(filter(is_result, story.final_versions(chat)))
        if not results or any(verdict not in result.text for result in results):
            yield f"the result does not say {verdict!r} to {chat}"
    if story.has_group:
        yield from _untruths_on_the_board(story, record, end, events, verdict)


def _untruths_on_the_board(story, record, end, events, verdict):
    standing = story.final_versions(GROUP)
    board = next(filter(is_board, reversed(standing)), None)
    if board is None:
        yield "the group has no board"
        return
    truths = [re.escape(verdict)]
    for name, hand in zip(record.players, end.hands, strict=True):
        truths.append(rf"\b{name}\W+" + (f"{len(hand)} card" if hand else "out"))
    for truth in truths:
        if not re.search(truth, board.text):
            yield f"the final board lacks {truth!r}"
    shown = cards_in(board.text)
    if not shown or shown != [event.card for event in events[-len(shown) :]]:
        yield "the final board does not show the last moves"
    if board.buttons:
        yield "the final board still has buttons"


def _clutter(story):
    """Only a send that went unanswered may come twice, or keep its buttons for good."""
    for chat in story.chats:
        excused = story.unanswered.get(chat, 0)
        leftovers = list(filter(turn_of, story.final_versions(chat)))
        for found, what in ((_repeated(story, chat), "repeated"), (leftovers, "still offer moves")):
            if len(found) > excused:
                told = f"{len(found)} messages to {chat} {what}, such as {found[-1].text!r}"
                yield f"{told}, but {excused} sends went unanswered"
