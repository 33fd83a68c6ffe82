import pytest

from core import actions
from core.columns import Column
from core.words.language import load
from net.presenter.action_editor import ActionEditor, forms
from net.presenter.offer import Tone

ENGLISH, FRENCH = load("en"), load("fr")


@pytest.mark.parametrize("column", Column)
def test_all_that_a_form_offers_makes_an_action_that_is_found_again(column):
    made = []
    for kind, form in forms(FRENCH, column).items():
        offered = [(options.parameter, value) for options in form.options for value in options.labels]
        if field := form.field:
            offered += [(field.parameter, text) for text in (*field.ideas, "é" * field.length)]
        for parameter, value in offered:
            editor = ActionEditor(FRENCH, column)
            editor.choose(kind)
            editor.fill(parameter, value)
            made.append(action := editor.action(FRENCH))
            assert ActionEditor(ENGLISH, column, action).action(ENGLISH) == action
    assert {each.kind for each in made} == {
        name for name, kind in actions.KINDS.items() if column in kind.columns
    }


@pytest.mark.parametrize(("kind", "text"), [("text", ""), ("text", " \u200b "), ("word", "?!")])
def test_a_text_with_nothing_in_it_is_no_action(kind, text):
    editor = ActionEditor(ENGLISH, Column.IF)
    editor.choose(kind)
    editor.fill(kind, text)
    assert editor.action(ENGLISH) is None


def test_a_text_waits_while_another_kind_is_looked_at():
    editor = ActionEditor(ENGLISH, Column.THEN, actions.free_text("hop"))
    editor.choose("challenge")
    editor.choose("text")
    assert editor.action(ENGLISH) == actions.free_text("hop")


def test_an_action_that_does_not_suit_the_column_is_objected_to_until_something_is_filled_in():
    editor = ActionEditor(ENGLISH, Column.IF, actions.challenge("sum", 1))
    assert (editor.action(ENGLISH), editor.status(ENGLISH).tone) == (None, Tone.BAD)
    editor.fill("text", "hop")
    assert editor.status(ENGLISH).tone is Tone.PLAIN
