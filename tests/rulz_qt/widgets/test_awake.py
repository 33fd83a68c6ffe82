import os
import shutil
import subprocess
import sys

import pytest

#: The desktop's service, and a game that asks it. In a process of its own, since Qt finds its bus only once.
SCRIPT = """
from PySide6.QtCore import ClassInfo, QCoreApplication, QObject, Slot
from PySide6.QtDBus import QDBusConnection, QDBusServiceWatcher
from rulz_qt.widgets.awake import StayAwake

@ClassInfo({"D-Bus Interface": "org.freedesktop.ScreenSaver"})
class ScreenSaver(QObject):
    @Slot(str, str, result=int)
    def Inhibit(self, name, reason):
        print(name, reason)
        watcher.addWatchedService(QDBusConnection("rulz-awake").baseService())
        bus.interface().registeredServiceNames()
        awake.is_held = False
        awake.tell_system("")
        return 1

app, bus = QCoreApplication(), QDBusConnection.sessionBus()
saver, awake, watcher = ScreenSaver(), StayAwake(app), QDBusServiceWatcher()
watcher.setConnection(bus)
watcher.serviceUnregistered.connect(lambda _: (print("let go"), app.quit()))
bus.registerObject("/org/freedesktop/ScreenSaver", saver, QDBusConnection.RegisterOption.ExportAllSlots)
bus.registerService("org.freedesktop.ScreenSaver")
awake.is_held = True
awake.tell_system("Game night")
app.exec()
"""


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("dbus-run-session"), reason="needs D-Bus")
def test_a_linux_desktop_is_asked_to_stay_awake_and_then_let_go():
    command = ["dbus-run-session", "--", sys.executable, "-c", SCRIPT]
    env = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run(command, capture_output=True, text=True, timeout=60, env=env, check=False)
    assert done.stdout.splitlines() == ["RULZ Game night", "let go"], done.stderr
