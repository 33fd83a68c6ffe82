"""Who says whether an Action was done: the table where it can, else the other people, or else a coin.

The engine sees only the outcome, as a declaration or a verdict. `Judge.step` is where a way of judging is
chosen, and `Judge.claim` is where an IF Action comes in.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from core import engine, listening, moves
from core.moves import Kind, Move
from core.questions import VerdictQuestion
from core.refusal import Refusal
from core.rule import Rule
from net.messages.events import (
    AnyEvent,
    BallotKind,
    ClaimDropped,
    Claimed,
    CoinTossed,
    VoteClosed,
    VoteOpened,
)
from net.messages.notices import Ballot, Claim, TableRefusal
from net.messages.players import Player
from net.storage.saves.entries import Ledger
from net.table.game import Game
from net.table.referee import Referee
from net.table.witness import Witness


@dataclass(slots=True)
class _OpenVote:
    kind: BallotKind
    about: int
    serial: int
    #: None for a verdict.
    claim: Claim | None
    votes: dict[int, bool] = field(default_factory=dict)


class Judge:
    def __init__(self, game: Game, players: Callable[[], Sequence[Player]]) -> None:
        self._game = game
        self._players = players
        self._vote: _OpenVote | None = None
        self.referee = Referee(game, players)
        self.witness = Witness(game, players)

    def voters(self, about: int) -> list[int]:
        """Nobody judges themself, or a bot."""
        players = self._players()
        if not players[about].is_person:
            return []
        present = (seat for seat, player in enumerate(players) if player.is_person and player.connected)
        return [seat for seat in present if seat != about]

    def by_coin(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(len(self._players())) if not self.voters(seat))

    @property
    def ballot(self) -> Ballot | None:
        vote = self._vote
        if vote is None or self._game.over or (row := self._row_of(vote.claim)) is None:
            return None
        waiting = tuple(seat for seat in self.voters(vote.about) if seat not in vote.votes)
        return Ballot(vote.kind, vote.about, row, waiting, vote.claim.by if vote.claim else None, vote.serial)

    def allowed(self, seat: int, legal: Sequence[Move]) -> tuple[Move, ...]:
        """The engine's legal moves, less the verdicts, and the declarations that would be refused."""
        rules = self._game.state.rules
        return tuple(
            move
            for move in legal
            if move.kind not in (Kind.DONE, Kind.FAILED)
            and not (
                move.kind is Kind.DECLARE and self._claim_problem(Claim(seat, seat, rules[move.row].serial))
            )
        )

    def claim(
        self, claim: Claim, before: Sequence[AnyEvent] = (), *, decision: bool = False
    ) -> Refusal | TableRefusal | None:
        if problem := self._claim_problem(claim):
            return problem
        row, ledger = self._row_of(claim), self._game.ledger
        assert row is not None
        rule = self._game.state.rules[row]
        if listening.is_automatic(rule) or self.witness.missing(claim.about, rule):
            self.witness.act_out(claim.about, rule, before)
            if listening.is_automatic(rule):
                return None
            before, ledger = (), self._game.ledger
        ledger = replace(ledger, claims=(*ledger.claims, claim))
        self._game.note([*before, Claimed(claim.by, claim.about, row)], ledger, decision=decision)
        return None

    def _claim_problem(self, claim: Claim) -> Refusal | TableRefusal | None:
        state, ledger, row = self._game.state, self._game.ledger, self._row_of(claim)
        if not 0 <= claim.about < len(state.squares):
            return Refusal.NO_SUCH_PLAYER
        if any((held.about, held.rule_serial) == (claim.about, claim.rule_serial) for held in ledger.claims):
            return TableRefusal.ALREADY_CLAIMED
        if row is not None and not state.rules[row].needs_action:
            return Refusal.NO_ACTION_TO_DECLARE
        if row is not None and self._is_for_the_table(claim, state.rules[row]):
            return TableRefusal.NOTICED_BY_TABLE
        return self._lapse(claim)

    def _is_for_the_table(self, claim: Claim, rule: Rule) -> bool:
        if claim.by == claim.about and self.witness.is_open_to_bot(claim.about, rule):
            return False
        return listening.is_automatic(rule) or bool(self.witness.missing(claim.about, rule))

    def _lapse(self, claim: Claim) -> Refusal | TableRefusal | None:
        """Why a claim cannot be made, or can no longer be held."""
        state, row = self._game.state, self._row_of(claim)
        if row is None:
            return Refusal.NO_SUCH_RULE
        if state.declared[claim.about] >> row & 1:
            return Refusal.ALREADY_DECLARED
        if claim.upheld:
            return None
        if (claim.about, claim.rule_serial) in self._game.ledger.tried:
            return TableRefusal.ALREADY_TRIED
        if self.voters(claim.about):
            return None
        if claim.by != claim.about:
            return TableRefusal.CANNOT_BE_ACCUSED
        return None if claim.about == state.active else TableRefusal.OWN_TURN_ONLY

    def vote(self, seats: Sequence[int], done: bool, serial: int) -> TableRefusal | None:
        ballot = self.ballot
        voting = [seat for seat in seats if ballot and ballot.serial == serial and seat in ballot.waiting]
        if self._vote is None or not voting:
            return TableRefusal.NO_VOTE
        self._vote.votes.update(dict.fromkeys(voting, done))
        self._close_if_settled()
        return None

    def cancel_vote(self) -> None:
        self._vote = None
        self.referee.forget()

    def close_vote(self, *, decision: bool = False) -> None:
        """Count the votes cast. A tie, or no vote at all, favours the player concerned."""
        ballot, vote, self._vote = self.ballot, self._vote, None
        if ballot is None or vote is None:
            return
        yes = sum(vote.votes.values())
        no = len(vote.votes) - yes
        done = _outcome(vote.kind, yes, no)
        closed = [VoteClosed(vote.kind, vote.about, ballot.row, done, yes, no)]
        if vote.claim is None:
            self._game.play(vote.about, moves.DONE if done else moves.FAILED, closed, decision=decision)
        elif done:
            ledger = _without(self._game.ledger, vote.claim)
            self._game.note(
                closed, replace(ledger, claims=(*ledger.claims, replace(vote.claim, upheld=True)))
            )
        else:
            self._game.note(closed, _failed(self._game.ledger, vote.claim))

    def _close_if_settled(self) -> bool:
        ballot, vote = self.ballot, self._vote
        if ballot is None or vote is None:
            return False
        yes, open_votes = sum(vote.votes.values()), len(ballot.waiting)
        no = len(vote.votes) - yes
        settled = _outcome(vote.kind, yes + open_votes, no) == _outcome(vote.kind, yes, no + open_votes)
        if settled:
            self.close_vote(decision=bool(vote.votes))
        return settled

    def step(self) -> bool:
        """Do one thing that waits for nobody, and say whether there was one."""
        game = self._game
        if self._vote is not None and self._close_if_settled():
            return True
        for claim in game.ledger.claims:
            if self._lapse(claim):
                if self._vote is not None and self._vote.claim == claim:
                    self._vote = None
                game.note([ClaimDropped(claim.about, claim.rule_serial)], _without(game.ledger, claim))
                return True
        if any(map(self._play_claim, game.ledger.claims)):
            return True
        if self._vote is not None:
            return False
        if isinstance(question := game.state.question, VerdictQuestion):
            if not self.referee.is_done_with(question):
                return self.referee.step(question)
            self._ask_verdict(question.seat)
            return True
        for claim in game.ledger.claims:
            if not claim.upheld and self.voters(claim.about):
                self._open(
                    BallotKind.CLAIM if claim.by == claim.about else BallotKind.ACCUSATION, claim.about, claim
                )
                return True
        return self.witness.step()

    def _play_claim(self, claim: Claim) -> bool:
        game, row = self._game, self._row_of(claim)
        assert row is not None
        declaration = moves.declare(row)
        needs_vote = not claim.upheld and self.voters(claim.about)
        if needs_vote or engine.check(game.state, claim.about, declaration):
            return False
        if claim.upheld:
            game.play(claim.about, declaration, (), _without(game.ledger, claim))
            return True
        heads, ledger = game.toss()
        tossed = [CoinTossed(claim.about, row, heads)]
        if heads:
            game.play(claim.about, declaration, tossed, _without(ledger, claim))
        else:
            game.note(tossed, _failed(ledger, claim))
        return True

    def _ask_verdict(self, seat: int) -> None:
        if self.voters(seat):
            self._open(BallotKind.VERDICT, seat, None)
            return
        heads, ledger = self._game.toss()
        row = self._row_of(None)
        assert row is not None
        self._game.play(seat, moves.DONE if heads else moves.FAILED, [CoinTossed(seat, row, heads)], ledger)

    def _open(self, kind: BallotKind, about: int, claim: Claim | None) -> None:
        row = self._row_of(claim)
        assert row is not None
        self._game.note([VoteOpened(kind, about, row)])
        self._vote = _OpenVote(kind, about, self._game.number, claim)

    def _row_of(self, claim: Claim | None) -> int | None:
        """The row that a claim is about or, with none, that of the running rule."""
        state = self._game.state
        if claim is None:
            return state.run.row if state.run else None
        return next((row for row, rule in enumerate(state.rules) if rule.serial == claim.rule_serial), None)


def _outcome(kind: BallotKind, yes: int, no: int) -> bool:
    return yes > no if kind is BallotKind.ACCUSATION else yes >= no


def _without(ledger: Ledger, claim: Claim) -> Ledger:
    return replace(ledger, claims=tuple(held for held in ledger.claims if held != claim))


def _failed(ledger: Ledger, claim: Claim) -> Ledger:
    return replace(_without(ledger, claim), tried=(*ledger.tried, (claim.about, claim.rule_serial)))
