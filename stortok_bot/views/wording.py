"""The words of every notice that is one fixed sentence, give or take a name or a card."""

from typing import Final

from engine.ai import Motive
from engine.rules import Reason
from stortok_bot.model.notices import Notice
from stortok_bot.views.translator import later

NOTICES: Final = {
    Notice.HELLO: later(
        "Hello! I deal <b>Stortok</b>, a Swedish card game for 2 to 5 with no winner, only a "
        "loser.\nPlay in minutes or over days: your cards come in private, the table stays here."
    ),
    Notice.WELCOME: later(
        "Hello! I deal <b>Stortok</b>, a Swedish card game with no winner, only a loser.\n"
        "Learn it in a few minutes against the computer, or add me to a group of friends."
    ),
    Notice.UNKNOWN_COMMAND: later("I do not know that command. /help lists them all."),
    Notice.UNKNOWN_BUTTON: later("That button no longer works."),
    Notice.ANONYMOUS: later("I cannot tell who an anonymous admin is. Please use the button."),
    Notice.SLOW_DOWN: later("That was a lot at once. Please wait a moment."),
    Notice.FAILED: later("Something went wrong on my side, and nothing changed. Please try again."),
    Notice.IN_PRIVATE: later("I have answered in our private chat."),
    Notice.OPEN_PRIVATE: later("I cannot write to you yet. Open our private chat and press Start."),
    Notice.BAD_PACE: later("A turn can last from 10 seconds to 7 days, as in 30s, 10m, 8h or 2d."),
    Notice.BAD_GAMES: later("A match has 2 to 20 games, as in <code>/new 5 games</code>."),
    Notice.BAD_PLAYERS: later("A table seats 2 to 5 players."),
    Notice.BAD_LEVEL: later("There is no level “{word}”. Choose easy, normal or hard."),
    Notice.LOBBY_OPEN: later("A lobby is already open here."),
    Notice.GAME_RUNNING: later("A game is already going on here, and there is room for one only."),
    Notice.SOLO_RUNNING: later("You already have a solo game going."),
    Notice.JOINED: later("You are in. Your cards will come in our private chat."),
    Notice.ALREADY_SEATED: later("You already have a seat."),
    Notice.SEATED_IN: later(
        "You have a seat in <b>{title}</b>. Go back to the group: your cards come here at the deal."
    ),
    Notice.TABLE_FULL: later("The table is full: five is the most."),
    Notice.GOT_UP: later("You have left the table."),
    Notice.TOO_FEW: later("It takes two to play. Wait for a friend, or add a computer."),
    Notice.JOIN_FIRST: later("Join the table first."),
    Notice.ALREADY_DEALT: later("The cards are already dealt."),
    Notice.NOT_DEALT: later("The cards are not dealt yet."),
    Notice.GROUP_ONLY: later("That works only in the group."),
    Notice.NO_GAME: later("There is no game here right now."),
    Notice.NO_GAMES: later("You are in no game right now."),
    Notice.NOT_SEATED: later("You are not playing in this game."),
    Notice.NOT_YOURS: later("That button is for someone else."),
    Notice.GAME_OVER: later("That game is over."),
    Notice.GAME_CANCELLED: later("That game was cancelled."),
    Notice.GAME_GONE: later("I no longer have that game."),
    Notice.LOBBY_IDLE: later("That lobby closed after 24 quiet hours. /new opens another."),
    Notice.GROUP_SILENT: later(
        "That game ended with no result, because I could not write to its group for 14 days."
    ),
    Notice.SET_ASIDE: later(
        "I am sorry: I can no longer read this game, and have set it aside. /new starts another."
    ),
    Notice.NOT_YOUR_TURN: later("It is not your turn."),
    Notice.STALE_TURN: later("That turn is already over."),
    Notice.TOO_EARLY: later(
        "You wrote that before your turn began, so I did not play it. Send it again if you mean it."
    ),
    Notice.YOU_LEFT: later("You have left this game. To return, send /join in the group."),
    Notice.YOU_ARE_OUT: later("You are out, and safe."),
    Notice.NOT_UNDERSTOOD: later(
        "I did not catch a move in that. Try “qh”, “queen of hearts”, “lowest” or “take”."
    ),
    Notice.SEVERAL_FIT: later("I was not sure which move you meant. Name its rank and suit."),
    Notice.NOT_MADE: later("That move was not made."),
    Notice.WHY_EXPIRED: later("That was too long ago for me to remember."),
    Notice.HINTS_OFF: later("Hints are off in this game. They can be switched on in the lobby."),
    Notice.MENU: later("What would you like to do?"),
    Notice.AWAY_UNREACHED: later(
        "{name}, your time ran out twice in a row. A stand-in plays your turns until you return."
    ),
    Notice.WELCOME_BACK: later("Welcome back! Your next turn is yours again."),
    Notice.NOT_AWAY: later("You are not marked as away."),
    Notice.DESERTED: later(
        "💤 Everyone who still holds cards is away, so the game waits. Unless someone is back "
        "within 48 hours, the stand-ins finish it."
    ),
    Notice.NO_CLOCK: later("No clock is running."),
    Notice.MORE_TIME: later("The player on turn has a fresh clock."),
    Notice.MORE_TIME_USED: later("This turn has had its extra time."),
    Notice.MORE_TIME_SELF: later("Only another player can give you more time. You can /pause."),
    Notice.PAUSED: later("⏸ The game is paused, for at most 7 days."),
    Notice.ALREADY_PAUSED: later("The game is already paused."),
    Notice.NO_PAUSES_LEFT: later("You have used both your pauses in this game."),
    Notice.RESUMED: later("▶️ The clock is running again."),
    Notice.NOT_PAUSED: later("The game is not paused."),
    Notice.LEFT: later(
        "A stand-in plays your cards now, and the result still counts for you. To return, send "
        "/join in the group."
    ),
    Notice.CONFIRM_RESIGN: later("Resign? The game ends at once, and you are the Stortok."),
    Notice.CANCEL_ASKED: later(
        "{name} wants to cancel the game. It ends with no result if every player agrees."
    ),
    Notice.CANCEL_DENIED: later(
        "An admin can cancel at any time. Otherwise a lobby is closed by whoever opened it, and a "
        "game by all its players."
    ),
    Notice.LOBBY_CLOSED: later("This lobby is closed."),
    Notice.NOTHING_TO_EXPORT: later("No game has been finished here yet, so there is no record."),
    Notice.CONFIRM_FORGET: later(
        "Erase your name, id, settings and standings? You leave every game that you are in. This "
        "cannot be undone."
    ),
    Notice.FORGOTTEN: later("Done. I have erased your data."),
    Notice.SLEEP_OFFER: later(
        "🌙 This game may run overnight. Tell me your time zone, and your clock stands still from "
        "23:00 to 08:00, with no pings."
    ),
    Notice.BAD_ZONE: later(
        "I do not know the time zone “{word}”. Try a large city, an offset such as +2, or your "
        "time right now, such as 14:30."
    ),
    Notice.SLEEP_TOO_LONG: later("Quiet hours can be at most 12 a day."),
    Notice.ORDER_ON: later(
        "The order is on. The board does not show it, but quick moves can tell rivals something "
        "about your hand."
    ),
}

REFUSALS: Final = {
    Reason.MUST_LEAD: later("You lead, so there is nothing to take. Play any card."),
    Reason.NOT_IN_HAND: later("You do not have {card}."),
    Reason.LOWER_TIER: later(
        "{card} does not beat {top}: {card} is {tier} and {top} is {top_tier}."
    ),
    Reason.OTHER_SUIT: later(
        "{card} does not beat {top}: at this table a plain card beats only its own suit."
    ),
    Reason.RANK_TOO_LOW: later("{card} does not beat {top}: it takes a higher rank."),
}

HINTS: Final = {
    Motive.CANNOT_BEAT: later("💡 Take: none of your cards beats the top one."),
    Motive.WORTH_TAKING: later("💡 Take: a trump is worth having while the stock lasts."),
    Motive.GO_OUT: later("💡 Play {card}: it is your last card, so you are out and safe."),
    Motive.WIN_LEAD: later("💡 Play {card}: it is cheap, it ends the trick, and you lead next."),
    Motive.CHEAPEST: later("💡 Play {card}: it is the weakest of your cards that will do."),
    Motive.SHED_WEAKEST: later("💡 Lead {card}: a lead is the chance to shed your weakest card."),
}
