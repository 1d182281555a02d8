"""The `ChatMember` object for each status."""

from typing import Literal

from stortok_bot.sandbox.accounts import Account
from stortok_bot.sandbox.errors import Json

Status = Literal["creator", "administrator", "member", "restricted", "left", "kicked"]

_MEMBER_RIGHTS = ("can_change_info", "can_invite_users", "can_pin_messages", "can_manage_topics")
_ADMIN_RIGHTS = (
    "can_manage_chat",
    "can_delete_messages",
    "can_manage_video_chats",
    "can_restrict_members",
    "can_promote_members",
    "can_post_stories",
    "can_edit_stories",
    "can_delete_stories",
)
_WRITING_RIGHTS = (
    "can_send_messages",
    "can_send_audios",
    "can_send_documents",
    "can_send_photos",
    "can_send_videos",
    "can_send_video_notes",
    "can_send_voice_notes",
    "can_send_polls",
    "can_send_other_messages",
    "can_add_web_page_previews",
    "can_react_to_messages",
    "can_edit_tag",
)
_DETAILS: dict[Status, Json] = {
    "creator": {"is_anonymous": False},
    "administrator": {"is_anonymous": False, "can_be_edited": False}
    | dict.fromkeys(_MEMBER_RIGHTS + _ADMIN_RIGHTS, True),
    "restricted": {"is_member": True, "until_date": 0}
    | dict.fromkeys(_MEMBER_RIGHTS + _WRITING_RIGHTS, False),
    "kicked": {"until_date": 0},
}


def membership_json(account: Account, status: Status) -> Json:
    return {"user": account.as_json(), "status": status} | _DETAILS.get(status, {})
