"""Plans: the offer on a receipt, and the page of /plan."""

from typing import Final

from engine.cards import TAKE, Card, Move
from stortok_bot.model.board import Board
from stortok_bot.model.people import Order
from stortok_bot.model.plan import AUTO, MOST_TURNS, Plan, PlanKind
from stortok_bot.views import buttons
from stortok_bot.views.layout import dotted, lines, paragraphs
from stortok_bot.views.message import Button, FinalView, Message, Row, Style, button, in_rows
from stortok_bot.views.names import place_name
from stortok_bot.views.notice import phrase
from stortok_bot.views.refusals import OpenPrivate
from stortok_bot.views.settings import Page, describe_order
from stortok_bot.views.translator import Translator, later
from stortok_bot.views.zone import setter

PLAN_DROPPED = phrase("plan_dropped", "Your plan is dropped.", fades=True)
PLAN_SET = phrase("plan_set", "Planned. Nobody else can see it.", fades=True)
PLAN_TOO_QUICK = phrase(
    "plan_too_quick",
    "That came right after your move, so I planned nothing. Tap again if you meant it.",
    fades=True,
)
TURN_STAYS_YOURS = phrase("plan_leaves_turn", "Planned, but this turn is yours to play.")
BAD_TURNS = phrase("bad_turns", "A plan lasts 1 to 5 turns, as in <code>/plan lowest 3</code>.")
AUTO_HAS_NO_TURNS = phrase(
    "auto_has_no_turns",
    "Auto lasts until you drop it. Send <code>/plan auto</code> with no number.",
)
CARDS_NOT_HELD = phrase("cards_not_held", "You hold no such card, so I have planned nothing new.")
TOO_MANY_CARDS = phrase("too_many_cards", "A plan can name at most 12 cards.")
NO_PLAN_HERE = phrase("no_plan_here", "In the lesson every move is your own.")
FORCED_ON = phrase(
    "forced_on",
    "From now on I take for you whenever nothing beats, in all your games. /settings turns it off.",
)
AUTOMATE = buttons.Action("forced", "Always do this for me")
MORE = buttons.Action("plan", "Plan…")

USUAL_TURNS: Final = 3
_KINDS: Final = {
    PlanKind.LOWEST: (later("Lowest"), later("I play your weakest card that will do")),
    PlanKind.PLAIN: (later("No trump"), later("I play your weakest card, but ask before a trump")),
    PlanKind.TAKE: (later("Take"), later("I take the top card, but ask you for a lead")),
}


class PlansArePrivate(OpenPrivate, name="plans_are_private"):
    text = later("A plan is your secret, so I have set none. Tell me in our private chat.")


