"""Short messages and popups, with the buttons that lead on from each."""

from typing import Any, Final

from engine.cards import TAKE
from stortok_bot.model.intents import Intent, Verb
from stortok_bot.model.notices import Notice
from stortok_bot.model.snapshots import Page, Say
from stortok_bot.views import buttons, guide, narration
from stortok_bot.views.message import Button, Link, Message, Row, lines
from stortok_bot.views.names import escaped, mentioned, place_name, seat_names
from stortok_bot.views.translator import Translator
from stortok_bot.views.wording import HINTS, NOTICES, REFUSALS

_NEXT_STEPS: Final = {
    Notice.HELLO: (Verb.NEW, Verb.RULES),
    Notice.LOBBY_OPEN: (Verb.JOIN, Verb.TABLE),
    Notice.GAME_RUNNING: (Verb.TABLE,),
    Notice.SOLO_RUNNING: (Verb.HAND, Verb.CANCEL),
    Notice.SEATED_IN: (Verb.RULES,),
    Notice.JOIN_FIRST: (Verb.JOIN,),
    Notice.NO_GAME: (Verb.NEW,),
    Notice.NO_GAMES: (Verb.PRACTISE, Verb.HELP),
    Notice.NOW_AWAY: (Verb.BACK,),
    Notice.AWAY_UNREACHED: (Verb.BACK,),
    Notice.DESERTED: (Verb.BACK,),
    Notice.PAUSED: (Verb.RESUME,),
    Notice.ALREADY_PAUSED: (Verb.RESUME,),
}
# A tap names its user, so these buttons do for an anonymous admin what the command cannot.
_ANONYMOUS_VERBS: Final = {
    *(Verb.BACK, Verb.CANCEL, Verb.DEAL, Verb.HAND, Verb.HINT, Verb.JOIN, Verb.LEAVE),
    *(Verb.MORE_TIME, Verb.NEW, Verb.PAUSE, Verb.RESIGN, Verb.RESUME, Verb.FORGET, Verb.GAMES),
}


def notice(_: Translator, say: Say) -> Message:
    return Message(words(_, say), _rows(_, say))


def words(_: Translator, say: Say) -> str:
    facts = say.facts
    match say.notice:
        case Notice.HELP:
            return guide.help_text(_, private=facts["private"])
        case Notice.RULES:
            return guide.rules_text(_)
        case Notice.BAD_WORD:
            solo = facts["solo"]
            example = _("/new hard 4 players") if solo else _("/new 10m traditional 3 games")
            return _(
                "I do not know what “{word}” means here. Try <code>{example}</code>, or just /new.",
                word=escaped(facts["word"]),
                example=example,
            )
        case Notice.ILLEGAL:
            return _refusal(_, facts)
        case Notice.NOTHING_FITS if facts["top"] is None:
            return _("You have no such card.")
        case Notice.NOTHING_FITS:
            return _(
                "You have no such card that beats {top}. You can always /take.",
                top=_.card(facts["top"]),
            )
        case Notice.HINT:
            card = "" if facts["card"] == TAKE else _.card(facts["card"])
            return _(HINTS[facts["motive"]], card=card)
        case Notice.TIMED_OUT | Notice.NOW_AWAY:
            return _timeout(_, say)
        case Notice.GROUP_SILENT if say.board:
            return lines(f"<b>{place_name(_, say.board)}</b>", _(NOTICES[say.notice]))
        case Notice.CANCEL_COUNTED:
            return _.ngettext(
                "Counted. {count} more player must agree.",
                "Counted. {count} more players must agree.",
                facts["count"],
            )
    values = {"word": escaped(facts.get("word", ""))}
    if say.board is not None:
        values["title"] = place_name(_, say.board)
        if "seat" in facts:
            name = seat_names(_, say.board)[facts["seat"]]
            values["name"] = mentioned(name, facts["user"]) if "user" in facts else name
    return _(NOTICES[say.notice], **values)


