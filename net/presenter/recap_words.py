"""One player's doings, as predicates in the past tense."""

from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from core.board import Board
from core.cards import Card, Half
from core.words import grammar
from core.words.language import Form, marked
from core.words.names import card_name, square_name
from core.words.voice import Voice
from net.presenter.tally import Change, Doings, Journey

# The second form is for a rule that the reader set off themselves, out of turn.
_VERBS = {
    Change.ROBBED: marked("stole {things} from you"),
    Change.DUMPED: marked("[made you throw|threw] away {things}"),
    Change.GAVE: marked("[made you give|gave] away {things}"),
    Change.DISCARDED: marked("[made you discard|discarded] {things}"),
    Change.LOST: marked("[made you lose|lost] {things}"),
    Change.GIVEN: marked("gave you {things}"),
    Change.STOLE: marked("[let you steal|stole] {things}"),
    Change.DREW: marked("[made you draw|drew] {things}"),
    Change.GAINED: marked("[earned you|gained] {things}"),
}
_GAINS = (Change.GIVEN, Change.STOLE, Change.DREW, Change.GAINED)


class Interest(IntEnum):
    """Of a thing done. Where room is short, the least go first."""

    TOKENS = auto()
    MOVE = auto()
    CHEAT = auto()
    THEFT = auto()
    CHAIN = auto()
    LADDER = auto()
    AMENDMENT = auto()
    GAIN_FOR_YOU = auto()
    #: This and all that follow are always told.
    INVENTION = auto()
    CLIMB = auto()
    STAND_IN = auto()
    LAST_LADDER = auto()
    WIN = auto()
    LOSS_FOR_YOU = auto()


class Told(NamedTuple):
    interest: Interest
    words: str
    #: In fewer words, if there is a shorter way.
    brief: str = ""


class RecapWords:
    def __init__(self, voice: Voice, board: Board, removed: int, *, names_cards: bool) -> None:
        """`removed` rules have left the table since the turns began."""
        self._voice, self._language, self._board = voice, voice.language, board
        self._removed, self._names_cards = removed, names_cards

    def numbers(self, rules: Sequence[int]) -> tuple[int, ...]:
        """As the table shows them now. A rule that has left has none."""
        return tuple(rule - self._removed + 1 for rule in dict.fromkeys(rules) if rule >= self._removed)

    def stand_in(self, doings: Doings, form: Form) -> Iterator[Told]:
        if doings.by_bot:
            yield Told(Interest.STAND_IN, self._language.say("[had|had] a bot stand in", form))

    def to_you(self, doings: Doings, form: Form) -> Iterator[Told]:
        language = self._language
        if doings.your_journey.end is not None:
            yield self._sent(doings.your_journey, doings.your_journey.end, form)
        for change, verb in _VERBS.items():
            things = [self._cards(doings.your_cards[change])] if doings.your_cards.get(change) else []
            if tokens := doings.your_tokens[change]:
                things.append(grammar.tokens(language, tokens))
            if things:
                interest = Interest.GAIN_FOR_YOU if change in _GAINS else Interest.LOSS_FOR_YOU
                yield Told(interest, language.say(verb, form, things=grammar.listed(language, things)))

    def _cards(self, cards: Sequence[Card | None]) -> str:
        language = self._language
        names = [grammar.quoted(language, card_name(language, card)) for card in cards if card]
        if not self._names_cards or len(names) < len(cards):
            return grammar.cards(language, len(cards))
        template = language.plural("the card {names}", "the cards {names}", len(cards))
        return language.fill(template, names=grammar.listed(language, names))

    def own(self, doings: Doings) -> Iterator[tuple[Interest, str]]:
        """Of another player, in the order that they are told."""
        language, say = self._language, self._language.say
        if doings.invented:
            yield Interest.INVENTION, say("invented {rules}", rules=self._rules(doings.invented))
        if doings.amended:
            yield Interest.AMENDMENT, say("added to {rules}", rules=self._rules(doings.amended))
        if doings.cheated:
            yield Interest.CHEAT, say("cheated {rules}", rules=self._rules(doings.cheated))
        if doings.chain > 1:
            yield Interest.CHAIN, language.plural("chained {n} rule", "chained {n} rules", doings.chain)
        for (half, victim), amount in doings.thefts.items():
            things = (grammar.cards if half is Half.TAKE_CARD else grammar.tokens)(language, amount)
            yield (
                Interest.THEFT,
                say("stole {things} from {name}", things=things, name=self._voice.names[victim]),
            )
        if doings.won:
            yield Interest.WIN, say("won the game")
            return
        yield from self._journey(doings.journey)
        exchanged = doings.your_tokens[Change.ROBBED] - doings.your_tokens[Change.GIVEN]
        exchanged += sum(amount for (half, _), amount in doings.thefts.items() if half is Half.TAKE_TOKEN)
        # Tokens that are told as changing hands are not counted twice.
        if untold := doings.tokens - (0 if doings.journey.climbed else exchanged):
            template = marked("gained {tokens}") if untold > 0 else marked("lost {tokens}")
            yield Interest.TOKENS, say(template, tokens=grammar.tokens(language, abs(untold)))

    def _rules(self, rules: Sequence[int]) -> str:
        numbers, count = self.numbers(rules), len(set(rules))
        if len(numbers) < count:
            return self._language.plural("a rule", "{n} rules", count)
        template = self._language.plural("rule {numbers}", "rules {numbers}", count)
        return self._language.fill(template, numbers=grammar.listed(self._language, numbers))

    def _journey(self, journey: Journey) -> Iterator[tuple[Interest, str]]:
        say, board, end = self._language.say, self._board, journey.end
        if end is None or end == board.finish:
            return
        if journey.climbed:
            yield Interest.CLIMB, say("climbed to floor {floor}", floor=board.floor_of[end] + 1)
        elif journey.steps:
            template = (
                marked("moved forward {squares}") if journey.steps > 0 else marked("moved back {squares}")
            )
            yield Interest.MOVE, say(template, squares=grammar.squares(self._language, abs(journey.steps)))
        else:
            yield Interest.MOVE, say("came back to the same square")
        if board.ladders.get(end) == board.finish:
            yield Interest.LAST_LADDER, say("reached the last ladder")
        elif end in board.ladders:
            yield Interest.LADDER, say("reached the ladder")

    def _sent(self, journey: Journey, end: int, form: Form) -> Told:
        say, board = self._language.say, self._board
        if end == board.finish:
            return Told(Interest.WIN, say("[took you to|reached] the finish", form))
        if journey.climbed:
            interest = Interest.CLIMB
            move = say("[took you up|climbed] to floor {floor}", form, floor=board.floor_of[end] + 1)
            template = marked("{move}, on {square}")
        elif journey.steps:
            if journey.steps > 0:
                interest, verb = Interest.GAIN_FOR_YOU, marked("[moved you|moved] forward {squares}")
            else:
                interest, verb = Interest.LOSS_FOR_YOU, marked("[sent you|moved] back {squares}")
            move = say(verb, form, squares=grammar.squares(self._language, abs(journey.steps)))
            template = marked("{move} to {square}")
        else:
            return Told(Interest.MOVE, say("[moved you|moved] there and back", form))
        return Told(interest, say(template, move=move, square=square_name(self._language, board, end)), move)
