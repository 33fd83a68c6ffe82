"""Each of the engine's questions, worded, with every answer's consequence as the engine foresees it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from core import events, moves, questions
from core.bits import members
from core.cards import Half
from core.moves import Kind, Move
from core.preview import foresee
from core.rule import MAX_TIMES
from core.words.course import MAY_DUMP
from core.words.effects import CARD_HALVES
from core.words.grammar import capitalised
from core.words.language import marked
from core.words.names import card_name
from core.words.outlook import outlook_text
from core.words.rules import cheat_text, effects_label
from net.messages.notices import Countdowns
from net.messages.requests import Play
from net.presenter import turn
from net.presenter.display import Display
from net.presenter.labels import move_label
from net.presenter.offer import Choice, Gesture, Prompt, card_picture, chip_picture, pawn_picture

_TARGET_TITLES = {
    Half.TAKE_CARD: marked("Rule {number}: whom do you steal a card from?"),
    Half.GIVE_CARD: marked("Rule {number}: who takes one of your cards?"),
    Half.TAKE_TOKEN: marked("Rule {number}: whom do you steal a token from?"),
    Half.GIVE_TOKEN: marked("Rule {number}: whom do you give a token to?"),
}


class Questions:
    """Those that one seat is asked, in the update that is on display."""

    def __init__(self, display: Display, seat: int) -> None:
        self._seat, self._number, self._view = seat, display.update.number, display.update.views[seat]
        self._roster, self._language = display.roster.addressing(seat), display.roster.language
        self._countdowns = display.update.countdowns
        #: The number of the rule that is asking.
        self._rule = self._view.run.row + 1 if self._view.run else 0

    def prompt(self) -> Prompt | None:
        view, question, language = self._view, self._view.question, self._language
        if view.may_build and view.triggered:
            return self._triggered()
        if question is None or question.seat != view.seat:
            return None
        match question:
            case questions.RuleQuestion():
                title = language.plural(
                    "It is not your turn, but you set off {n} rule.",
                    "It is not your turn, but you set off {n} rules. Choose one.",
                    question.rows.bit_count(),
                )
                return Prompt(title, (*self._applying(members(question.rows)), *self._cheating()))
            case questions.ClimbQuestion():
                return self._climb(question.price)
            case questions.TargetQuestion():
                return self._target(question)
            case questions.DiscardQuestion():
                return self._discard(question.left)
            case questions.TheftQuestion():
                return self._theft(self._roster.names[question.thief])
            case questions.EscapeQuestion():
                return self._escape(question.direction)
            case questions.CheatQuestion():
                return self._under_all()
            case questions.VerdictQuestion():
                return None  # The table settles it, by a vote, a challenge or the coin.
        assert_never(question)

    def confirm(self, move: Move) -> Prompt:
        """Before a voluntary discard, which cannot be taken back."""
        say = self._language.say
        choice = self.giving_up(move)
        if move.card is None:
            title, choice = say("Give up one token?"), replace(choice, label=say("Give it up"))
        else:
            title, choice = (
                say("Discard this card?"),
                replace(choice, label=choice.short, short=say("Discard")),
            )
        keep = Choice(say("Keep it"), Gesture.NEVER_MIND, "close", say("Nothing changes"))
        return Prompt(title, (choice, keep))

    def giving_up(self, move: Move) -> Choice:
        """A card or a token."""
        if move.card is None:
            return self._choice(move, chip_picture(Half.LOSE_TOKEN))
        return self._choice(move, card_picture(move.card), label=card_name(self._language, move.card))

    def _choice(self, move: Move, picture: str, *, label: str = "", consequence: str = "") -> Choice:
        """`label` is for a tile that says something other than the gold button."""
        outlook, button = foresee(self._view, [move]), move_label(self._roster, self._view, move)
        consequence = consequence or capitalised(outlook_text(outlook, self._roster))
        request = Play(self._seat, move, self._number)
        return Choice(label or button, request, picture, consequence, label and button, tuple(outlook.events))

    def _applying(self, rows: Sequence[int]) -> list[Choice]:
        choices, language = [], self._language
        for row in rows:
            rule = self._view.rules[row]
            effects = effects_label(language, rule)
            label = language.say("Rule {number}: {effects}", number=row + 1, effects=effects)
            choices.append(self._choice(moves.apply(row), chip_picture(*rule.effects[0][:2]), label=label))
        return choices

    def _cheating(self, rows: int = -1) -> list[Choice]:
        """One for each rule that Cheat may be played on, and each different card that bears it."""
        choices, say = [], self._language.say
        for move in self._view.legal:
            if move.kind is Kind.CHEAT and move.card is not None and rows >> move.row & 1:
                card = card_name(self._language, move.card)
                effect = cheat_text(self._language, self._view.rules[move.row], move.row)
                spent = say("Spend “{card}”. {effect}", card=card, effect=effect)
                choices.append(self._choice(move, chip_picture(Half.CHEAT), consequence=spent))
        return choices

    def _triggered(self) -> Prompt:
        view, rows, say = self._view, members(self._view.triggered), self._language.say
        choices = self._applying(rows)
        if len(rows) > 1:
            title = self._language.plural(
                "{n} rule is triggered. Do you apply it?",
                "{n} rules are triggered. Which one do you apply?",
                len(rows),
            )
        elif view.must_apply:
            title = say("Rule {number} is triggered.", number=rows[0] + 1)
            choices += self._cheating(view.triggered)
        else:
            title = say("You may apply your new rule right away, or leave it.")
        note = turn.before_applying(self._language, view) if view.must_apply else ""
        return Prompt(title, tuple(choices), note, open_hand=True)

    def _under_all(self) -> Prompt:
        say, undergo = self._language.say, self._undergo()
        if self._countdowns is Countdowns.BRISK:
            title = say("Rule {number} hits everyone, and it is your turn to take it.", number=self._rule)
            return Prompt(title, (undergo, *self._cheating()))
        # A neighbour who glances at the title, the note or the gold button learns nothing.
        title = say("Rule {number} hits everyone. Any Cheat?", number=self._rule)
        note = say("Everyone who holds a card is asked, so nobody knows who could cheat.")
        return Prompt(title, (replace(undergo, label=say("Continue")), *self._cheating()), note, default=0)

    def _climb(self, price: int) -> Prompt:
        say, plural, note = self._language.say, self._language.plural, ""
        paying = plural("A ladder! Climb it for {n} token?", "A ladder! Climb it for {n} tokens?", price)
        climb = self._choice(moves.CLIMB, "ladder")
        if next(event.tokens for event in climb.events if isinstance(event, events.Climbed)) > price:
            note = say("Nobody takes tokens upstairs: you would leave all of yours behind.")
        stay = self._choice(moves.STAY, "right")
        return Prompt(paying if price else say("A ladder! Climb it for free?"), (climb, stay), note)

    def _target(self, question: questions.TargetQuestion) -> Prompt:
        view, say, choices = self._view, self._language.say, []
        if question.half in CARD_HALVES:
            held, text = view.hand_sizes, marked("Cards: {now} now, {then} after")
        else:
            held, text = view.tokens, marked("Tokens: {now} now, {then} after")
        for move in view.legal:
            name, pawn, now = self._roster.names[move.seat], self._roster.pawns[move.seat], held[move.seat]
            choice = self._choice(move, pawn_picture(pawn), label=name)
            then = now + _gain(choice, move.seat)
            choices.append(replace(choice, consequence=say(text, now=now, then=then)))
        notes = [say(MAY_DUMP)] if question.half is Half.TAKE_TOKEN else []
        if 1 < question.left <= MAX_TIMES:
            notes.append(self._language.plural("{n} time to go.", "{n} times to go.", question.left))
        title = say(_TARGET_TITLES[question.half], number=self._rule)
        return Prompt(title, tuple(choices), " ".join(notes))

    def _discard(self, left: int) -> Prompt:
        language, gone = self._language, self._language.say("Goes to the discard pile")
        title = language.plural(
            "Rule {number}: discard {n} card. Which one goes?",
            "Rule {number}: discard {n} cards. Which one goes first?",
            min(left, len(self._view.hand)),
        )
        choices = tuple(replace(self.giving_up(move), consequence=gone) for move in self._view.legal)
        return Prompt(language.fill(title, number=self._rule), choices, takes_a_card=True)

    def _theft(self, thief: str) -> Prompt:
        say = self._language.say
        allow = self._choice(moves.ALLOW, chip_picture(Half.GIVE_TOKEN))
        gain = _gain(allow, self._seat)
        if gain < -1:
            handed = allow.consequence  # A rule past the ceiling takes them all at once.
        elif kept := self._view.tokens[self._seat] + gain:
            handed = say("{name} gains one, and you keep {count}", name=thief, count=kept)
        else:
            handed = say("{name} gains one, and you have none left", name=thief)
        dumped = say("{name} gets nothing, and you have none left", name=thief)
        dump = self._choice(moves.DUMP, chip_picture(Half.LOSE_TOKEN), consequence=dumped)
        title = say("Rule {number}: {name} wants to steal one of your tokens.", number=self._rule, name=thief)
        return Prompt(title, (replace(allow, consequence=handed), dump))

    def _escape(self, direction: int) -> Prompt:
        say = self._language.say
        if direction > 0:
            moved = say("The rule does nothing; you move forward by the roll")
        else:
            moved = say("The rule does nothing; you move back by the roll")
        die = chip_picture(Half.ROLL, direction)
        escape = self._choice(moves.ESCAPE, die, consequence=moved)
        title = say("Rule {number} lets you roll the die instead.", number=self._rule)
        return Prompt(title, (self._undergo(), escape))

    def _undergo(self) -> Choice:
        return self._choice(moves.ALLOW, "check")


def _gain(choice: Choice, seat: int) -> int:
    """What this seat gains in the first exchange that the engine foresees; negative if it gives."""
    passed = next(each for each in choice.events if isinstance(each, events.CardPassed | events.TokensPassed))
    count = passed.count if isinstance(passed, events.TokensPassed) else 1
    return count if passed.taker == seat else -count
