"""Whether the pinned PySide6 has a wheel for this machine. pip's answer, "no version", names no cause."""

import platform
import re
import sys
import sysconfig

from rulz_qt.system_libraries import in_users_language

#: The distributions that only the window needs.
NAMES = ("PySide6", "shiboken6")

# From the wheels' tags and Requires-Python. A test holds these against the wheel that is installed.
NEWEST_PYTHON = "3.15"
OLDEST_MACOS = "14.0"
OLDEST_GLIBC = {"x86_64": "2.34", "aarch64": "2.39"}


def problem() -> str | None:
    """Why Qt cannot be installed here, and what still works; None if it can."""
    cause = _system_lack() or _python_lack()
    if cause is None:
        return None
    return in_users_language(
        en=f"RULZ cannot open its window here: its toolkit, PySide6, {cause}.\n"
        "These commands need no window, and still work: sim, scenario, host and bot.",
        fr=f"RULZ ne peut pas ouvrir sa fenêtre ici\u00a0: sa bibliothèque graphique, PySide6, {cause}.\n"
        "Ces commandes se passent de fenêtre, et restent utilisables\u00a0: sim, scenario, host et bot.",
    )


def _system_lack() -> str | None:
    system = sys.platform
    if system == "linux":
        return _linux_lack()
    if system == "darwin":
        return _too_old("macOS", _macos_version(), OLDEST_MACOS)
    return None if system == "win32" else _not_made_for(system)


def _linux_lack() -> str | None:
    processor, (library, version) = platform.machine(), platform.libc_ver()
    if processor not in OLDEST_GLIBC:
        return _not_made_for(f"Linux {processor}")
    if library != "glibc":
        return in_users_language(
            en="needs glibc, and this Linux has another C library, such as musl",
            fr="demande glibc, et ce Linux a une autre bibliothèque C, comme musl",
        )
    return _too_old("glibc", version, OLDEST_GLIBC[processor])


def _python_lack() -> str | None:
    version = f"{sys.version_info[0]}.{sys.version_info[1]}"
    if sys.implementation.name != "cpython":
        kind = platform.python_implementation()
    elif sysconfig.get_config_var("Py_GIL_DISABLED"):
        kind = in_users_language(en="free-threaded Python", fr="Python sans GIL (free-threaded)")
    elif sys.maxsize < 2**32:
        kind = in_users_language(en="32-bit Python", fr="Python 32 bits")
    elif _numbers(version) > _numbers(NEWEST_PYTHON):
        kind = f"Python {version}"
    else:
        return None
    return _not_made_for(kind) + in_users_language(
        en=f". Use the standard 64-bit Python, 3.11 to {NEWEST_PYTHON}",
        fr=f". Prenez le Python 64 bits standard, de 3.11 à {NEWEST_PYTHON}",
    )


def _macos_version() -> str:
    version = platform.mac_ver()[0]
    if version == "10.16":  # What any later macOS tells a Python built for an earlier one. Darwin 20 is 11.
        return f"{_numbers(platform.release())[0] - 9}.0"
    return version


def _too_old(name: str, version: str, oldest: str) -> str | None:
    if not version or _numbers(version) >= _numbers(oldest):
        return None
    return in_users_language(
        en=f"needs {name} {oldest} or later, and this system has {name} {version}",
        fr=f"demande {name} {oldest} ou plus, et ce système a {name} {version}",
    )


def _not_made_for(what: str) -> str:
    return in_users_language(en=f"is not made for {what}", fr=f"n’existe pas pour {what}")


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]
