"""Says what Linux lacks for a window, where Qt would abort. Standard library only: run.py uses it too."""

import ctypes
import os
import shlex
import shutil
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Library:
    file: str
    apt: str
    pacman: str


# What the Qt in PySide6's wheels links against, beyond the C and C++ runtimes.
_ALWAYS = (
    Library("libEGL.so.1", "libegl1", "libglvnd"),
    Library("libGL.so.1", "libgl1", "libglvnd"),
    Library("libX11.so.6", "libx11-6", "libx11"),
    Library("libbrotlidec.so.1", "libbrotli1", "brotli"),
    Library("libdbus-1.so.3", "libdbus-1-3", "dbus"),
    Library("libfontconfig.so.1", "libfontconfig1", "fontconfig"),
    Library("libfreetype.so.6", "libfreetype6", "freetype2"),
    Library("libglib-2.0.so.0", "libglib2.0-0", "glib2"),
    Library("libgssapi_krb5.so.2", "libgssapi-krb5-2", "krb5"),
    Library("libgthread-2.0.so.0", "libglib2.0-0", "glib2"),
    Library("libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon"),
    Library("libzstd.so.1", "libzstd1", "zstd"),
)
_BY_PLATFORM = {
    "xcb": (
        Library("libX11-xcb.so.1", "libx11-xcb1", "libx11"),
        Library("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor"),
        Library("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm"),
        Library("libxcb-image.so.0", "libxcb-image0", "xcb-util-image"),
        Library("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms"),
        Library("libxcb-randr.so.0", "libxcb-randr0", "libxcb"),
        Library("libxcb-render-util.so.0", "libxcb-render-util0", "xcb-util-renderutil"),
        Library("libxcb-render.so.0", "libxcb-render0", "libxcb"),
        Library("libxcb-shape.so.0", "libxcb-shape0", "libxcb"),
        Library("libxcb-shm.so.0", "libxcb-shm0", "libxcb"),
        Library("libxcb-sync.so.1", "libxcb-sync1", "libxcb"),
        Library("libxcb-util.so.1", "libxcb-util1", "xcb-util"),
        Library("libxcb-xfixes.so.0", "libxcb-xfixes0", "libxcb"),
        Library("libxcb-xkb.so.1", "libxcb-xkb1", "libxcb"),
        Library("libxcb.so.1", "libxcb1", "libxcb"),
        Library("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11"),
    ),
    "wayland": (
        Library("libwayland-client.so.0", "libwayland-client0", "wayland"),
        Library("libwayland-cursor.so.0", "libwayland-cursor0", "wayland"),
    ),
}
_INSTALLERS = {
    "apt-get": ("install", "-y", "--no-install-recommends"),
    "dnf": ("install", "-y"),
    "pacman": ("-S", "--needed", "--noconfirm"),
    "zypper": ("--non-interactive", "install"),
}


def window_problem() -> str | None:
    """Why no window can open here and what mends it, or None. Call it before importing Qt."""
    if sys.platform != "linux":
        return None
    if missing := missing_for_window():
        return describe(missing)
    if any(_has_display(platform) and not missing_for(platform) for platform in _platforms()):
        return None
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        return in_users_language(
            en=f"RULZ found no display for QT_QPA_PLATFORM={chosen}. "
            "Start it from a graphical desktop, without that variable.",
            fr=f"RULZ ne trouve aucun écran pour QT_QPA_PLATFORM={chosen}. "
            "Lancez-le depuis un bureau graphique, sans cette variable.",
        )
    return in_users_language(
        en="RULZ found no display to open its window on. Start it from a graphical desktop.",
        fr="RULZ ne trouve aucun écran où ouvrir sa fenêtre. Lancez-le depuis un bureau graphique.",
    )


def needed_by(platform: str) -> tuple[Library, ...]:
    """The libraries that a Qt platform plugin needs: "xcb", "wayland", "offscreen"…"""
    return _ALWAYS + _BY_PLATFORM.get(platform.partition("-")[0], ())


def missing_for(platform: str) -> list[Library]:
    if sys.platform != "linux":
        return []
    return [library for library in needed_by(platform) if not loads(library.file)]


