import os
from pathlib import Path
from threading import Timer

import pytest

from core.files.mistakes import Mistake
from core.files.textfile import read_text

pytestmark = pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="no named pipes")


def test_a_pipe_with_no_writer_is_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert read_text(tmp_path / "pipe", 10) == ""


def test_a_pipe_is_read_to_its_end_however_late():
    reader, writer = os.pipe()
    Timer(0.05, lambda: (os.write(writer, b"[]"), os.close(writer))).start()
    try:
        assert read_text(Path(f"/dev/fd/{reader}"), 10) == "[]"
    finally:
        os.close(reader)


def test_an_endless_file_is_too_large():
    with pytest.raises(Mistake, match="too large"):
        read_text(Path("/dev/zero"), 10)
