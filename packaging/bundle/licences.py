"""The licence texts of everything in the frozen app."""

import platform
import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from bundle import contents
from bundle.common import PACKAGING, ROOT, BundleError

#: Each is imported under the name of its distribution, and carries its licence.
LIBRARIES = ("appnope", "ifaddr", "msgpack", "platformdirs", "qasync", "zeroconf")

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
        Component("Nunito", "OFL-1.1", {"Nunito.txt": ROOT / "resources" / "fonts" / "OFL.txt"}),
    ]
    if system == "linux":
        found.append(Component("ICU", "Unicode-DFS-2016", _kept_here("ICU.txt")))
        found.append(Component("xcb-util", "X11", _kept_here("xcb-util.txt")))
    else:
        found.append(Component("OpenSSL", "Apache-2.0", _kept_here("OpenSSL.txt")))
    if system == "win32":
        found.append(Component("Microsoft's C and C++ runtime, libffi", "as for Python", found[1].texts))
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
    known = {*sys.stdlib_module_names, *contents.PACKAGES, *LIBRARIES, "PySide6", "shiboken6"}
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
    texts = [
        Path(str(file.locate()))
        for file in package.files or ()
        if file.parts[0].endswith(".dist-info") and re.match("LICEN[CS]E|COPYING", file.name)
    ]
    if len(texts) != 1:
        raise BundleError(f"{name} should come with one licence file, and has {len(texts)}.")
    facts = package.metadata
    (licence, *_) = facts.get_all("License-Expression") or facts.get_all("License") or ["its own"]
    return Component(f"{name} {package.version}", licence, {f"{name}.txt": texts[0]})


def _pythons_licence() -> Path:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    for file in (folder / name for name in ("LICENSE.txt", "LICENSE_PYTHON.txt") for folder in folders):
        if file.is_file():
            return file
    raise BundleError(f"Python's LICENSE.txt is in neither {folders[0]} nor {folders[1]}.")
