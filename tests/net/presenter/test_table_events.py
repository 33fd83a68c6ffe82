"""Refereed Actions in words."""

from itertools import product
from random import Random

import pytest

from core import actions, sets
from core.challenges import CHALLENGES, DIFFICULTIES, Answer, Task, set_task
from core.words.challenges import challenge_help
from core.words.language import load
from core.words.voice import Voice
from net.messages import events
from net.messages.events import BotRemarked
from net.presenter.narrator import Narrator
from tests.support.samples import NAMES, assert_clean


def told(language, event):
    return Narrator(sets.standard().board, Voice(language, NAMES, 0), ()).tell(event).text


@pytest.mark.parametrize(("name", "difficulty"), list(product(CHALLENGES, DIFFICULTIES)))
def test_every_way_a_challenge_can_go_reads_cleanly(language, name, difficulty):
    assert_clean(challenge_help(language, name, difficulty), language)
    task = set_task(name, difficulty, Random(1))
    kind = task.challenge
    answers = [Answer(), Answer((), 99_000), *(kind.imitate(task, well, Random(2)) for well in (True, False))]
    for seat, answer, against in product((0, 1), answers, kind.against):
        assert_clean(told(language, events.ChallengeSet(seat, 0, task)), language)
        rival = 1 - seat if kind.is_duel else None
        assert_clean(told(language, events.ChallengePlayed(seat, 0, task, answer, against, rival)), language)


def test_all_that_a_bot_says_reads_cleanly(language):
    said = [events.BotRemarked(1, remark) for remark in (*events.REMARKS, "dawdle")]
    said += [events.BotRemarked(1, remark, "oui") for remark in ("slip", "on_purpose")]
    said += [events.BotReacted(1, name) for name in actions.REACTIONS]
    for event in said:
        assert_clean(told(language, event), language)


def test_the_log_says_what_happened(language, pick):
    assert told(language, events.ChallengePlayed(2, 0, Task("sum", 3, (7, 8, 13)), Answer((68,)))) == pick(
        "Émile answers 68, but 7 × 8 + 13 = 69.", "Émile répond 68, mais 7 × 8 + 13 = 69."
    )
    assert told(language, events.Noticed(0, actions.slow(10))) == pick(
        "Spotted: you take over 10 seconds to roll.", "Vu : vous mettez plus de 10 secondes à lancer le dé."
    )


def test_a_vote_on_a_claim_and_one_on_a_feat_ask_different_things():
    asked = [
        told(load("en"), events.VoteOpened(kind, 2, 0))
        for kind in (events.BallotKind.CLAIM, events.BallotKind.VERDICT)
    ]
    assert asked == [
        "Vote: did Émile do the Action of rule 1?",
        "Vote: did Émile manage the Action of rule 1?",
    ]


def test_a_bots_word_is_cleaned_like_the_action_that_it_comes_from():
    assert BotRemarked(0, "slip", "yes\u202e" + "\u2028" * 50).word == "yes"


def test_a_latecomer_is_said_to_take_over_from_a_bot(language, pick):
    assert told(language, events.SeatGiven(2, "Émile", "", "easy")) == pick(
        "Émile takes over from a bot.", "Émile prend la place d’un bot."
    )


def test_a_change_of_host_says_what_became_of_the_cards(language, pick):
    assert told(language, events.HostChanged(0, handed_over=True)) == pick(
        "You are now the host. Nothing is dealt again.",
        "Vous êtes maintenant l’hôte. Rien n’est redistribué.",
    )
    assert told(language, events.HostChanged(2)) == pick(
        "Émile is now the host. The deck is shuffled, and no hand is dealt again.",
        "Émile est maintenant l’hôte. La pioche est mélangée, et aucune main n’est redistribuée.",
    )
    assert told(language, events.HostChanged(2, dealt_again=0b101, moves_lost=1)).endswith(
        pick(
            "cards are dealt again for you and Émile. The last move is lost.",
            "des cartes sont redistribuées pour vous et Émile. Le dernier coup est perdu.",
        )
    )