def _refusal(_: Translator, facts: dict[str, Any]) -> str:
    values = {}
    for key, tier_key in (("card", "tier"), ("top", "top_tier")):
        if facts[key] not in (None, TAKE):
            values[key] = _.card(facts[key])
            values[tier_key] = narration.tier_name(_, facts[key], facts["trump"])
    return _(REFUSALS[facts["reason"]], **values)


def _timeout(_: Translator, say: Say) -> str:
    card = _.card(say.facts["card"])
    if say.facts["took"]:
        told = _("⏰ Your time ran out, so you took {card}.", card=card)
    else:
        told = _("⏰ Your time ran out, so I led {card} for you.", card=card)
    away = _(
        "That makes two in a row. A stand-in plays your turns, with no pings, until you return."
    )
    place = f"<b>{place_name(_, say.board)}</b>" if say.board else None
    return lines(place, told, away if say.notice is Notice.NOW_AWAY else None)


def _rows(_: Translator, say: Say) -> list[Row]:
    facts, table_id = say.facts, say.table_id
    match say.notice:
        case Notice.WELCOME:
            return [
                buttons.row(_, None, Verb.PRACTISE),
                [Button(_("Add me to a group"), Link("startgroup=invite"))],
                buttons.row(_, None, Verb.RULES, Verb.SETTINGS),
            ]
        case Notice.HELP if facts["private"]:
            return [
                buttons.row(_, None, Verb.PRACTISE, Verb.GAMES),
                buttons.row(_, None, Verb.RULES, Verb.STATS, Verb.SETTINGS),
            ]
        case Notice.HELP:
            return [
                buttons.row(_, None, Verb.NEW, Verb.RULES),
                buttons.row(_, None, Verb.STATS, Verb.SETTINGS),
            ]
        case Notice.ANONYMOUS if facts["verb"] in _ANONYMOUS_VERBS:
            return [buttons.row(_, None, Verb(facts["verb"]))]
        case Notice.ANONYMOUS if facts["verb"] == Verb.ADD_BOT:
            return [buttons.row(_, None, Verb.TABLE)]
        case Notice.ANONYMOUS | Notice.OPEN_PRIVATE:
            return [[buttons.private_chat(_)]]
        case Notice.NOT_MADE:
            return [[Button(_("Why?"), Intent(Verb.WHY, argument=facts["note"]))]]
        case Notice.MENU if facts["solo"]:
            return [buttons.row(_, table_id, Verb.RULES, Verb.SETTINGS, Verb.CANCEL)]
        case Notice.MENU:
            clock = Verb.RESUME if facts["paused"] else Verb.PAUSE
            return [
                buttons.row(_, None, Verb.RULES, Verb.GAMES, Verb.SETTINGS),
                buttons.row(_, table_id, clock, Verb.MORE_TIME),
                buttons.row(_, table_id, Verb.LEAVE, Verb.RESIGN, Verb.CANCEL),
            ]
        case Notice.CONFIRM_RESIGN:
            return [_yes_or_no(_, _("Yes, resign"), Verb.RESIGN_CONFIRMED, say)]
        case Notice.CONFIRM_FORGET:
            return [_yes_or_no(_, _("Yes, erase it"), Verb.FORGET_CONFIRMED, say)]
        case Notice.CANCEL_ASKED:
            agree = Button(_("Agree to cancel"), Intent(Verb.CANCEL, table_id))
            return [[agree, Button(_("Play on"), Intent(Verb.PLAY_ON, table_id))]]
        case Notice.SLEEP_OFFER:
            page = Intent(Verb.SETTINGS, argument=f"page={Page.ZONE}")
            return [[Button(_("Set my time zone"), page, "primary")]]
    verbs = _NEXT_STEPS.get(say.notice)
    return [buttons.row(_, table_id, *verbs)] if verbs else []


def _yes_or_no(_: Translator, label: str, verb: Verb, say: Say) -> Row:
    asker = str(say.facts["user"])
    return [
        Button(label, Intent(verb, say.table_id, argument=asker), "danger"),
        Button(_("No"), Intent(Verb.DISMISS, argument=asker)),
    ]
