"""What makes certificates has a wheel for each system that we name. This asks the package index."""

import sys

import pytest

import environment
import qt_wheels
from packaging.requirements import Requirement
from tests.support.trials import run

PYTHONS = [f"3.{minor}" for minor in range(11, int(qt_wheels.NEWEST_PYTHON.partition(".")[2]) + 1)]
MACOS = "macosx_" + qt_wheels.OLDEST_MACOS.replace(".", "_")


def linux(processor, glibc):
    """pip takes a tag that it is given literally, so this lists the older ones too."""
    newest = int(glibc.partition(".")[2])
    return "linux", processor, [f"manylinux_2_{minor}_{processor}" for minor in range(newest, 16, -1)]


#: `sys_platform`, `platform_machine` and the wheels' tags.
WITH_QT = {
    "Linux": linux("x86_64", qt_wheels.OLDEST_GLIBC["x86_64"]),
    "Linux on Arm": linux("aarch64", qt_wheels.OLDEST_GLIBC["aarch64"]),
    "Mac": ("darwin", "arm64", [f"{MACOS}_arm64"]),
    "Intel Mac": ("darwin", "x86_64", [f"{MACOS}_x86_64"]),
    "Windows": ("win32", "AMD64", ["win_amd64"]),
    "Windows on Arm": ("win32", "ARM64", ["win_arm64"]),
}
WITHOUT_QT = {
    "Debian 11": linux("x86_64", "2.31"),
    "Debian 12 on Arm": linux("aarch64", "2.36"),
    "Alpine": ("linux", "x86_64", ["musllinux_1_2_x86_64"]),
    "Intel Mac with macOS 13": ("darwin", "x86_64", ["macosx_13_0_x86_64"]),
    "32-bit Python on Windows": ("win32", "AMD64", ["win32"]),
}


@pytest.mark.parametrize("python", PYTHONS)
@pytest.mark.parametrize("name", WITH_QT | WITHOUT_QT)
def test_no_compiler_is_needed(name, python, tmp_path):
    system, processor, tags = (WITH_QT | WITHOUT_QT)[name]
    needed, optional = environment.split_pins([environment.REQUIREMENTS / "play.txt"], qt=name in WITH_QT)
    # pip would read the markers as this machine does.
    pins = [
        f"{pin.name}{pin.specifier}"
        for pin in map(Requirement, needed + optional)
        if pin.name in environment.FOR_CERTIFICATES
        and (not pin.marker or pin.marker.evaluate({"sys_platform": system, "platform_machine": processor}))
    ]
    options = ["--only-binary=:all:", f"--python-version={python}", *(f"--platform={tag}" for tag in tags)]
    run(sys.executable, "-m", "pip", "download", "--no-deps", f"--dest={tmp_path}", *options, *pins)
    assert {file.name.partition("-")[0] for file in tmp_path.iterdir()} == set(environment.FOR_CERTIFICATES)
