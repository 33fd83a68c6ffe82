"""The table as witness: it remembers for a turn who did what a rule listens for, and declares it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from core import actions, listening
from core.actions import REACTIONS, Action
from core.bits import has
from core.bots import action_skill
from core.columns import Column
from core.rule import Rule
from net.messages.events import REMARKS, AnyEvent, BotReacted, BotRemarked, Noticed
from net.messages.notices import Claim
from net.messages.players import Player
from net.storage.saves.entries import Ledger
from net.table.game import Game

#: The share of its turns in which a bot that lets nothing slip still says something.
_SMALL_TALK = 0.3


class Witness:
    def __init__(self, game: Game, players: Callable[[], Sequence[Player]]) -> None:
        self._game = game
        self._players = players

    def hear(self, seat: int, text: str, reaction: str) -> bool:
        """Whether that changed anything."""
        return self._notice(seat, listening.in_chat(self._game.state.rules, text, reaction))

    def dawdle(self, seat: int, seconds: int, turn: int) -> bool:
        """The player's own clock has passed that many seconds. Whether that changed anything."""
        state = self._game.state
        current = (seat, turn, False) == (state.active, state.turn, state.has_rolled)
        timed = current and seconds in listening.delays(state.rules)
        return timed and self._notice(seat, [actions.slow(seconds)])

    def missing(self, seat: int, rule: Rule) -> list[Action]:
        """The Actions of this IF that the table has yet to notice."""
        return listening.still_to_notice(rule, self._game.ledger.noticed_of(seat))

    def is_open_to_bot(self, seat: int, rule: Rule) -> bool:
        """A person types the word or sends the reaction. A bot asks the table to, by declaring."""
        state = self._game.state
        own_turn = self._players()[seat].bot is not None and seat == state.active
        return own_turn and listening.can_do_now(self.missing(seat, rule), has_rolled=state.has_rolled)

    def act_out(self, seat: int, rule: Rule, before: Sequence[AnyEvent]) -> None:
        deeds = self.missing(seat, rule)
        shown = [*before, *_shows(seat, deeds, "on_purpose")]
        self._record(seat, deeds, shown, self._game.ledger, [rule])

    def step(self) -> bool:
        """Once a turn, while a rule listens, the bot whose turn it is may give itself away."""
        game, state = self._game, self._game.state
        level = self._players()[state.active].bot
        due = state.question is None and not state.has_rolled and game.ledger.tempted != state.turn
        if not level or not due or not listening.listened_for(state.rules):
            return False
        luck, known = game.luck("manners", state.turn), game.ledger.noticed_of(state.active)
        deeds = [deed for deed in action_skill.deeds(level, state.rules, luck) if deed not in known]
        traps = listening.listened_for(state.rules, Column.IF)
        shown = [
            event
            for deed in deeds
            for event in _shows(state.active, [deed], "slip" if deed in traps else "on_purpose")
        ]
        ledger = replace(game.ledger, tempted=state.turn)
        self._record(state.active, deeds, shown or self._small_talk(luck), ledger, self._listening(deeds))
        return True

    def _small_talk(self, luck: Random) -> list[AnyEvent]:
        seat, rules = self._game.state.active, self._game.state.rules
        safe = [name for name in REACTIONS if not listening.in_chat(rules, "", name)]
        options: list[AnyEvent] = [BotReacted(seat, name) for name in safe]
        options += [BotRemarked(seat, remark) for remark in REMARKS]
        return [options[int(luck.random() * len(options))]] if luck.random() < _SMALL_TALK else []

    def _notice(self, seat: int, done: Sequence[Action]) -> bool:
        known = self._game.ledger.noticed_of(seat)
        deeds = [deed for deed in done if deed not in known]
        # A word said again still counts for a rule that was laid in between.
        rules = self._listening(done)
        if self._game.over or not (deeds or self._claims(seat, rules, self._game.ledger)):
            return False
        self._record(seat, deeds, (), self._game.ledger, rules)
        return True

    def _listening(self, deeds: Sequence[Action]) -> list[Rule]:
        rules = self._game.state.rules
        return [rule for rule in rules if set(deeds).intersection(listening.actions_in(rule, Column.IF))]

    def _record(
        self, seat: int, deeds: Sequence[Action], shown: Sequence[AnyEvent], ledger: Ledger, rules: list[Rule]
    ) -> None:
        ledger = replace(ledger, noticed=(*ledger.noticed, *((seat, deed) for deed in deeds)))
        ledger = replace(ledger, claims=(*ledger.claims, *self._claims(seat, rules, ledger)))
        self._game.note([*shown, *(Noticed(seat, deed) for deed in deeds)], ledger)

    def _claims(self, seat: int, rules: Sequence[Rule], ledger: Ledger) -> tuple[Claim, ...]:
        """A new one, which needs no vote, for each of `rules` whose IF is all noticed."""
        state = self._game.state
        held = {claim.rule_serial for claim in ledger.claims if claim.about == seat}
        held |= {rule.serial for row, rule in enumerate(state.rules) if has(state.declared[seat], row)}
        return tuple(
            Claim(seat, seat, rule.serial, upheld=True)
            for rule in rules
            if listening.is_automatic(rule)
            and rule.serial not in held
            and not listening.still_to_notice(rule, ledger.noticed_of(seat))
        )


def _shows(seat: int, deeds: Sequence[Action], remark: str) -> list[AnyEvent]:
    """What the others see of a bot's deeds."""
    shown: list[AnyEvent] = []
    for deed in deeds:
        if deed.kind == "reaction":
            shown.append(BotReacted(seat, str(deed["name"])))
        elif deed.kind == "word":
            shown.append(BotRemarked(seat, remark, str(deed["word"])))
        else:
            shown.append(BotRemarked(seat, "dawdle"))
    return shown
