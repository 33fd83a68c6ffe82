"""The page on which an Action card is filled in."""

from functools import partial

from core.actions import Parameter
from core.columns import Column
from net.presenter.action_editor import ActionEditor, Options, TextField, forms
from net.presenter.draft import Piece
from net.presenter.offer import ActionForm, Choice, Offer
from net.presenter.presenter import Presenter
from net.web.page.challenge_pictures import emblem
from net.web.page.frame import choice_button, status_line
from net.web.page.parts import Page, Part, button, field, group, heading, image, text
from net.web.page.taps import Taps


class ActionPage:
    def __init__(self, presenter: Presenter) -> None:
        self._presenter = presenter
        #: The card that is being written, with what has been filled in: a reload finds it again.
        self._open: tuple[Piece, Column, ActionEditor] | None = None
        #: Grows whenever the field must show another text than the one that was typed.
        self._edition = 0

    def draw(self, taps: Taps, offer: Offer) -> Page:
        assert isinstance(offer.page, ActionForm)
        language, editor = self._presenter.language, self._editor(offer.page.column)
        suited = forms(language, editor.column)
        tabs = (
            button(
                form.title,
                taps.add(f"action kind {kind}", partial(editor.choose, kind)),
                look="option",
                pressed=kind == editor.kind,
            )
            for kind, form in suited.items()
        )
        form = suited[editor.kind]
        keep = taps.add("keep action", partial(self._keep, editor))
        body = group(
            "paper action-form",
            heading(editor.question(language)),
            group("options kinds", *tabs, label=language.say("Kind of Action")),
            form.field and self._field(taps, editor, form.field, keep),
            *(_options(taps, editor, options) for options in form.options),
            status_line(editor.status(language)),
            form.field and self._ideas(taps, editor, form.field),
        )
        assert offer.secondary is not None
        cancel = choice_button(taps, offer.secondary, self._cancel, "quiet")
        return Page(
            body,
            [cancel, button(offer.primary.label, keep if editor.action(language) else None, look="gold")],
        )

    def _editor(self, column: Column) -> ActionEditor:
        piece = self._presenter.writing
        assert piece is not None
        if self._open is None or self._open[:2] != (piece, column):
            self._open = piece, column, ActionEditor(self._presenter.language, column, piece.action)
            self._edition += 1
        return self._open[2]

    def _keep(self, editor: ActionEditor) -> None:
        if action := editor.action(self._presenter.language):
            self._open = None
            self._presenter.keep_action(action)

    def _cancel(self, choice: Choice) -> None:
        self._open = None
        self._presenter.choose(choice)

    def _field(self, taps: Taps, editor: ActionEditor, asked: TextField, keep: str) -> Part:
        meaning = f"action {asked.parameter} {self._edition}"
        typed = taps.add_text(meaning, partial(editor.fill, asked.parameter), asked.length)
        value = str(editor.values[editor.kind][asked.parameter])
        return field(asked.label, value, typed, limit=asked.length) | {
            "hint": asked.placeholder,
            "enter": keep,
        }

    def _ideas(self, taps: Taps, editor: ActionEditor, asked: TextField) -> Part | None:
        def pick(idea: str) -> None:
            editor.fill(asked.parameter, idea)
            self._edition += 1

        typed, title = (
            editor.values[editor.kind][asked.parameter],
            self._presenter.language.say("…or pick an idea"),
        )
        ideas = [
            button(idea, taps.add(f"idea {idea}", partial(pick, idea)), look="option", pressed=idea == typed)
            for idea in asked.ideas
        ]
        return group("ideas", text(title, "soft"), group("options", *ideas, label=title)) if ideas else None


def _options(taps: Taps, editor: ActionEditor, options: Options) -> Part:
    kind, parameter = editor.kind, options.parameter
    buttons = (
        button(
            label,
            taps.add(f"action {kind} {parameter} {value}", partial(editor.fill, parameter, value)),
            _picture(kind, parameter, value),
            look="option",
            pressed=value == editor.values[kind][parameter],
        )
        for value, label in options.labels.items()
    )
    return group(f"options values {parameter}", *buttons, label=options.label)


def _picture(kind: str, parameter: str, value: Parameter) -> Part | None:
    if parameter != "name":
        return None
    return emblem(str(value)) if kind == "challenge" else image(f"reactions/{value}")
