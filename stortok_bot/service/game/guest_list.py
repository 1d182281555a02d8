"""Who may open a table, on a bot that its host keeps private."""

import logging
from functools import partial

from stortok_bot.model.obstacles import Blocked, Obstacle
from stortok_bot.model.venue import Venue, is_group
from stortok_bot.service.unit_of_work import Work

log = logging.getLogger(__name__)


def check_opener(work: Work, user_id: int, venue: Venue) -> None:
    if work.allowed is None or user_id in work.allowed:
        return
    group_ids = {_present_id(work, chat_id) for chat_id in work.allowed if is_group(chat_id)}
    if venue.group_id is not None:
        may_open = venue.group_id in group_ids
    else:
        # Telegram lists a group's members only to its admins, so a seat there is the proof.
        may_open = work.tx.seats.has_sat_in(user_id, group_ids)
        may_open = may_open or work.tx.daily_lists.has_entered(user_id, group_ids)
    if not may_open:
        where = "in private" if venue.group_id is None else f"in group {venue.group_id}"
        line = f"STORTOK_ALLOWED keeps user {user_id} from opening a game {where}"
        work.after_commit.append(partial(log.info, line))
        raise Blocked(Obstacle.NOT_ALLOWED)


def _present_id(work: Work, group_id: int) -> int:
    """A group that becomes a supergroup gets a new id, and its host is not told."""
    group = work.tx.groups.get(group_id)
    return group.moved_to if group and group.moved_to else group_id
