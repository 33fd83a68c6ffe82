from itertools import combinations

import pytest
from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

import resources
from core.cards import COLOURS, Half
from rulz_qt import art
from rulz_qt.art.drawing import draw_svg

pytestmark = pytest.mark.usefixtures("qapp")


def picture(paint, *arguments, size=(24, 24), margin=0, scale=1, ratio=1):
    image = QImage(*((side + 2 * margin) * scale * ratio for side in size), QImage.Format.Format_ARGB32)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        paint(painter, QRectF(margin, margin, *size), *arguments)
    image.setDevicePixelRatio(1)
    return image


def pixels(image):
    return {(x, y): image.pixelColor(x, y) for x in range(image.width()) for y in range(image.height())}


def covered(image):
    return {at for at, colour in pixels(image).items() if colour.alpha() > 127}


def test_every_drawing_is_svg_that_qt_reads_without_complaint(qtlog):
    files = list(resources.path("art").rglob("*.svg"))
    assert files
    assert [file.name for file in files if not QSvgRenderer(str(file)).isValid()] == []
    assert qtlog.records == []


def test_no_two_halves_look_alike_when_small_and_without_colour():
    greys = {half: [c.lightness() for c in pixels(picture(art.paint_half, half)).values()] for half in Half}
    for one, other in combinations(Half, 2):
        different = sum(abs(a - b) > 60 for a, b in zip(greys[one], greys[other], strict=True))
        assert different >= 10, (one, other)


@pytest.mark.parametrize(
    ("paint", "choices"),
    [
        (art.paint_pawn, range(6)),
        (art.paint_half, (Half.DRAW, Half.DISCARD, Half.TAKE_CARD, Half.GIVE_CARD)),
        (art.paint_half, (Half.GAIN_TOKEN, Half.LOSE_TOKEN, Half.TAKE_TOKEN, Half.GIVE_TOKEN)),
        (draw_svg, [f"symbols/{colour.word}" for colour in COLOURS]),
    ],
)
def test_relatives_differ_by_outline_alone(paint, choices):
    for one, other in combinations([covered(picture(paint, choice)) for choice in choices], 2):
        assert len(one ^ other) >= 30


@pytest.mark.parametrize("direction", [-1, 1])
def test_a_chips_arrow_is_on_the_side_it_points_to_and_stays_close(direction):
    drawn = covered(picture(art.paint_chip, Half.RED, direction, size=(50, 50), margin=20))
    assert all(QRect(14, 14, 62, 62).contains(*at) for at in drawn)
    low = [x for x, y in drawn if y == 73]
    assert low
    assert all((x - 45) * direction > 0 for x in low)


def test_a_long_label_stays_on_its_card_and_clear_of_the_flip_button():
    def card(label):
        return pixels(picture(art.paint_card, Half.RED, Half.SIX, label, label, size=(86, 134), margin=20))

    bare = card("")
    lettering = {at for at, colour in card("Gg a very long label").items() if colour != bare[at]}
    assert lettering
    assert all(24 <= x < 102 and abs(y + 0.5 - 87) >= 12 for x, y in lettering)


@pytest.mark.parametrize("enlargement", [{"scale": 3}, {"ratio": 3}])
def test_enlarged_art_is_drawn_afresh_and_not_stretched(enlargement):
    small = picture(art.paint_pawn, 2)
    large = picture(art.paint_pawn, 2, **enlargement)
    assert large == picture(art.paint_pawn, 2, size=(72, 72))
    assert large != small.scaled(72, 72, mode=Qt.TransformationMode.SmoothTransformation)


def test_a_picture_too_large_for_the_cache_is_still_drawn():
    assert picture(art.paint_token, size=(900, 900)).pixelColor(450, 450).alpha() == 255


def test_every_glyph_takes_the_colour_it_is_given():
    for file in resources.path("art", "glyphs").iterdir():
        for colour in ("#ff0000", QColor("#0000ff")):
            drawn = pixels(picture(art.icon(file.stem), colour)).values()
            assert {pixel.name() for pixel in drawn if pixel.alpha() == 255} == {QColor(colour).name()}, file


def test_an_unknown_glyph_is_named():
    with pytest.raises(ValueError, match="'unicorn'"):
        art.icon("unicorn")


def test_the_app_icon_has_sizes_for_title_bars_and_docks():
    assert {16, 256} <= {size.width() for size in art.app_icon().availableSizes()}


def test_the_give_arrow_keeps_its_way_on_the_lower_half():
    card = QImage(172, 268, QImage.Format.Format_RGB32)
    card.fill(0xFFFFFF)
    with QPainter(card) as painter:
        art.paint_card(painter, QRectF(card.rect()), Half.GIVE_TOKEN, Half.GIVE_TOKEN, "", "")
    for rows in (range(134), range(134, 268)):
        colours = ((x, card.pixelColor(x, y)) for x in range(172) for y in rows)
        pink = [x for x, colour in colours if 300 < colour.hue() < 340 and colour.saturation() > 80]
        assert sum(pink) / len(pink) > 86
