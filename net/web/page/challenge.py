"""The page of a challenge: the briefing, the go itself, and how it came out."""

import asyncio
import secrets
from dataclasses import dataclass
from functools import partial

from core.challenges import DIFFICULTIES, MAX_MS, MAX_VALUES, NEEDLE, Answer
from core.words.challenges import challenge_help, difficulty_name, sum_text
from net.messages.events import ChallengePlayed
from net.messages.notices import Update
from net.presenter.challenges import suspense_share
from net.presenter.goes import Go, go_at
from net.presenter.offer import ChallengeCard, Offer, ScreenGesture
from net.presenter.presenter import Presenter
from net.web.page import challenge_pictures as pictures
from net.web.page.frame import choice_button, status_line
from net.web.page.parts import Page, Part, button, glyph, group, heading, text
from net.web.page.pictures import pawn
from net.web.page.talk import reactions
from net.web.page.taps import Taps

#: How long after its time limit a go waits for a page that says nothing: locked, closed or out of range.
SILENCE_SECONDS = 15


@dataclass
class _Playing:
    #: `Situation.go`.
    which: tuple[int, int]
    go: Go
    #: The page keeps the moment when it first showed the go under this name, so a reload gains no time.
    name: str
    deadline: asyncio.TimerHandle | None = None


