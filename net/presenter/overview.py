"""All round the offer: the players, the marks on the rules, the piles, and whom the game waits for."""

from dataclasses import dataclass

from core import listening, moves
from core.bits import has
from core.questions import SOMEONE, RuleQuestion
from core.words.language import Language
from net.presenter import hints, setting_off
from net.presenter.offer import Offer, Prompt
from net.presenter.situation import Situation


@dataclass(frozen=True)
class Standing:
    name: str
    pawn: int
    tokens: int
    cards: int
    active: bool
    #: The game waits for their answer or their vote, though it is not their turn.
    awaited: bool
    connected: bool
    stand_in: bool
    #: Why they are not connected, unless it is a lost link.
    left: bool = False
    asleep: bool = False
    on_phone: bool = False
    #: Their phone came from an earlier host.
    has_to_scan: bool = False

    def absence(self, language: Language) -> str:
        """Empty while they are there."""
        if self.connected:
            return ""
        if self.has_to_scan:
            return language.say("has to scan the new code")
        if self.left:
            return language.say("has left")
        return language.say("phone asleep") if self.asleep else language.say("disconnected")

    def describe(self, language: Language) -> str:
        tokens = language.plural("{n} token", "{n} tokens", self.tokens)
        notes = (
            (self.active, language.say("is playing")),
            (self.awaited, language.say("has to answer")),
            (self.on_phone and self.connected, language.say("on a phone")),
            (not self.connected, self.absence(language)),
            (self.stand_in, language.say("a bot is standing in")),
        )
        facts = (self.name, tokens, language.plural("{n} card", "{n} cards", self.cards))
        return ", ".join((*facts, *(note for holds, note in notes if holds)))


@dataclass(frozen=True)
class Marks:
    """What is true of a rule just now."""

    author_pawn: int | None = None
    spent: bool = False
    triggered: bool = False
    #: By the player whose turn it is.
    cheated: bool = False
    next_out: bool = False
    #: Its IF has an Action, which someone at this screen may declare.
    claimable: bool = False
    #: How the player can set it off now, if they can.
    set_off: str = ""
    #: The number of the hint's next step that concerns it, if any.
    step: int = 0
    #: The cards to light, as indexes in `Rule.laid`, while the rule is in the spotlight.
    lit: frozenset[int] | None = None
    #: The selected choice concerns it, or the square or the die that is pointed at.
    pointed: bool = False

    def describe(self, language: Language) -> list[str]:
        notes = (
            (self.triggered, language.say("Triggered.")),
            (self.spent, language.say("Already used this turn.")),
            (self.cheated, language.say("Cheated for this turn.")),
            (self.next_out, language.say("The next new rule will push it out.")),
            (self.set_off, self.set_off),
            (self.step, language.say("Step {number} of the hint.", number=self.step)),
        )
        return [note for holds, note in notes if holds]


@dataclass(frozen=True)
class Overview:
    """With `Display.position`, which has the rules and the piles themselves."""

    waiting_for: tuple[int, ...]
    players: tuple[Standing, ...]
    marks: tuple[Marks, ...]
    #: In place of a hand that is not showing: its cards, face down, and why.
    face_down: int
    hand_caption: str
    may_draw: bool
    may_drop_token: bool
    may_chat: bool
    chat_prompt: str


def of(now: Situation, offer: Offer) -> Overview:
    update, position, view = now.display.update, now.display.position, now.view
    face_down, caption = 0, ""
    if view is None and update.seats:
        face_down = 0 if now.seat.awaited is None else position.hand_sizes[now.seat.awaited]
        caption = now.language.say("Hands are hidden until their owner asks.")
    elif view is None:
        caption = now.language.say("You are watching this game.")
    choices = offer.page.choices if isinstance(offer.page, Prompt) else ()
    pointed = next((each.move.row for each in choices[offer.selected :][:1] if each.move), None)
    heard = any(action.kind != "slow" for action in listening.listened_for(update.view.rules))
    return Overview(
        _waiting_for(now),
        tuple(standing(now, seat) for seat in range(len(update.players))),
        tuple(_marks(now, row, pointed=row == pointed) for row in range(len(position.rules))),
        face_down,
        caption,
        may_draw=now.acting is not None and now.ready and moves.DRAW in now.acting.legal,
        may_drop_token=view is not None and moves.DROP_TOKEN in view.legal,
        may_chat=not now.client.is_local or (heard and bool(update.seats)),
        chat_prompt=_chat_prompt(now),
    )


def standing(now: Situation, seat: int) -> Standing:
    update, position, roster = now.display.update, now.display.position, now.display.roster
    player, lobby = update.players[seat], now.client.lobby
    on_phone = lobby is not None and lobby.started and seat in lobby.phones
    has_to_scan = lobby is not None and seat in lobby.to_scan
    return Standing(
        roster.label(seat),
        player.pawn,
        position.tokens[seat],
        position.hand_sizes[seat],
        active=seat == position.active and not update.over,
        awaited=seat in _waiting_for(now) and seat != position.active,
        connected=player.connected,
        stand_in=player.stand_in,
        left=player.left,
        asleep=on_phone and not (player.connected or player.left or has_to_scan),
        on_phone=on_phone,
        has_to_scan=has_to_scan,
    )


def _chat_prompt(now: Situation) -> str:
    if len(now.display.update.seats) > 1 and now.speaker is not None:
        return now.language.say("{name} says…", name=now.display.roster.names[now.speaker])
    return now.language.say("Say something to the table…")


def _waiting_for(now: Situation) -> tuple[int, ...]:
    update, asked = now.display.update, now.display.update.view.asked
    if not now.ready:
        return ()
    if update.trial:
        return update.trial.waiting
    if update.ballot:
        return update.ballot.awaited
    return () if asked is None or asked == SOMEONE else (asked,)


def _marks(now: Situation, row: int, *, pointed: bool) -> Marks:
    display, update, position = now.display, now.display.update, now.display.position
    view, rule = update.view, position.rules[row]
    lit = display.spotlight.lit if display.spotlight else frozenset()
    triggered = view.question.rows if isinstance(view.question, RuleQuestion) else view.triggered
    return Marks(
        author_pawn=None if rule.author is None else display.roster.pawns[rule.author],
        spent=has(position.spent, row),
        triggered=has(triggered, row) and not display.busy,
        cheated=has(position.cheated[position.active], row),
        next_out=row == 0 and len(position.rules) == view.settings.table_size,
        claimable=rule.needs_action
        and not listening.is_automatic(rule)
        and any(update.players[seat].is_person for seat in update.seats)
        and not update.over,
        set_off=setting_off.how(now, row),
        step=hints.step_on(now, rule.serial),
        lit=lit if row == display.lit_row else None,
        pointed=pointed or row in now.pointed_rows,
    )