class PlanPage(FinalView):
    """A button names one change and never the plan that stood, which an old page would revive."""

    board: Board
    hand: tuple[Card, ...]
    plan: Plan | None
    turns: int | None  # chosen for the next plan; None folds the choices away
    order: Order = Order.NONE  # if it holds at this table
    picks_cards: bool = False
    leaves_turn: bool = False  # the reader is on turn, and the plan will not move
    starts_later: bool = False  # though it would, if it began with this turn

    def render(self, _: Translator, pictures: bool) -> Message:
        plan, has_order = self.plan, self.order is not Order.NONE
        is_left = self.leaves_turn and plan and (self.turns is None or self.picks_cards)
        state = lines(
            dotted(_("<b>Your plan</b>"), place_name(_, self.board)),
            describe(_, plan) if plan else None,
            _limits(_) if plan and plan != AUTO else None,
            describe_order(_, self.order) if has_order else None,
            None if plan or has_order else _("None: I call you on every turn."),
            _("<b>This turn is still yours to play.</b>") if is_left else None,
        )
        now = [[self._button(_("Start with this turn"), "now")]] if self.starts_later else []
        drop = [self._button(_("Drop the plan"), "drop")] if plan else []
        if self.turns is None:
            change = self._button(_("Change"), "open")
            always = [setter(_("Standing orders"), "page", Page.ORDERS)]
            return Message(state, [*now, [change, *drop], *[always] * (has_order or plan == AUTO)])
        how, rows = (self._cards if self.picks_cards else self._kinds)(_, self.turns)
        back = [self._button(_("« Back"), f"kinds {self.turns}")] if self.picks_cards else []
        done = self._button(_("Done"), "close")
        return Message(paragraphs(state, how), [*rows, *now, [*back, done, *drop]])

    def _kinds(self, _: Translator, turns: int) -> tuple[str, list[Row]]:
        how = lines(
            _("<b>Auto</b>: I play your routine turns all game, and call you when it matters."),
            _.ngettext("Or, for {count} turn:", "Or, for {count} turns:", turns),
            *(f"• <b>{_(label)}</b>: {_(effect)}." for label, effect in _KINDS.values()),
            _("• <b>My cards…</b>: you choose the cards that I play."),
            _("It is your turn, and a plan would start with it.") if self.leaves_turn else None,
        )
        chosen = self.plan.kind if self.plan else None
        auto = self._button(_("Auto"), f"set {AUTO.to_text()}", chosen is PlanKind.AUTO)
        kinds = [
            self._button(_(label), f"set {Plan(kind, turns).to_text()}", chosen is kind)
            for kind, (label, _effect) in _KINDS.items()
        ]
        cards = self._button(_("My cards…"), f"cards {turns}", chosen is PlanKind.CARDS)
        return how, [[auto], kinds[:2], [kinds[2], cards], self._counts(turns)]

    def _cards(self, _: Translator, turns: int) -> tuple[str, list[Row]]:
        named = self.plan.cards if self.plan else ()
        cards = [
            self._switch(_.card(card), turns, card, is_on=card in named)
            for card in dict.fromkeys((*self.hand, *named))
        ]
        rows = in_rows(cards, 5)
        if self.plan and named:
            is_on = self.plan.otherwise_take
            rows.append([self._switch(_("Otherwise take"), turns, TAKE, is_on=is_on)])
        how = _("Tap cards in the order in which I should try them. Tap again to untick one.")
        return how, [*rows, self._counts(turns)]

    def _counts(self, turns: int) -> Row:
        action = "cardturns" if self.picks_cards else "turns"
        return [
            self._button(f"×{n}", f"{action} {n}", n == turns) for n in range(1, MOST_TURNS + 1)
        ]

    def _switch(self, label: str, turns: int, move: Move, *, is_on: bool) -> Button:
        return self._button(label, f"{'-' if is_on else '+'} {turns} {move}", is_on)

    def _button(self, label: str, change: str, chosen: bool = False) -> Button:
        return button(label, "planpage", self.board.id, change, ticked=chosen)


def offer_button(_: Translator, board: Board, plan: Plan | None) -> Button:
    """It does the same once Auto is on, so a double tap does no harm."""
    is_on = plan == AUTO
    style: Style = "success" if is_on else None
    return button(_("Plan: Auto"), "setplan", board.id, AUTO.to_text(), ticked=is_on, style=style)


def explain(_: Translator) -> str:
    return _("⚡ With Auto I play your routine turns, and call you when it matters.")


def describe(_: Translator, plan: Plan) -> str:
    if plan == AUTO:
        return _("⚡ Auto is on: I play your routine turns, and call you when it matters.")
    if not plan.cards:
        what = _(_KINDS[plan.kind][1])
    else:
        cards = _.cards(plan.cards)
        tries = (
            _("I play {card} if it will do", card=cards)
            if len(plan.cards) == 1
            else _("I play the first of {cards} that will do", cards=cards)
        )
        otherwise = _("or else I take") if plan.otherwise_take else _("or else I call you")
        what = f"{tries}, {otherwise}"
    return _.ngettext(
        "⚡ Planned for {count} turn: {what}.",
        "⚡ Planned for {count} turns: {what}.",
        plan.turns,
        what=what,
    )


def _limits(_: Translator) -> str:
    return _(
        "When none of your cards beats, I take, and that turn does not count. I call you when "
        "your last rival is down to one card."
    )
