import pytest
from PySide6.QtCore import Qt

from rulz_qt.theme import theme


@pytest.mark.parametrize(
    ("size", "scale"),
    [
        ((1280, 720), 1),
        ((1366, 697), 0.95),
        ((900, 462), 0.8),
        ((1920, 1080), 1.25),
        ((3840, 2160), 2.5),
        ((3440, 1440), 1.65),
        ((800, 1240), 0.95),
        ((540, 920), 0.8),
        ((600, 500), 0.5),
    ],
)
def test_the_scale_follows_the_window(user, size, scale):
    user.window.resize(*size)
    user.settle()
    assert (theme.scale, user.screen.size()) == (scale, user.window.size())


def test_f11_goes_to_full_screen_and_back(user):
    states = []
    for _ in range(2):
        user.press(Qt.Key.Key_F11)
        states.append(user.window.isFullScreen())
    assert states == [True, False]
