"""One open vote on an Action: who is asked, and what their answers come to."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from net.messages.events import BallotKind, VoteClosed
from net.messages.notices import Ballot, Claim
from net.messages.players import Player
from net.table.people import People


class Asked(Enum):
    #: Do they admit it? An accusation starts here.
    ACCUSED = auto()
    PLAYERS = auto()
    #: In place of an accuser who would be the only judge.
    SPECTATORS = auto()


def voters(players: Sequence[Player], about: int) -> list[int]:
    """Nobody judges themself, or a bot."""
    if not players[about].is_person:
        return []
    present = (seat for seat, player in enumerate(players) if player.is_person and player.connected)
    return [seat for seat in present if seat != about]


@dataclass(slots=True)
class OpenVote:
    kind: BallotKind
    about: int
    serial: int
    #: None for a verdict.
    claim: Claim | None
    asked: Asked
    #: The spectators who were there as it opened, so that nobody votes twice by coming back.
    jury: tuple[int, ...] = ()
    #: By seat, or by spectator.
    votes: dict[int, bool] = field(default_factory=dict)

    def waiting(self, people: People) -> tuple[int, ...]:
        """The seats, or the spectators, that have yet to answer."""
        match self.asked:
            case Asked.ACCUSED:
                asked = [] if self.about in people.earlier_seats else [self.about]
            case Asked.PLAYERS:
                asked = voters(people.players, self.about)
            case Asked.SPECTATORS:
                asked = [juror for juror in self.jury if juror in people.jurors]
        return tuple(each for each in asked if each not in self.votes)

    def ballot(self, people: People, row: int) -> Ballot:
        waiting = self.waiting(people)
        return Ballot(
            self.kind, self.about, row,
            waiting if self.asked is Asked.PLAYERS else (),
            self.claim.by if self.claim else None,
            self.serial,
            answering=self.asked is Asked.ACCUSED,
            jurors=waiting if self.asked is Asked.SPECTATORS else (),
        )  # fmt: skip

    def is_settled(self, people: People) -> bool:
        """Whether the answers to come can change nothing."""
        (yes, no), to_come = self._count(), len(self.waiting(people))
        return self._outcome(yes + to_come, no) == self._outcome(yes, no + to_come)

    def result(self, row: int) -> VoteClosed:
        yes, no = self._count()
        done = self._outcome(yes, no)
        if self.asked is Asked.SPECTATORS:
            return VoteClosed(self.kind, self.about, row, done, int(done), int(not done), (yes, no))
        return VoteClosed(self.kind, self.about, row, done, yes, no)

    def _count(self) -> tuple[int, int]:
        yes = sum(self.votes.values())
        return yes, len(self.votes) - yes

    def _outcome(self, yes: int, no: int) -> bool:
        """A tie, or no vote at all, favours the player concerned."""
        return yes > no if self.kind is BallotKind.ACCUSATION else yes >= no
