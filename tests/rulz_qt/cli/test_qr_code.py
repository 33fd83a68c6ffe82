"""The invitation that `rulz host --phones` prints."""

import io
import re
import sys

import pytest
import segno

from net.web.invitation import Invitation
from rulz_qt.cli.qr_code import print_invitation

INVITATION = Invitation("192.168.100.200:7860", "s" * 22, "012345")
BLACK, WHITE = "16", "231"


def printed(monkeypatch, encoding, *, terminal, term="xterm"):
    out = io.TextIOWrapper(io.BytesIO(), encoding)
    out.isatty = lambda: terminal
    monkeypatch.setenv("TERM", term)
    monkeypatch.setattr(sys, "stdout", out)
    print_invitation(INVITATION)
    return out.buffer.getvalue().decode(encoding).splitlines()


def as_seen(lines):
    """Each square half of a character, by its colour. That of the terminal's own theme would be None."""
    rows = []
    for line in lines:
        colours, top, bottom = {"38": None, "48": None}, [], []
        for codes, text in re.findall(r"\x1b\[([\d;]+)m([^\x1b]*)", line):
            colours |= dict(re.findall(r"([34]8);5;(\d+)", codes))
            top += [colours["38" if mark in "▀█" else "48"] for mark in text]
            bottom += [colours["38" if mark in "▄█" else "48"] for mark in text]
        assert line.endswith("\x1b[0m")
        rows += [top, bottom]
    return rows


@pytest.mark.parametrize(("encoding", "scale"), [("utf-8", 1), ("cp437", 1), ("cp1252", 2), ("ascii", 2)])
def test_a_terminal_shows_the_code_black_on_white_whatever_its_theme(monkeypatch, encoding, scale):
    rows = as_seen(printed(monkeypatch, encoding, terminal=True)[2:])
    code = segno.make_qr(INVITATION.url, error="m").matrix_iter(scale=scale, border=4)
    expected = [[BLACK if dark else WHITE for dark in row] for row in code]
    assert rows[: len(expected)] == expected


def test_it_fits_a_usual_terminal(monkeypatch):
    assert len(printed(monkeypatch, "utf-8", terminal=True)) < 24


@pytest.mark.parametrize(("terminal", "term"), [(False, "xterm"), (True, "dumb")])
def test_a_pipe_is_given_the_words_alone(monkeypatch, terminal, term):
    assert printed(monkeypatch, "ascii", terminal=terminal, term=term) == [
        f"Phones: http://192.168.100.200:7860/#{INVITATION.secret}",
        "Or type 192.168.100.200:7860 in a browser, then the code 012345",
    ]
