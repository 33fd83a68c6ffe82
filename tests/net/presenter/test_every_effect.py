from core.questions import VerdictQuestion
from core.view import events_for, view_of
from net.messages.notices import Update
from net.messages.players import Player
from net.presenter.display import Display
from net.presenter.questions import Questions
from net.presenter.shown_position import ShownPosition
from tests.support.effects import every_effect, play_out, with_plenty
from tests.support.samples import assert_clean

PLAYERS = tuple(Player("", pawn) for pawn in range(3))


def update_for(state, seat):
    return Update(0, view_of(state, None), {seat: view_of(state, seat)}, seats=(seat,), players=PLAYERS)


@every_effect
def test_each_question_that_an_effect_asks_has_a_choice_for_each_answer(half, language):
    state = with_plenty(half)
    for _ in play_out(state):
        if state.question and not isinstance(state.question, VerdictQuestion):
            update = update_for(state, state.asked)
            prompt = Questions(Display(language, update), state.asked).prompt()
            assert_clean(prompt.title, language)
            assert len(prompt.choices) == len(update.views[state.asked].legal)


@every_effect
def test_the_shown_position_follows_an_effect(half):
    state = with_plenty(half)
    shown = ShownPosition.of(update_for(state, 0))
    for events in play_out(state):
        for event in events_for(events, [0]):
            shown.follow(event)
        real = ShownPosition.of(update_for(state, 0))
        assert (shown.tokens, shown.hand_sizes, shown.hands) == (real.tokens, real.hand_sizes, real.hands)
        assert (shown.deck_size, shown.discards) == (real.deck_size, real.discards)
