import logging
import threading

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLineEdit

from rulz_qt import crash


def fail():
    raise RuntimeError("<b>broken</b>")


async def fail_later():
    fail()


@pytest.fixture
def log_file(tmp_path):
    return tmp_path / "logs" / "rulz.log"


@pytest.mark.parametrize(
    "provoke",
    [
        lambda window: QTimer.singleShot(0, fail),
        lambda window: window.spawn(fail_later()),
        lambda window: threading.Thread(target=fail).start(),
    ],
    ids=["slot", "task", "thread"],
)
def test_an_uncaught_error_is_logged_each_time_and_shown_once(user, loop, log_file, provoke):
    reporter = crash.ErrorReporter(user.window, log_file)
    loop.set_exception_handler(reporter.report_from_loop)
    with crash.logging_to(log_file), reporter.watching():
        provoke(user.window)
        user.wait_for("RuntimeError: <b>broken</b>")
        user.click("Carry on")
        provoke(user.window)
        user.wait(lambda: log_file.read_text("utf-8").count("in fail\n") == 2)
    assert user.front is user.screen


def test_the_dialog_leaves_the_keyboard_with_someone_who_is_typing(user, loop, log_file):
    field = QLineEdit("Hel", user.screen)
    field.show()
    field.setFocus()
    with crash.ErrorReporter(user.window, log_file).watching():
        QTimer.singleShot(0, fail)
        user.wait_for("RuntimeError: <b>broken</b>")
    assert field.hasFocus()


def test_the_log_stays_small(log_file):
    with crash.logging_to(log_file):
        for _ in range(30):
            logging.getLogger("test").error("x" * 100_000)
    assert sum(file.stat().st_size for file in log_file.parent.iterdir()) < 1_600_000


def test_errors_reach_the_terminal_when_the_log_cannot_be_written(log_file, capsys):
    log_file.parent.touch()
    with crash.logging_to(log_file):
        logging.getLogger("test").error("still told")
    assert "still told" in capsys.readouterr().err
