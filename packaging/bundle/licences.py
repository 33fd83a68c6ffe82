"""The licence texts of everything in the frozen app."""

import platform
import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path, PurePath
from typing import NamedTuple

from bundle import contents
from bundle.common import PACKAGING, ROOT, BundleError

#: Each carries its licence, and is imported under the name of its distribution.
LIBRARIES = (
    *("appnope", "ifaddr", "msgpack", "platformdirs", "qasync", "segno", "zeroconf"),
    *("aiohttp", "aiohappyeyeballs", "aiosignal", "attrs", "frozenlist", "idna", "multidict", "propcache"),
    *("typing_extensions", "yarl"),
    *("cffi", "cryptography", "pycparser"),
)
_OTHER_IMPORT_NAMES = ("attr", "PySide6", "shiboken6")
#: For those whose metadata gives no SPDX name.
_LICENCES = {"segno": "BSD-3-Clause"}

_KEPT_HERE = PACKAGING / "licences"
_PART_OF_PYTHON_OR_PYINSTALLER = ("_sysconfigdata_", "_pyi_", "pyimod")


class Component(NamedTuple):
    name: str
    licence: str
    #: Each text's name in the app, and where it comes from.
    texts: dict[str, Path]


def components(system: str = sys.platform) -> list[Component]:
    qt = f"Qt, PySide6 and Shiboken {metadata.version('PySide6_Essentials')}"
    found = [
        Component(qt, "LGPL-3.0-only", _kept_here("Qt-LGPL-3.0.txt", "Qt-GPL-3.0.txt")),
        Component(f"Python {platform.python_version()}", "PSF-2.0", {"Python.txt": _pythons_licence()}),
        *(_installed(name) for name in LIBRARIES if name != "appnope" or system == "darwin"),
        _installed("PyInstaller")._replace(licence="GPL-2.0-or-later WITH Bootloader-exception"),
        Component("OpenSSL", "Apache-2.0", _kept_here("OpenSSL.txt")),
        Component("libffi", "MIT", _kept_here("libffi.txt")),
        Component("Nunito", "OFL-1.1", {"Nunito.txt": ROOT / "resources" / "fonts" / "OFL.txt"}),
    ]
    if system == "linux":
        found.append(Component("ICU", "Unicode-DFS-2016", _kept_here("ICU.txt")))
        found.append(Component("xcb-util", "X11", _kept_here("xcb-util.txt")))
    if system == "win32":
        found.append(Component("Microsoft's C and C++ runtime", "as for Python", found[1].texts))
    return found


def write(folder: Path) -> None:
    folder.mkdir(parents=True)
    lines = []
    for component in components():
        lines += [f"  {component.name}", f"    {component.licence}: {', '.join(component.texts)}"]
        for name, source in component.texts.items():
            shutil.copyfile(source, folder / name)
    summary = (_KEPT_HERE / "README.txt").read_text("utf-8").format(components="\n".join(lines))
    (folder / "README.txt").write_text(summary, "utf-8")


def require_all_known(modules: Iterable[str]) -> None:
    """Stop a library from slipping into the app without its licence."""
    known = {*sys.stdlib_module_names, *contents.PACKAGES, *LIBRARIES, *_OTHER_IMPORT_NAMES}
    packages = {module.partition(".")[0] for module in modules} - known
    if unknown := sorted(name for name in packages if not name.startswith(_PART_OF_PYTHON_OR_PYINSTALLER)):
        raise BundleError(
            f"No licence is listed for {', '.join(unknown)}. "
            "Add it to bundle/licences.py and to About, or leave it out in bundle/contents.py."
        )


def _kept_here(*names: str) -> dict[str, Path]:
    return {name: _KEPT_HERE / name for name in names}


def _installed(name: str) -> Component:
    package = metadata.distribution(name)
    texts: dict[str, Path] = {}
    for file in sorted(package.files or ()):
        if file.parts[0].endswith(".dist-info") and (text := _name_in_app(name, file)):
            path = Path(str(file.locate()))
            if texts.setdefault(text, path) != path:
                raise BundleError(f"{name} comes with two licence files, and one would hide the other.")
    if f"{name}.txt" not in texts:
        raise BundleError(f"{name} comes with no licence file.")
    facts = package.metadata
    stated = facts.get_all("License-Expression") or facts.get_all("License") or ["its own"]
    return Component(f"{name} {package.version}", _LICENCES.get(name, stated[0]), texts)


def _name_in_app(library: str, file: PurePath) -> str | None:
    """For a file of a library's metadata; None if it is not about licences."""
    if file.parent.name == "sboms":  # Lists what is compiled into the library, with each part's licence.
        return file.name if file.name.startswith(library) else f"{library}-{file.name}"
    if not re.match("LICEN[CS]E|COPYING|NOTICE", file.name):
        return None
    if file.stem == "NOTICE":
        return f"{library}-NOTICE.txt"
    if file.parts[3:]:  # That of another's code, which the library holds.
        return f"{library}-{file.parent.name}.txt"
    # LICENSE.BSD is one of those between which LICENSE gives a choice.
    return f"{library}-{file.suffix[1:]}.txt" if file.suffix.isupper() else f"{library}.txt"


def _pythons_licence() -> Path:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    for file in (folder / name for name in ("LICENSE.txt", "LICENSE_PYTHON.txt") for folder in folders):
        if file.is_file():
            return file
    raise BundleError(f"Python's LICENSE.txt is in neither {folders[0]} nor {folders[1]}.")
