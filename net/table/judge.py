"""Who says whether an Action was done: the table where it can, else the other people, or else a coin.

The engine sees only the outcome, as a declaration or a verdict. `Judge.step` is where a way of judging is
chosen, and `Judge.claim` is where an IF Action comes in.
"""

from collections.abc import Sequence
from dataclasses import replace

from core import engine, listening, moves
from core.moves import Kind, Move
from core.questions import VerdictQuestion
from core.refusal import Refusal
from core.rule import Rule
from net.messages.events import (
    AccusationAnswered,
    AnyEvent,
    BallotKind,
    ClaimDropped,
    Claimed,
    CoinTossed,
    VoteOpened,
)
from net.messages.notices import Ballot, Claim, TableRefusal
from net.storage.saves.entries import Ledger
from net.table.game import Game
from net.table.people import People
from net.table.referee import Referee
from net.table.vote import Asked, OpenVote, voters
from net.table.witness import Witness


class Judge:
    def __init__(self, game: Game, people: People) -> None:
        self._game, self._people = game, people
        self._vote: OpenVote | None = None
        self.referee = Referee(game, lambda: people.players)
        self.witness = Witness(game, lambda: people.players)

    def voters(self, about: int) -> list[int]:
        return voters(self._people.players, about)

    def by_coin(self) -> tuple[int, ...]:
        players = self._people.players
        return tuple(seat for seat in range(len(players)) if not voters(players, seat))

    @property
    def ballot(self) -> Ballot | None:
        vote = self._vote
        if vote is None or self._game.over or (row := self._row_of(vote.claim)) is None:
            return None
        return vote.ballot(self._people, row)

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
        awaited = self.ballot.awaited if self.ballot else ()
        return self._cast([seat for seat in seats if seat in awaited], done, serial)

    def vote_as_spectator(self, juror: int, done: bool, serial: int) -> TableRefusal | None:
        return self._cast([juror] if self.ballot and juror in self.ballot.jurors else [], done, serial)

    def _cast(self, voting: Sequence[int], done: bool, serial: int) -> TableRefusal | None:
        if self._vote is None or self._vote.serial != serial or not voting:
            return TableRefusal.NO_VOTE
        self._vote.votes.update(dict.fromkeys(voting, done))
        self._close_if_settled()
        return None

    def cancel_vote(self) -> None:
        self._vote = None
        self.referee.forget()

    def close_vote(self, *, decision: bool = False) -> None:
        """With the answers given so far. An accused player who says nothing contests."""
        ballot, vote, self._vote = self.ballot, self._vote, None
        if ballot is None or vote is None:
            return
        closed, claim, game = vote.result(ballot.row), vote.claim, self._game
        if claim is None:
            game.play(vote.about, moves.DONE if closed.done else moves.FAILED, [closed], decision=decision)
        elif vote.asked is Asked.ACCUSED:
            answer = [AccusationAnswered(vote.about, ballot.row, closed.done)] if vote.votes else []
            if closed.done:
                game.note(answer, _settled(game.ledger, claim, done=True), decision=decision)
            else:
                self._contest(claim, answer)
        elif vote.asked is Asked.SPECTATORS and not vote.votes:
            self._toss_for(claim)
        elif vote.kind is BallotKind.ACCUSATION and vote.asked is Asked.PLAYERS and self._is_left_alone(vote):
            self._contest(claim)
        else:
            game.note([closed], _settled(game.ledger, claim, done=closed.done))

    def _close_if_settled(self) -> bool:
        vote = self._vote
        settled = vote is not None and self.ballot is not None and vote.is_settled(self._people)
        if vote is not None and settled:
            self.close_vote(decision=bool(vote.votes))
        return settled

    def _contest(self, claim: Claim, before: Sequence[AnyEvent] = ()) -> None:
        """The accuser is never the only judge."""
        if set(self.voters(claim.about)) - {claim.by}:
            self._open(BallotKind.ACCUSATION, claim.about, claim, before)
        elif self._people.jurors:
            self._open(BallotKind.ACCUSATION, claim.about, claim, before, Asked.SPECTATORS)
        else:
            self._toss_for(claim, before)

    def _is_left_alone(self, vote: OpenVote) -> bool:
        """Whether all the accuser's fellow judges have gone without voting."""
        return vote.claim is not None and {*vote.votes, *self.voters(vote.about)} == {vote.claim.by}

    def _toss_for(self, claim: Claim, before: Sequence[AnyEvent] = ()) -> None:
        (heads, ledger), row = self._game.toss(), self._row_of(claim)
        assert row is not None
        self._game.note([*before, CoinTossed(claim.about, row, heads)], _settled(ledger, claim, done=heads))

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
                if claim.by == claim.about:
                    self._open(BallotKind.CLAIM, claim.about, claim)
                else:
                    self._vote = OpenVote(
                        BallotKind.ACCUSATION, claim.about, game.number, claim, Asked.ACCUSED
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
            game.note(tossed, _settled(ledger, claim, done=False))
        return True

    def _ask_verdict(self, seat: int) -> None:
        if self.voters(seat):
            self._open(BallotKind.VERDICT, seat, None)
            return
        heads, ledger = self._game.toss()
        row = self._row_of(None)
        assert row is not None
        self._game.play(seat, moves.DONE if heads else moves.FAILED, [CoinTossed(seat, row, heads)], ledger)

    def _open(
        self,
        kind: BallotKind,
        about: int,
        claim: Claim | None,
        before: Sequence[AnyEvent] = (),
        asked: Asked = Asked.PLAYERS,
    ) -> None:
        row = self._row_of(claim)
        assert row is not None
        self._game.note([*before, VoteOpened(kind, about, row)])
        self._vote = OpenVote(kind, about, self._game.number, claim, asked, self._people.jurors)

    def _row_of(self, claim: Claim | None) -> int | None:
        """The row that a claim is about or, with none, that of the running rule."""
        state = self._game.state
        if claim is None:
            return state.run.row if state.run else None
        return next((row for row, rule in enumerate(state.rules) if rule.serial == claim.rule_serial), None)


def _without(ledger: Ledger, claim: Claim) -> Ledger:
    return replace(ledger, claims=tuple(held for held in ledger.claims if held != claim))


def _settled(ledger: Ledger, claim: Claim, *, done: bool) -> Ledger:
    """Upheld, it waits until the rules allow it. If not, it cannot be made again this turn."""
    ledger = _without(ledger, claim)
    if done:
        return replace(ledger, claims=(*ledger.claims, replace(claim, upheld=True)))
    return replace(ledger, tried=(*ledger.tried, (claim.about, claim.rule_serial)))
