"""Each question, worded, with every answer's consequence as the engine foresees it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from core import moves
from core.bits import members
from core.cards import Card, Half
from core.moves import Kind, Move
from core.preview import foresee
from core.questions import (
    CheatQuestion,
    ClimbQuestion,
    DiscardQuestion,
    EscapeQuestion,
    RuleQuestion,
    TargetQuestion,
    TheftQuestion,
)
from core.view import View
from core.words.grammar import capitalised
from core.words.names import card_name
from core.words.outlook import outlook_text
from core.words.rules import effects_label
from net.presenter.roster import Roster
from rulz_qt.art import paint_card, paint_chip, paint_pawn
from rulz_qt.i18n import language, plural, translate
from rulz_qt.rule_table.choice_page import Choice, Picture, Prompt, glyph


def chip(half: Half, direction: int = 0) -> Picture:
    return lambda painter, rect: paint_chip(painter, rect, half, direction)


def pawn(number: int) -> Picture:
    return lambda painter, rect: paint_pawn(painter, rect, number)


def small_card(card: Card) -> Picture:
    return lambda painter, rect: paint_card(
        painter, rect.adjusted(5, -3, -5, 3), card.top, card.bottom, "", ""
    )


@dataclass(frozen=True)
class Asker:
    """Makes the prompts of one seat's view."""

    view: View
    roster: Roster
    play: Callable[[Move], None]

    def choice(
        self, move: Move, label: str, picture: Picture, short: str = "", consequence: str = ""
    ) -> Choice:
        outlook = foresee(self.view, [move])
        consequence = consequence or capitalised(outlook_text(outlook, self.roster.voice_for(self.view.seat)))
        return Choice(label, consequence, lambda: self.play(move), picture, short, move, outlook.events)

    def prompt(self) -> Prompt | None:
        """What this seat is asked now, if anything."""
        view, question = self.view, self.view.question
        if view.may_build and view.triggered:
            return self._triggered()
        if question is None or question.seat != view.seat:
            return None
        match question:
            case RuleQuestion():
                title = plural(
                    "It is not your turn, but you set off {n} rule.",
                    "It is not your turn, but you set off {n} rules. Choose one.",
                    question.rows.bit_count(),
                )
                return Prompt(title, (*self._applying(members(question.rows)), *self._cheating()))
            case ClimbQuestion():
                return self._climb(question)
            case TargetQuestion():
                return self._target(question)
            case DiscardQuestion():
                return self._discard(question)
            case TheftQuestion():
                return self._theft(question)
            case EscapeQuestion():
                return self._escape(question)
            case CheatQuestion():
                return self._tous()
        return None

    @property
    def _running(self) -> int:
        """The number of the rule that is asking."""
        return self.view.run.row + 1 if self.view.run else 0

    def _applying(self, rows: Sequence[int]) -> list[Choice]:
        choices = []
        for row in rows:
            rule = self.view.rules[row]
            label = translate("Rule {number}: {effects}").format(
                number=row + 1, effects=effects_label(language(), rule)
            )
            short = translate("Apply rule {number}").format(number=row + 1)
            choices.append(self.choice(moves.apply(row), label, chip(*rule.effects[0][:2]), short))
        return choices

    def _cheating(self, rows: int = -1) -> list[Choice]:
        """One for each rule that Triche may be played on, and each different card that bears it."""
        cheats = [move for move in self.view.legal if move.kind is Kind.CHEAT and rows >> move.row & 1]
        return [
            self.choice(
                move,
                translate("Cheat rule {number}").format(number=move.row + 1),
                chip(Half.CHEAT),
                consequence=translate("Spend {card}: the rule leaves you alone this turn").format(
                    card=card_name(language(), move.card)
                ),
            )
            for move in cheats
            if move.card is not None
        ]

    def _triggered(self) -> Prompt:
        view, rows = self.view, members(self.view.triggered)
        choices = self._applying(rows)
        if len(rows) > 1:
            title = plural(
                "{n} rule is triggered. Do you apply it?",
                "{n} rules are triggered. Which one do you apply?",
                len(rows),
            )
        elif view.must_apply:
            title = translate("Rule {number} is triggered.").format(number=rows[0] + 1)
            choices += self._cheating(view.triggered)
        else:
            title = translate("You may apply your new rule right away, or leave it.")
        note = ""
        if view.must_apply and view.hand:
            note = translate("You may first play a card: invent a rule, add to one with Plus, or cheat.")
        return Prompt(title, tuple(choices), note, open_hand=True)

    def _climb(self, question: ClimbQuestion) -> Prompt:
        if question.price:
            title = plural(
                "A ladder! Climb it for {n} token?", "A ladder! Climb it for {n} tokens?", question.price
            )
        else:
            title = translate("A ladder! Climb it for free?")
        note = ""
        if self.view.tokens[question.seat] > question.price:
            note = translate("Nobody takes tokens upstairs: you would leave all of yours behind.")
        climb = self.choice(moves.CLIMB, translate("Climb"), glyph("ladder"))
        stay = self.choice(moves.STAY, translate("Stay on this floor"), glyph("right"))
        return Prompt(title, (climb, stay), note)

    def _target(self, question: TargetQuestion) -> Prompt:
        titles = {
            Half.TAKE_CARD: translate("Rule {number}: whom do you take a card from?"),
            Half.GIVE_CARD: translate("Rule {number}: who takes one of your cards?"),
            Half.TAKE_TOKEN: translate("Rule {number}: whom do you take a token from?"),
            Half.GIVE_TOKEN: translate("Rule {number}: whom do you give a token to?"),
        }
        choices = []
        for move in self.view.legal:
            name = self.roster.names[move.seat]
            short = translate("Choose {name}").format(name=name)
            picture = pawn(self.roster.pawns[move.seat])
            choices.append(self.choice(move, name, picture, short, self._exchange(question.half, move.seat)))
        note = (
            plural("{n} time to go.", "{n} times to go.", min(question.left, 999))
            if question.left > 1
            else ""
        )
        return Prompt(titles[question.half].format(number=self._running), tuple(choices), note)

    def _exchange(self, half: Half, seat: int) -> str:
        change = 1 if half in (Half.GIVE_CARD, Half.GIVE_TOKEN) else -1
        if half in (Half.TAKE_CARD, Half.GIVE_CARD):
            now, text = self.view.hand_sizes[seat], translate("Cards: {now} now, {then} after")
        else:
            now, text = self.view.tokens[seat], translate("Tokens: {now} now, {then} after")
        return text.format(now=now, then=now + change)

    def _discard(self, question: DiscardQuestion) -> Prompt:
        count = min(question.left, len(self.view.hand))
        title = plural(
            "Rule {number}: discard {n} card. Which one goes?",
            "Rule {number}: discard {n} cards. Which one goes first?",
            count,
        )
        gone = translate("Goes to the discard pile")
        choices = (
            self.choice(
                move,
                card_name(language(), move.card),
                small_card(move.card),
                self._discard_label(move.card),
                gone,
            )
            for move in self.view.legal
            if move.card is not None
        )
        return Prompt(title.format(number=self._running), tuple(choices))

    @staticmethod
    def _discard_label(card: Card) -> str:
        return translate("Discard {card}").format(card=card_name(language(), card))

    def _theft(self, question: TheftQuestion) -> Prompt:
        thief, tokens = self.roster.names[question.thief], self.view.tokens[question.seat]
        title = translate("Rule {number}: {name} wants one of your tokens.")
        outcome = translate("{name} gains one, and you keep {count}")
        if tokens == 1:
            outcome = translate("{name} gains one, and you have none left")
        allow = self.choice(
            moves.ALLOW,
            translate("Hand it over"),
            chip(Half.GIVE_TOKEN),
            consequence=outcome.format(name=thief, count=tokens - 1),
        )
        dump = self.choice(
            moves.DUMP,
            translate("Throw them all away"),
            chip(Half.LOSE_TOKEN),
            consequence=translate("{name} gets nothing, and you have none left").format(name=thief),
        )
        return Prompt(title.format(number=self._running, name=thief), (allow, dump))

    def _escape(self, question: EscapeQuestion) -> Prompt:
        title = translate("Rule {number} lets you roll the die instead.").format(number=self._running)
        if question.direction > 0:
            consequence = translate("The rule does nothing; you move forward by the roll")
        else:
            consequence = translate("The rule does nothing; you move back by the roll")
        picture = chip(Half.ROLL, question.direction)
        escape = self.choice(moves.ESCAPE, translate("Roll instead"), picture, consequence=consequence)
        return Prompt(title, (self._undergo(), escape))

    def _tous(self) -> Prompt:
        title = translate("Rule {number} hits everyone, and it is your turn to take it.")
        return Prompt(title.format(number=self._running), (self._undergo(), *self._cheating()))

    def _undergo(self) -> Choice:
        return self.choice(moves.ALLOW, translate("Follow the rule"), glyph("check"))

    def confirm(self, move: Move, cancel: Callable[[], None]) -> Prompt:
        """Before a voluntary discard, which cannot be taken back."""
        if move.card is None:
            title = translate("Give up one token?")
            choice = self.choice(move, translate("Give it up"), chip(Half.LOSE_TOKEN))
        else:
            title = translate("Discard this card?")
            choice = self.choice(move, self._discard_label(move.card), small_card(move.card))
            choice = replace(choice, short=translate("Discard"))
        keep = Choice(translate("Keep it"), translate("Nothing changes"), cancel, glyph("close"))
        return Prompt(title, (choice, keep))
