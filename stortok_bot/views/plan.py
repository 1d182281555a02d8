"""Plans: the offer on a receipt, and the page of /plan."""

from dataclasses import replace
from typing import Final

from engine.cards import Card
from stortok_bot.model.board import Board, Step
from stortok_bot.model.intents import Intent
from stortok_bot.model.people import Order
from stortok_bot.model.plan import AUTO, MOST_CARDS, MOST_TURNS, Plan, PlanKind
from stortok_bot.views import buttons
from stortok_bot.views.message import (
    Button,
    FinalView,
    Message,
    Row,
    dotted,
    in_rows,
    lines,
    paragraphs,
)
from stortok_bot.views.names import place_name
from stortok_bot.views.notice import Notice, phrase
from stortok_bot.views.settings import describe_order
from stortok_bot.views.translator import Translator, later

PLAN_DROPPED = phrase("plan_dropped", "You have no plan now: I call you as usual.", fades=True)
PLAN_SET = phrase("plan_set", "Planned. Nobody else can see it.", fades=True)
PLAN_TOO_QUICK = phrase(
    "plan_too_quick",
    "That came right after your move, so I planned nothing. Tap again if you meant it.",
    fades=True,
)
BAD_TURNS = phrase("bad_turns", "A plan lasts 1 to 5 turns, as in <code>/plan lowest 3</code>.")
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
_MOST_TOLD: Final = 12
_COMMONEST: Final = (Plan(PlanKind.LOWEST, USUAL_TURNS), Plan(PlanKind.PLAIN, USUAL_TURNS))
# A receipt's buttons must not look like moves, so none names a card or says "take".
_OFFERS: Final = {
    PlanKind.LOWEST: later("Plan: lowest ×{turns}"),
    PlanKind.PLAIN: later("Plan: no trump ×{turns}"),
}
_KINDS: Final = {
    PlanKind.LOWEST: (later("Lowest"), later("your weakest card that will do, leads too")),
    PlanKind.PLAIN: (later("No trump"), later("your weakest card, but I call you before a trump")),
    PlanKind.TAKE: (later("Take"), later("I take for you, but call you for a lead")),
}


class PlansArePrivate(Notice, name="plans_are_private"):
    text = later("A plan is your secret, so I have set none. Tell me in our private chat.")

    def rows(self, _: Translator, table_id: int | None) -> list[Row]:
        return [[buttons.private_chat(_)]]


class PlanPage(FinalView):
    board: Board
    hand: tuple[Card, ...]
    plan: Plan | None
    turns: int | None  # chosen for the next plan; None folds the choices away
    order: Order = Order.NONE

    def render(self, _: Translator, pictures: bool) -> Message:
        table_id, plan = self.board.id, self.plan
        has_order = self.order is not Order.NONE
        state = lines(
            dotted([_("<b>Your plan</b>"), place_name(_, self.board)]),
            describe(_, plan) if plan else None,
            describe_order(_, self.order) if has_order else None,
            None if plan or has_order else _("None: I call you on your next turn."),
        )
        always = Button(_("Standing orders"), Intent("settings", argument="page=orders"))
        limits = _(
            "If nothing beats, I take, and that uses no turn of the plan. When your only rival has "
            "one card left and you have a choice, I call you instead."
        )
        drop = (
            [Button(_("Drop the plan"), Intent("planpage", table_id, argument="drop"))]
            if plan
            else []
        )
        if self.turns is None:
            change = Button(
                _("Change"), _on_page(table_id, Plan(PlanKind.OFF, USUAL_TURNS), "open")
            )
            return Message(paragraphs(state, limits), [[change, *drop], *[[always]] * has_order])
        how = lines(
            _("Choose how many turns, from your next one on, and then what I should do:"),
            *(f"• <b>{_(label)}</b>: {_(effect)}" for label, effect in _KINDS.values()),
            _("• <b>Cards</b>, in order: the first that will do, or else I call you"),
        )
        done = Button(_("Done"), Intent("planpage", table_id, argument="close"))
        rows = [*self._choices(_, self.turns), [done, *drop], [always]]
        return Message(paragraphs(state, how, limits), rows)

    def _choices(self, _: Translator, turns: int) -> list[Row]:
        """Each names the whole plan that it sets, so a double tap does no harm."""
        table_id, plan = self.board.id, self.plan
        named = plan.cards if plan else ()

        def choice(label: str, chosen: bool, new: Plan, then: str) -> Button:
            return Button(buttons.ticked(label, chosen), _on_page(table_id, new, then))

        def naming(card: Card) -> Plan:
            cards = named if card in named else (*named, card)[:MOST_CARDS]
            return Plan(PlanKind.CARDS, turns, cards)

        counts = [
            choice(f"×{n}", n == turns, replace(plan or Plan(PlanKind.OFF), turns=n), "open")
            for n in range(1, MOST_TURNS + 1)
        ]
        kinds = [
            choice(_(label), plan is not None and plan.kind is kind, Plan(kind, turns), "set")
            for kind, (label, _effect) in _KINDS.items()
        ]
        cards = [choice(_.card(card), card in named, naming(card), "open") for card in self.hand]
        return [counts, kinds, *in_rows(cards, 5)]


