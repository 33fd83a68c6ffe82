"""How long a hosted table waits for things, in seconds."""

from dataclasses import dataclass

from net.messages.events import BallotKind
from net.messages.notices import Countdowns


@dataclass(frozen=True, slots=True)
class Timing:
    #: For a question to an off-turn player.
    answer: float = 15.0
    #: For Cheat under All, unless its players press Continue: one fixed wait for them all.
    cheat: float = 4.0
    vote: float = 15.0
    #: Longer than a vote, since the Action has first to be done.
    verdict: float = 45.0
    #: To get ready for a challenge, and then again to answer: well over the longest one.
    challenge: float = 30.0
    #: Those above are brisk. Relaxed, they are so many times as long.
    relaxed: float = 3.0
    #: Before a bot takes an absent player's seat, or the lobby gives it up.
    grace: float = 30.0
    #: Multiplies the pause before a bot's move.
    pace: float = 1.0

    #: Each end pings this often, and drops a link that has been silent for that long.
    heartbeat: float = 2.0
    silence: float = 7.0
    #: To connect, and then to say hello.
    hello: float = 5.0
    #: Between a guest's tries to come back. It doubles, up to the slowest, while the host keeps hanging up.
    retry: float = 0.5
    slowest_retry: float = 4.0
    #: A link that lasted this long was sound, and the next try is quick again.
    steady: float = 10.0
    #: For a table that is not at its address to be found elsewhere, while someone waits to join it.
    search: float = 5.0
    #: The same for a guest who lost it, from when another table answers at its address.
    replaced: float = 12.0
    #: For guests to hear how the game ended: long enough for a silent link to be noticed and made again.
    result: float = 12.0
    #: After a wrong password, before the next from that address is looked at.
    guess: float = 1.0
    #: For the survivors of a lost host to reach an heir who has agreed to go on.
    gathering: float = 3.0

    def slower(self, retry: float) -> float:
        return min(2 * retry, self.slowest_retry)

    def limit(self, brisk: float, countdowns: Countdowns) -> float | None:
        return {Countdowns.BRISK: brisk, Countdowns.RELAXED: brisk * self.relaxed}.get(countdowns)

    def for_vote(self, kind: BallotKind) -> float:
        return self.verdict if kind is BallotKind.VERDICT else self.vote


USUAL = Timing()
