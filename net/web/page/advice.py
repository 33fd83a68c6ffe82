"""Help with a move: what each roll would do, a draft's odds, who is about to win, and the expert's hint."""

import asyncio
from functools import partial

from core.view import View
from net.presenter import coach, hints
from net.presenter.odds import Forecast
from net.presenter.offer import Status
from net.presenter.presenter import Presenter
from net.presenter.rolls import Roll
from net.table.thinking import Thinker
from net.web.page.outlook import Outlook
from net.web.page.parts import Part, button, glyph, group, text
from net.web.page.pictures import die, pawn
from net.web.page.taps import Taps


class Advice:
    def __init__(self, presenter: Presenter, outlook: Outlook) -> None:
        self._presenter, self._outlook = presenter, outlook
        self._thinker = Thinker()
        self._search: asyncio.Task[None] | None = None
        #: The die that is being read about, and the pawn whose odds are.
        self._face, self._pawn = 0, -1

    def follow(self) -> None:
        """At each update. The expert's process lasts no longer than the turn: there may be six of them."""
        update = self._presenter.display.update
        if update.events:
            self._face, self._pawn = 0, -1
        if update.view.active not in update.seats and self._presenter.deciding is None:
            self.close()

    def close(self) -> None:
        if self._search is not None:
            self._search.cancel()
        self._thinker.close()

    def pointed_roll(self) -> Roll | None:
        rolls = self._outlook.current().rolls.value
        return next((roll for roll in rolls.dice if roll.face == self._face), None) if rolls else None

    def pointed_forecast(self) -> Forecast | None:
        return next(
            (each for each in self._outlook.current().forecasts.value if each.pawn == self._pawn), None
        )

    def draw(self, taps: Taps) -> list[Part | None]:
        return [self._plan(), self.dice(taps), self.odds(taps), *self.threats()]

    def dice(self, taps: Taps) -> Part | None:
        rolls = self._outlook.current().rolls.value
        if rolls is None:
            return None
        roll = self.pointed_roll()
        return group(
            "foresight",
            text(rolls.title, "caption"),
            group("dice", *(self._die(taps, each) for each in rolls.dice), label=rolls.title),
            details(roll.details if roll else rolls.warning),
        )

    def odds(self, taps: Taps) -> Part | None:
        forecasts, pointed = self._outlook.current().forecasts.value, self.pointed_forecast()
        if not forecasts:
            return None
        title = self._presenter.language.say(
            "Who would trigger it with their next roll, and where it sends them"
        )
        tiles = (
            button(
                "",
                taps.add(f"odds {each.pawn}", partial(self._point_at_pawn, each.pawn)),
                pawn(each.pawn),
                group("gist", text(each.chance), text(each.shift, "soft")),
                look="outcome",
                pressed=each == pointed,
                name=each.details.partition("\n")[0],
            )
            for each in forecasts
        )
        return group(
            "foresight",
            text(title, "caption"),
            group("dice", *tiles, label=title),
            pointed and details(pointed.details),
        )

    def threats(self, *, in_full: bool = False) -> list[Part]:
        """In a few words each, or with what makes them so."""
        say, roster = self._presenter.language.say, self._presenter.display.roster
        return [
            group(
                "threat sure" if mark.sure else "threat",
                glyph("crown"),
                text(
                    mark.why
                    if in_full
                    else say("{name}: {message}", name=roster.label(seat), message=mark.label)
                ),
            )
            for seat, mark in self._outlook.current().win_marks.value.items()
        ]

    def _die(self, taps: Taps, roll: Roll) -> Part:
        return button(
            "",
            taps.add(f"die {roll.face}", partial(self._point_at_face, roll.face)),
            die(roll.face),
            group("gist", *(text(phrase.text, phrase.tone.name.lower()) for phrase in roll.gist)),
            look=f"outcome {roll.tone.name.lower()}{'' if roll.sure else ' unsure'}",
            pressed=roll.face == self._face,
            name=roll.name,
        )

    def _point_at_face(self, face: int) -> None:
        self._face, self._pawn = 0 if face == self._face else face, -1

    def _point_at_pawn(self, which: int) -> None:
        self._face, self._pawn = 0, -1 if which == self._pawn else which

    def _plan(self) -> Part | None:
        labels, at = hints.steps(self._presenter)
        if not labels:
            return None
        title = self._presenter.language.say(
            "The hint: step {number} of {count}", number=at + 1, count=len(labels)
        )
        steps = (
            text(
                f"{index + 1}. {label}", "step done" if index < at else "step next" if index == at else "step"
            )
            for index, label in enumerate(labels)
        )
        return group("plan", text(title, "caption"), *steps)

    def hint_button(self, taps: Taps) -> Part | None:
        """Only where the expert has something to choose: it neither claims nor votes."""
        now = self._presenter
        view, update = now.deciding, now.display.update
        if view is None or not update.hints_allowed or now.plan is not None:
            return None
        if now.aside is not None or update.ballot is not None:
            return None
        is_searching = self._search is not None and not self._search.done()
        ask = None if is_searching else taps.add("hint", partial(self._ask, view))
        return button(now.language.say("Hint"), ask, glyph("hint"), look="quiet")

    def _ask(self, view: View) -> None:
        self._presenter.set_remark(coach.thinking(self._presenter))
        self._search = asyncio.create_task(self._think(view))

    async def _think(self, view: View) -> None:
        hint = await coach.find_hint(self._presenter, view, self._thinker)
        self._search = None
        if hint is not None and self._presenter.display.update.hints_allowed:
            self._presenter.give_hint(view, hint)
        elif self._presenter.remark == coach.thinking(self._presenter):
            self._presenter.set_remark(Status())
        self._presenter.changed()


def details(lines: str) -> Part | None:
    return group("details", *(text(line) for line in lines.split("\n"))) if lines else None
