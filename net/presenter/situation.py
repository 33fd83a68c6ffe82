"""All that a player's offer is worked out from. `Presenter` keeps it up to date."""

from dataclasses import replace

from core.moves import Move
from core.rule import Rule
from core.view import View
from core.words.language import Language
from net.client import Client
from net.messages.notices import Trial
from net.presenter.defaults import Defaults
from net.presenter.display import Display
from net.presenter.draft import Draft, Piece
from net.presenter.offer import Status
from net.presenter.plan import HintPlan
from net.presenter.visible_hand import VisibleHand


class Situation:
    def __init__(self, client: Client, language: Language) -> None:
        assert client.latest is not None, "the game has not started"
        self.client = client
        # More may have come with the first update: the latest one's events are then the recent past.
        first = client.latest if client.latest.fresh else replace(client.latest, fresh=True)
        self.display = Display(language, first)
        self.seat = VisibleHand()
        self.seat.follow(first)
        self.draft = Draft()
        self.defaults = Defaults()
        #: The reader's own settings.
        self.wants_foresight = self.bot_talk = True
        #: Whether the front end is a phone, where nothing is dragged.
        self.by_taps = False
        #: Whether the player has picked up a card, and the Action card whose words they are choosing.
        self.carrying = False
        self.writing: Piece | None = None
        #: The last offer was the form for those words.
        self.at_form = False
        #: A line that outranks the usual status until the player does something else.
        self.remark = Status()
        #: A question that the player opened: a discard to confirm, or a rule to set off or to claim.
        self.aside: Move | Rule | None = None
        #: The rule that their last move was meant to set off, and the row that they point at.
        self.meant: Rule | None = None
        self.previewed_row = -1
        #: The move sent, until the table answers.
        self.sent: Move | None = None
        #: The wording of a prompt, and the index of the choice that the player last pointed at in it.
        self.pointed: tuple[object, int] | None = None
        #: The rows that concern the square or the die that they point at.
        self.pointed_rows: tuple[int, ...] = ()
        #: The hint's, for as long as the player follows it.
        self.plan: HintPlan | None = None
        #: (trial, seat) of the go at a challenge that is on, and of those whose answers are on their way.
        self.go: tuple[int, int] | None = None
        self.answered: set[tuple[int, int]] = set()
        #: Whether they have chosen to go on without the host, and without waiting for the other guests.
        self.has_hurried = False

    @property
    def language(self) -> Language:
        return self.display.roster.language

    @property
    def view(self) -> View | None:
        """The view of the seat whose hand is showing."""
        return None if self.seat.shown is None else self.display.update.views.get(self.seat.shown)

    @property
    def acting(self) -> View | None:
        """That view or, with every hand hidden, the awaited seat's: for the moves that show no card."""
        awaited = self.seat.awaited
        return self.view or (None if awaited is None else self.display.update.views.get(awaited))

    @property
    def foresight(self) -> bool:
        """Whether to show what could happen next. A host who forbids hints forbids this too."""
        # It marks no game as helped, so a day's first try keeps it.
        return self.wants_foresight and (self.display.update.hints_allowed or self.client.forbids_help)

    @property
    def paused_by(self) -> str | None:
        """As soon as the table says so, however far behind the display is."""
        return None if self.client.latest is None else self.client.latest.paused_by

    @property
    def is_halted(self) -> bool:
        """By a pause, or for want of a host."""
        return self.paused_by is not None or self.client.status.going_on is not None

    @property
    def ready(self) -> bool:
        """Whether the player is shown the position that a move would be made from."""
        waits = self.display.busy or self.sent is not None or self.is_halted
        return not waits and not self.display.update.over

    @property
    def deciding(self) -> View | None:
        """The view of the person who has a move to make now."""
        view = self.view
        return view if view and view.asked == view.seat and view.legal and self.ready else None

    @property
    def can_skip_ahead(self) -> bool:
        """Whether the moves to come could be hurried past."""
        display = self.display
        is_waiting = display.busy or not (display.awaits_reader or display.skipping)
        return is_waiting and self.client.can_hurry and not display.rerunning

    @property
    def speaker(self) -> int | None:
        """On a shared screen, whoever has their hand showing, or else whoever the game is waiting for."""
        candidates = (self.seat.shown, self.seat.awaited, *self.display.update.seats)
        return next((each for each in candidates if each is not None), None)

    @property
    def trial(self) -> Trial | None:
        """The challenge on display, unless the table has gone on from it."""
        shown, latest = self.display.update.trial, self.client.latest and self.client.latest.trial
        return latest if shown and latest and shown.serial == latest.serial else None

    @property
    def next_go(self) -> tuple[int, int] | None:
        """The go at that challenge that somebody here has yet to finish. After a pause, it starts again."""
        trial, here = self.trial, () if self.is_halted else self.display.update.seats
        goes = [(trial.serial, seat) for seat in trial.waiting if seat in here] if trial else []
        return next((go for go in goes if go not in self.answered), None)
