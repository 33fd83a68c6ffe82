"""From what is on screen now, the next gesture towards a move."""

from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from core.actions import is_refereed
from core.cards import Card, Half
from core.columns import Column
from core.moves import Kind, Move
from core.rule import Laid
from core.words.names import column_name, half_name
from net.presenter import turn
from net.presenter.draft import Piece
from net.presenter.setting_off import ways
from rulz_qt.game.screen import GameScreen
from rulz_qt.i18n import language, say


class Cue(NamedTuple):
    """Press `target` or, with a `destination`, carry it there."""

    target: QWidget
    caption: str = ""
    destination: QWidget | None = None
    #: What `target` is a small part of, which the pointer must not cover.
    whole: QWidget | None = None


def cue_for(screen: GameScreen, move: Move) -> Cue | None:
    bench, draft = screen.bench, screen.draft
    if bench.page is bench.action:
        if not move.laid or all(laid.half is not Half.ACTION for laid in move.laid):
            return Cue(screen.controls.secondary)
        action, field = bench.action.action(), bench.action.field
        if action is None or is_refereed(action):
            return Cue(field if field.isVisibleTo(screen) else screen.controls.secondary)
        return Cue(screen.controls.primary)
    if answer := _answer(screen, move):
        return answer
    if move.kind in (Kind.CREATE, Kind.PLUS, Kind.CHEAT):
        return _building(screen, move)
    if not draft.empty:
        return _start_over(screen)
    if screen.carry.piece is None and (cue := _setting_off(screen, move)):
        return cue
    if move.kind is Kind.DISCARD:
        faces = (face for piece, face in screen.hand.cards.shown.items() if piece.card == move.card)
        caption = say("Drag it to the discards")
        return next((Cue(face, caption, screen.hand.discards) for face in faces), None)
    if screen.carry.piece is not None:
        return Cue(screen.controls.primary)
    if move.kind is Kind.DROP_TOKEN:
        return Cue(screen.controls.drop_token, screen.controls.drop_token.label)
    if move.kind is Kind.DECLARE:
        return Cue(screen.table.rows[move.row].claim_button, say("Say that you did it"))
    return _turn_button(screen, move)


def _setting_off(screen: GameScreen, move: Move) -> Cue | None:
    """The button of the rule that this move sets off, where the table offers one."""
    view = screen.presenter.view
    rows = (row for row in screen.table.rows if view and row.marks.set_off and move in ways(view, row.row))
    return next((Cue(row.claim_button, whole=row) for row in rows), None)


def _answer(screen: GameScreen, move: Move) -> Cue | None:
    page = screen.bench.choices
    if screen.bench.page is not page or not page.tiles:
        return None
    if tile := next((tile for tile in page.tiles if tile.choice.move == move), None):
        return Cue(tile if len(page.tiles) > 1 else screen.controls.primary)
    if screen.presenter.aside is None:
        return None
    # A prompt that the player opened starts with what they came for, and ends with the way out.
    claiming = move.kind is Kind.DECLARE and page.tiles[0].choice.move is None
    return Cue(page.tiles[0 if claiming else -1])


def _turn_button(screen: GameScreen, move: Move) -> Cue | None:
    view = screen.presenter.view
    if view is None:
        return None
    label = turn.turn_labels(language(), view).get(move)
    buttons = (screen.controls.primary, screen.controls.secondary)
    return next((Cue(button) for button in buttons if button.label == label), None)


def _building(screen: GameScreen, move: Move) -> Cue | None:
    draft, power = screen.draft, {Kind.PLUS: Half.PLUS, Kind.CHEAT: Half.CHEAT}.get(move.kind)
    if draft.power is not None and (draft.power.half, draft.row) != (power, move.row):
        return _start_over(screen)
    if power is not None and draft.power is None:
        caption = say("Drag it onto rule {number}", number=move.row + 1)
        return _fetch(screen, move.card, power, caption, screen.table.rows[move.row])
    wanted = {column: [laid for laid in move.laid if laid.column is column] for column in Column}
    for column in Column:
        if len(draft.columns[column]) > len(wanted[column]):
            return _start_over(screen)
        for piece, laid in zip(draft.columns[column], wanted[column], strict=False):
            if correction := _correction(screen, piece, laid):
                return correction
    for column in Column:
        for laid in wanted[column][len(draft.columns[column]) :]:
            caption = say("Drag it into {column}", column=column_name(language(), column))
            return _fetch(screen, laid.card, laid.half, caption, screen.bench.draft.slots[column])
    return Cue(screen.controls.primary)


def _correction(screen: GameScreen, piece: Piece, wanted: Laid) -> Cue | None:
    chip = screen.bench.draft.chips.shown[piece]
    if wanted.half not in piece.card:
        return _start_over(screen)
    if piece.half is not wanted.half:
        return Cue(chip.flip_button, _turn_to(wanted.half), whole=chip.slot)
    if piece.half is Half.ACTION and piece.action is not None and is_refereed(piece.action):
        return Cue(chip.edit_button, say("For this lesson, write your own"), whole=chip.slot)
    if wanted.direction and piece.direction != wanted.direction:
        if wanted.direction > 0:
            return Cue(chip.tilt_button, say("Click the small arrow to tilt it forward"), whole=chip.slot)
        return Cue(chip.tilt_button, say("Click the small arrow to tilt it backward"), whole=chip.slot)
    return None


def _fetch(screen: GameScreen, card: Card | None, half: Half, caption: str, place: QWidget) -> Cue | None:
    """A card of the hand that bears `half`: the one being carried, else `card`, else any."""
    draft, carried = screen.draft, screen.carry.piece
    bearers = [piece for piece in draft.pieces if half in piece.card and draft.in_hand(piece)]
    if not bearers:
        return _start_over(screen)
    piece = min(bearers, key=lambda each: (each is not carried, each.card != card, each.half is not half))
    face = screen.hand.cards.shown[piece]
    if piece.half is not half:
        return Cue(face.flip_button, _turn_to(half), whole=face)
    if piece is carried and screen.bench.page is screen.bench.draft:
        return Cue(place)
    # While a question covers the slots, picking the card up brings them back.
    return Cue(face, caption, place) if place.isVisibleTo(screen) else Cue(face, say("Pick it up"))


def _turn_to(half: Half) -> str:
    return say("Click the round arrows to get “{half}”", half=half_name(language(), half))


def _start_over(screen: GameScreen) -> Cue:
    return Cue(screen.controls.secondary, say("Not quite: take your cards back"))