class ChallengePage:
    def __init__(self, presenter: Presenter) -> None:
        self._presenter = presenter
        self._playing: _Playing | None = None
        #: The go that everybody is being shown, with its suspense, and what moves it on.
        self._shown: tuple[ChallengePlayed | None, int] = None, 0
        self._timers: list[asyncio.TimerHandle] = []

    def hear(self, update: Update) -> None:
        """After the display has arrived at it."""
        display, later = self._presenter.display, asyncio.get_running_loop().call_later
        for event, beat in zip(update.events, display.beats, strict=True):
            if isinstance(event, ChallengePlayed) and not update.fresh:
                suspense = round(beat.hold * suspense_share(event, display.roster))
                self._stop_timers()
                self._shown = event, suspense
                self._timers = [
                    later(suspense / 1000, self._show, event),
                    later(beat.hold / 1000, self._show, None),
                ]
        display.attempt, display.suspense_ms = self._shown
        # A page that sleeps is not drawn, and its go must not run out while the game is paused.
        if self._playing is not None and self._playing.which != self._presenter.next_go:
            self._presenter.go = None
            self._end_go()

    def close(self) -> None:
        self._stop_timers()
        self._end_go()

    def draw(self, taps: Taps, offer: Offer) -> Page:
        card, presenter = offer.page, self._presenter
        assert isinstance(card, ChallengeCard)
        if presenter.go is None:
            self._end_go()
        elif card.attempt is None:
            return self._go_page(taps, offer, card, self._playing_at(presenter.go, card))
        language, task = presenter.language, card.task
        if card.attempt is not None:
            revealed = not presenter.display.suspense_ms
            look = f"outcome-{offer.status.tone.name.lower()}" if revealed else ""
            stage = [pictures.attempt(language, card.attempt, card.pawns, revealed=revealed)]
        else:
            advice = challenge_help(language, task.name, task.difficulty)
            look, stage = "", [pictures.emblem(task.name), text(advice, "briefing")]
        body = group(f"paper challenge {look}", self._title(card), *stage, status_line(offer.status))
        return Page(body, None if offer.primary.request else [reactions(taps, presenter.client, language)])

    def _title(self, card: ChallengeCard, beside: Part | None = None) -> Part:
        difficulty = card.task.difficulty
        stars = (group("lit" if each <= difficulty else "", glyph("star")) for each in DIFFICULTIES)
        level = group("stars", *stars, text(difficulty_name(self._presenter.language, difficulty), "soft"))
        return group(
            "challenge-title", pawn(card.pawns[0]), group("gist", heading(card.title), level), beside
        )

    def _go_page(self, taps: Taps, offer: Offer, card: ChallengeCard, playing: _Playing) -> Page:
        """Give up is kept far from the thumb, which has just pressed Ready and is in a hurry."""
        choose, give_up, buttons = self._presenter.choose, None, []
        if choice := offer.secondary:
            tap = taps.add(f"give up {playing.name}", partial(choose, choice))
            give_up = button("", tap, glyph("flag"), look="round", name=choice.label, final=True)
        if not isinstance(offer.primary.request, ScreenGesture):
            buttons.append(choice_button(taps, offer.primary, choose, "quiet"))
        return Page(
            group("paper challenge", self._title(card, give_up), self._pad(taps, playing, offer)), buttons
        )

    def _playing_at(self, which: tuple[int, int], card: ChallengeCard) -> _Playing:
        if self._playing is None or self._playing.which != which:
            self._end_go()
            playing = self._playing = _Playing(which, go_at(card.task), secrets.token_hex(4))
            if limit := playing.go.limit_ms:
                too_late = partial(self._answer, playing, Answer((), limit + 1))
                playing.deadline = asyncio.get_running_loop().call_later(
                    limit / 1000 + SILENCE_SECONDS, too_late
                )
        return self._playing

    def _pad(self, taps: Taps, playing: _Playing, offer: Offer) -> Part:
        go, task, language = playing.go, playing.go.task, self._presenter.language
        keys = [
            [key.digit, key.value, key.label, pictures.key_picture(task, key.value)]
            for key in go.keys(language)
        ]
        pad: Part = {
            "kind": "go",
            "challenge": task.name,
            "name": playing.name,
            "tap": taps.add_value(f"go {playing.name}", partial(self._take_presses, playing)),
            "keys": keys,
            "length": go.length,
            "holds": go.holds_keys,
            "opens": go.opens_ms,
            "limit": go.limit_ms,
            "beats": go.beats(),
            "entered": go.entered,
            "help": challenge_help(language, task.name, task.difficulty),
            "spoken": go.spoken(language),
        }
        if task.name == "needle":
            sweep = NEEDLE.passes_ms(task, NEEDLE.TRACK) - NEEDLE.passes_ms(task, 0)
            pad |= {"gauge": pictures.gauge(task), "sweep": sweep, "stop": offer.primary.label}
        elif task.name == "colours":
            pad |= {"sequence": list(task.given), "open": language.say("Your go!")}
        elif task.name == "sum":
            pad |= {"sum": f"{sum_text(task)} =", "erase": language.say("Erase")}
        return pad

    def _take_presses(self, playing: _Playing, value: object) -> None:
        """All that is entered so far, with the time by the phone's clock. Hearing it twice does no harm."""
        go = playing.go
        entered, ms = _presses(value, {key.value for key in go.keys(self._presenter.language)} or {0})
        if go.limit_ms is not None and ms > go.limit_ms:
            self._answer(playing, Answer((), ms))
        elif ms >= go.opens_ms:
            go.entered = []
            for each in entered:
                if (values := go.press(each)) is not None:
                    self._answer(playing, Answer(values, ms))
                    break

    def _answer(self, playing: _Playing, answer: Answer) -> None:
        self._end_go()
        if self._presenter.go == playing.which:
            self._presenter.answer(answer)

    def _end_go(self) -> None:
        if self._playing is not None and self._playing.deadline is not None:
            self._playing.deadline.cancel()
        self._playing = None

    def _show(self, attempt: ChallengePlayed | None) -> None:
        display = self._presenter.display
        self._shown = display.attempt, display.suspense_ms = attempt, 0
        self._presenter.changed()

    def _stop_timers(self) -> None:
        for timer in self._timers:
            timer.cancel()


def _presses(value: object, keys: set[int]) -> tuple[list[int], int]:
    match value:
        case {"entered": list(entered), "ms": int(ms)} if ms >= 0 and len(entered) <= MAX_VALUES:
            if all(type(each) is int and each in keys for each in entered):
                return entered, min(int(ms), MAX_MS)
    raise ValueError("a go takes the keys that were entered, and the milliseconds since it began")
