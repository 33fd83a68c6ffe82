"""What goes into the frozen app. Qt is kept by name, so that a larger Qt does not make a larger app."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePath

from bundle.common import ROOT, files_in

PACKAGES = ("core", "net", "resources", "rulz_qt")

#: PyInstaller finds these through optional imports. `_hashlib` is not one: passwords need its PBKDF2.
UNUSED_MODULES = (
    *("_bz2", "_lzma", "_uuid", "bz2", "lzma", "readline"),
    *("_curses", "doctest", "pdb", "pydoc", "setuptools", "sqlite3", "tkinter", "unittest", "xmlrpc"),
    "xml.sax.expatreader",  # segno only escapes XML, and this would bring a copy of expat.
)

#: Those that the game imports, then those that they and the plugins link against.
QT_MODULES = frozenset(
    (
        *("Core", "Gui", "Multimedia", "Svg", "Widgets"),
        *("Concurrent", "DBus", "Network", "WaylandClient", "XcbQpa"),
    )
)
#: No multimedia plugin: QSoundEffect plays WAV files by itself, and the plugin brings FFmpeg and Qt Quick.
QT_PLUGINS = {
    "iconengines": {"qsvgicon"},
    "imageformats": {"qsvg"},
    "platforminputcontexts": {"composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"},
    "platforms": {"qcocoa", "qoffscreen", "qwayland", "qwindows", "qxcb"},
    "platformthemes": {"qgtk3", "qxdgdesktopportal"},
    "styles": {"qmacstyle", "qmodernwindowsstyle"},
    "wayland-decoration-client": {"adwaita", "bradient"},
    "wayland-shell-integration": {"xdg-shell"},
}

_QT_MODULE = re.compile(r"(?:lib)?Qt6?([0-9A-Z][A-Za-z0-9]*)")
_ONLY_FOR_DROPPED_PLUGINS = re.compile(r"(lib)?(avcodec|avformat|avutil|swresample|swscale|opengl32sw)\b")
#: Qt needs these small X helpers, which many desktops lack. Every other library is the system's.
_CARRIED_ON_LINUX = re.compile(r"libpython|libxcb-(cursor|icccm|image|keysyms|render-util|util)\.")
_SYSTEM_FOLDERS = ("/lib", "/lib64", "/usr/lib", "/usr/lib64")

#: As PyInstaller lists a file: its place in the app, where it comes from, and its kind.
Entry = tuple[str, str, str]


def modules() -> Iterator[str]:
    for package in PACKAGES:
        for file in sorted((ROOT / package).rglob("*.py")):
            if file.stem != "__main__":
                yield ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


def resources() -> Iterator[tuple[str, str]]:
    for file in files_in(ROOT / "resources"):
        if file.suffix not in (".py", ".pyc", ".po") and not file.name.startswith("."):
            yield str(file), str(file.parent.relative_to(ROOT))


def pruned(entries: Iterable[Entry], system: str) -> list[Entry]:
    kept = [entry for entry in entries if _is_used(PurePath(entry[0]))]
    return [entry for entry in kept if system != "linux" or _is_carried_on_linux(entry)]


def _is_used(place: PurePath) -> bool:
    if place.parts[0] == "PySide6" and "plugins" in place.parts:
        return place.stem.removeprefix("lib") in QT_PLUGINS.get(place.parent.name, ())
    if place.parts[0] == "PySide6" and "translations" in place.parts:
        ours = ROOT / "resources" / "translations" / f"{place.stem.removeprefix('qtbase_')}.mo"
        return place.name.startswith("qtbase_") and ours.exists()
    if place.parts[0] in PACKAGES:
        return True
    qt_modules = {found[1] for part in place.parts if (found := _QT_MODULE.match(part))}
    return qt_modules <= QT_MODULES and not _ONLY_FOR_DROPPED_PLUGINS.match(place.name)


def _is_carried_on_linux(entry: Entry) -> bool:
    place, source, kind = entry
    if kind == "SYMLINK":
        # These would put our Qt on the library path of what the game starts, such as KDE's file manager.
        return not source.startswith(("PySide6/", "shiboken6/"))
    if kind == "BINARY" and "/" not in place and any(map(Path(source).is_relative_to, _SYSTEM_FOLDERS)):
        return bool(_CARRIED_ON_LINUX.match(place))
    return True
