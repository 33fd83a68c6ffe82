import os
from pathlib import Path
from threading import Timer

import pytest

from core.files.mistakes import Mistake
from core.files.textfile import read_text

pytestmark = pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="no named pipes")


def test_a_command_waits_for_a_pipes_writer_and_a_window_does_not(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with pytest.raises(Mistake):
        read_text(pipe, 10, pipes=False)
    Timer(0.05, pipe.write_text, ["[]"]).start()
    assert read_text(pipe, 10) == "[]"


def test_an_endless_file_is_too_large():
    with pytest.raises(Mistake, match="too large"):
        read_text(Path("/dev/zero"), 10)
