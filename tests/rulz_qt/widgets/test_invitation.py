import shutil
import subprocess
from itertools import groupby

import pytest

from net.web.invitation import Invitation
from rulz_qt.widgets.invitation import QrCode

INVITATION = Invitation("192.168.100.200:7860", "Zm9yIHRoZSBzb2ZhIG9ubH", "042137")


def picture(qtbot, width, height):
    qtbot.addWidget(code := QrCode(INVITATION, 100))
    code.resize(width, height)
    return code.grab().toImage()


@pytest.mark.parametrize("size", [(90, 90), (157, 211), (501, 333)])
def test_modules_are_alike_sharp_and_have_their_margin(qtbot, size):
    image, modules = picture(qtbot, *size), INVITATION.modules()
    rows = [[image.pixelColor(x, y).name() for x in range(image.width())] for y in range(image.height())]
    top = next(y for y, row in enumerate(rows) if "#000000" in row)
    left = rows[top].index("#000000")
    pixels = len(list(next(groupby(rows[top][left:]))[1])) // 7
    end, margin = pixels * len(modules), 4 * pixels
    wanted = [["#000000" if dark else "#ffffff" for dark in row for _ in range(pixels)] for row in modules]
    assert [row[left : left + end] for row in rows[top : top + end]] == [
        r for r in wanted for _ in range(pixels)
    ]
    assert (
        rows[top][left - margin : left] == rows[top][left + end : left + end + margin] == ["#ffffff"] * margin
    )
    assert [row[left] for row in rows[top - margin : top]] == ["#ffffff"] * margin


@pytest.mark.skipif(not shutil.which("zbarimg"), reason="no zbarimg to scan with")
@pytest.mark.parametrize("side", [125, 400])
def test_a_scanner_reads_it(qtbot, tmp_path, side):
    picture(qtbot, side, side).save(file := str(tmp_path / "code.png"))
    scan = subprocess.run(
        ["zbarimg", "-q", "--raw", "--nodbus", file], capture_output=True, text=True, check=True
    )
    assert scan.stdout.strip() == INVITATION.url


def test_a_screen_reader_is_told_what_to_type(qtbot):
    qtbot.addWidget(code := QrCode(INVITATION, 100))
    assert code.accessibleDescription() == "Or open 192.168.100.200:7860, and type 042137."