def offer_button(_: Translator, board: Board, plan: Plan | None) -> Button:
    """It does the same once Auto is on, so a double tap does no harm."""
    label = buttons.ticked(_("Plan: Auto"), plan == AUTO)
    intent = Intent("setplan", board.id, argument=AUTO.to_text())
    return Button(label, intent, "success" if plan == AUTO else None)


def explain(_: Translator) -> str:
    return _("⚡ With Auto I play your routine turns, and call you when it matters.")


def describe(_: Translator, plan: Plan) -> str:
    if plan == AUTO:
        return _("⚡ Auto is on: I play your routine turns, and call you when it matters.")
    if len(plan.cards) == 1:
        what = _("{card} if it will do, or else I call you", card=_.card(plan.cards[0]))
    elif plan.cards:
        what = _("the first of {cards} that will do, or else I call you", cards=_.cards(plan.cards))
    else:
        what = _(_KINDS[plan.kind][1])
    return _.ngettext(
        "⚡ Planned for {count} turn: {what}.",
        "⚡ Planned for {count} turns: {what}.",
        plan.turns,
        what=what,
    )


def offer_rows(
    _: Translator, board: Board, plan: Plan | None, last: Plan | None, *, brief: bool
) -> list[Row]:
    """The player's last plan comes first. No button moves when a plan is set."""
    offered = list(dict.fromkeys(filter(None, (last, *_COMMONEST))))[: 1 if brief else 2]
    quick = [
        Button(
            _(_OFFERS[each.kind], turns=each.turns)
            if each.kind in _OFFERS
            else _("Plan as before"),
            Intent("setplan", board.id, argument=each.to_text()),
            "success" if each == plan else None,
        )
        for each in offered
    ]
    rest = [
        *buttons.row(_, board.id, MORE),
        *([Button(_("Drop the plan"), Intent("setplan", board.id))] if plan else []),
    ]
    if board.venue.solo:
        return [rest]
    return [row for row in ([*quick, rest[0]], rest[1:]) if row] if brief else [quick, rest]


def played_for(_: Translator, steps: tuple[Step, ...]) -> str | None:
    """What was done in the reader's name since they last moved themselves."""
    told = [
        _("took {card}", card=_.card(step.event.card))
        if step.event.took
        else _.card(step.event.card)
        for step in steps[-_MOST_TOLD:]
    ]
    cut = "… " if len(steps) > _MOST_TOLD else ""
    return _("⚡ Played for you: {moves}", moves=cut + ", ".join(told)) if told else None


def _on_page(table_id: int, plan: Plan, then: str) -> Intent:
    return Intent("planpage", table_id, argument=f"{then} {plan.to_text()}")