def missing_for_window() -> list[Library]:
    """What the platform that Qt prefers lacks; nothing if Qt can fall back on another."""
    lacks = [missing_for(platform) for platform in _platforms() or ["offscreen"]]
    return lacks[0] if all(lacks) else []


def install_command(libraries: Iterable[Library]) -> list[str] | None:
    """The command, for root, that installs `libraries`; None with no known package manager."""
    manager = next((name for name in _INSTALLERS if shutil.which(name)), None)
    if manager is None:
        return None
    packages = sorted({_package(library, manager) for library in libraries})
    return [manager, *_INSTALLERS[manager], *packages]


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def as_typed(command: list[str]) -> str:
    return shlex.join(command if is_root() else ["sudo", *command])


def describe(missing: list[Library]) -> str:
    files = ", ".join(library.file for library in missing)
    cause = in_users_language(
        en=f"RULZ needs system libraries that are not installed: {files}.",
        fr=f"RULZ a besoin de bibliothèques système qui ne sont pas installées\u00a0: {files}.",
    )
    command = install_command(missing)
    if command is None:
        return cause
    remedy = in_users_language(en="This command installs them:", fr="Cette commande les installe\u00a0:")
    return f"{cause}\n{remedy}\n\n    {as_typed(command)}\n"


def describe_import_error(error: ImportError) -> str | None:
    """What to say when it is Qt or `ssl` that failed to load; None for any other module."""
    if error.name in ("ssl", "_ssl"):
        return in_users_language(
            en="This Python was built without its ssl module, or cannot load OpenSSL. "
            "RULZ needs it to host or join a game, but not to play on this computer.",
            fr="Ce Python a été compilé sans son module ssl, ou ne peut pas charger OpenSSL. "
            "RULZ en a besoin pour héberger ou rejoindre une partie, mais pas pour jouer sur cet ordinateur.",
        )
    if not any(name in f"{error.name} {error.path}" for name in ("PySide6", "shiboken6")):
        return None
    lines = [in_users_language(en="RULZ cannot load Qt.", fr="RULZ ne peut pas charger Qt."), str(error)]
    folders = filter(None, os.environ.get("LD_LIBRARY_PATH", "").split(os.pathsep))
    if other := next((folder for folder in folders if any(Path(folder).glob("libQt6*"))), None):
        lines.append(
            in_users_language(
                en=f"LD_LIBRARY_PATH puts the Qt in {other} before ours. Start RULZ without that variable.",
                fr=f"LD_LIBRARY_PATH fait passer le Qt de {other} avant le nôtre. "
                "Lancez RULZ sans cette variable.",
            )
        )
    return "\n".join(lines)


def _package(library: Library, manager: str) -> str:
    # RPM systems find a package by the library that it provides. Qt's wheels are 64-bit only.
    return {"apt-get": library.apt, "pacman": library.pacman}.get(manager, f"{library.file}()(64bit)")


def loads(file: str) -> bool:
    try:
        ctypes.CDLL(file)
    except OSError:
        return False
    return True


def _platforms() -> list[str]:
    """The platform plugins that Qt will try, in order."""
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        return [entry.partition(":")[0].lower() for entry in chosen.split(";") if entry]
    wayland = os.environ.get("WAYLAND_DISPLAY") or os.environ.get("XDG_SESSION_TYPE") == "wayland"
    return (["wayland"] if wayland else []) + (["xcb"] if os.environ.get("DISPLAY") else [])


def _has_display(platform: str) -> bool:
    if platform == "xcb":
        return x_server_answers()
    if platform.startswith("wayland"):
        socket = os.environ.get("WAYLAND_DISPLAY") or "wayland-0"
        return "WAYLAND_SOCKET" in os.environ or Path(os.environ.get("XDG_RUNTIME_DIR", ""), socket).exists()
    return True


def x_server_answers() -> bool:
    if not os.environ.get("DISPLAY") or not loads("libxcb.so.1"):
        return False
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Left open: a bare X server resets when its last client leaves, and would turn Qt away.
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    return not xcb.xcb_connection_has_error(connection)


def in_users_language(*, en: str, fr: str) -> str:
    # The catalogs are out of reach: reading them takes Qt.
    settings = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return fr if next(filter(None, settings), "").startswith("fr") else en
