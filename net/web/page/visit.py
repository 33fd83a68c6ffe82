"""One person's stay at a table: who they are, where they have got to, and what they do outside the game."""

from collections.abc import Callable, Sequence
from functools import partial

from core.files.user_text import clean
from net.client import Client
from net.messages import requests
from net.messages.notices import Cause, LinkState, LinkStatus, Lobby, Notice, Refused, Update
from net.messages.players import MAX_NAME, Player
from net.presenter import hosts
from net.presenter.offer import Choice, Status, Tone
from net.presenter.roster import name_of
from net.presenter.trouble import why_refused
from net.web.door import JoinRefused
from net.web.page import welcome
from net.web.page.frame import Frame
from net.web.page.game import Game
from net.web.page.taps import Taps

Join = Callable[[Sequence[Player], str], Client]
Inner = Callable[["Visit", Taps], Frame]


class Visit:
    def __init__(
        self,
        join: Join,
        language: str,
        changed: Callable[[], None],
        peek: Callable[[], Lobby],
        has_heir: Callable[[], bool] = lambda: False,
        people: Sequence[Player] = (),
    ) -> None:
        """`peek` gives the table as it looks to someone who has yet to join."""
        self._join, self.changed, self._peek, self.has_heir = join, changed, peek, has_heir
        #: The host's household.
        self.people = people
        self.language = welcome.language_for(language)
        self.identity = welcome.Identity()
        #: They have said that none of the names that a new host offers is theirs.
        self.is_newcomer = False
        #: They have picked one, and have yet to be told what became of their hand.
        self._has_picked = False
        self.client: Client | None = None
        self.game: Game | None = None
        #: The inner page that covers the lobby or the game.
        self.inner: Inner | None = None
        #: Why the phone is not at the table, if it has been or has tried to be.
        self.cause: Cause | None = None
        #: Why the lobby said no.
        self.complaint = Status()

    @property
    def table(self) -> Lobby:
        return (self.client and self.client.lobby) or self._peek()

    def speak(self, language: str) -> None:
        self.language = welcome.language_for(language)
        if self.game is not None:
            self.game.speak(self.language)
        self.changed()

    def come_back(self) -> None:
        """To the seat that is held for this phone or, if none is, to watch."""
        self._enter(())

    def close(self) -> None:
        """Its seat is still held."""
        self._end_game()
        if self.client is not None:
            self._unsubscribe()
        self.client = self.inner = None

    def opening(self, taps: Taps, inner: Inner | None) -> str:
        """The tap that opens an inner page, or closes it."""
        return taps.add(f"open {inner and inner.__name__}", partial(setattr, self, "inner", inner))

    def choose(self, choice: Choice) -> None:
        """A choice that is a plain request. It closes any inner page."""
        self.inner = None
        if self.client is not None and isinstance(choice.request, requests.Request):
            self.client.send(choice.request)

    def keep_identity(self) -> None:
        self.inner = None
        if self.client is not None and (seats := self.table.seats):
            self.client.edit_player(seats[0], self.identity.name, self.chosen_player().pawn)

    def chosen_player(self) -> Player:
        pawn = self.identity.free_pawn(self.taken_pawns())
        return Player(clean(self.identity.name, MAX_NAME), pawn)

    def taken_pawns(self) -> dict[int, str]:
        """With the name of each one's owner."""
        table = self.table
        others = (player for seat, player in enumerate(table.players) if seat not in table.seats)
        return {player.pawn: name_of(self.language, player) for player in others}

    def sit_down(self) -> None:
        """Which says that they are ready: a scan and one tap are enough."""
        if self.client is None:
            self._enter([self.chosen_player()])
        else:
            self.client.send(requests.AddPlayer(self.chosen_player()))
        if self.cause is Cause.ALREADY_STARTED:
            self.come_back()
        elif self.client is not None:
            self.client.send(requests.SetReady(True))

    def sit_down_as(self, person: Player) -> None:
        self.identity = welcome.Identity(person.name, person.pawn)
        self.sit_down()

    def enter_and_choose(self, choice: Choice) -> None:
        self.come_back()
        self.choose(choice)

    def pick_name(self, choice: Choice) -> None:
        """Like sitting down, it says that they are ready."""
        if self.client is None:
            self.come_back()
        self._has_picked = self.table.started
        self.choose(choice)
        if self.client is not None and not self.table.started:
            self.client.send(requests.SetReady(True))

    def leave(self) -> None:
        client = self.client
        self.close()
        if client is not None:
            client.close()

    def _enter(self, players: Sequence[Player]) -> None:
        try:
            client = self._join(players, clean(self.identity.name, MAX_NAME))
        except JoinRefused as refusal:
            self.cause = refusal.cause
        else:
            self.client, self.cause, self.inner = client, None, None
            self._unsubscribe = client.subscribe(self._hear)
            if client.latest is not None:
                self.game = Game(client, self.language, self.changed)
        self.changed()

    def _hear(self, notice: Notice) -> None:
        client = self.client
        assert client is not None
        if isinstance(notice, LinkStatus) and notice.state is LinkState.CLOSED:
            self.cause = notice.cause
            self.close()
        elif self.game is not None and client.latest is None:
            self._end_game()
        elif self.game is not None:
            self.game.hear(notice)
            if self._has_picked and isinstance(notice, Update) and notice.fresh:
                self._has_picked, back = False, LinkStatus(LinkState.CONNECTED, Cause.HOST_CHANGED)
                self.game.greeting = hosts.news(self.language, back, notice)
        elif isinstance(notice, Update):
            self.game, self.inner = Game(client, self.language, self.changed), None
        elif isinstance(notice, Refused):
            self.complaint = Status(why_refused(self.language, notice.refusal), Tone.BAD)
        self.changed()

    def _end_game(self) -> None:
        if self.game is not None:
            self.game.close()
        self.game = self.inner = None
