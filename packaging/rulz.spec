"""PyInstaller's recipe. `run.py bundle` draws the icons first, and packages the result."""

import sys

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.utils.hooks import collect_submodules

sys.path.insert(0, SPECPATH)

from bundle import contents, licences, windows
from bundle.common import APP_ID, BUILD, NAME, PACKAGING, PROGRAM, ROOT

found = Analysis(
    [PACKAGING / "frozen_main.py"],
    pathex=[ROOT],
    datas=list(contents.resources()),
    # zeroconf's modules are compiled, which hides their imports.
    hiddenimports=[*contents.modules(), *collect_submodules("zeroconf")],
    excludes=list(contents.UNUSED_MODULES),
    # As files of their own, which the LGPL lets a user replace.
    module_collection_mode=dict.fromkeys(("PySide6", "shiboken6", "zeroconf"), "py"),
)
licences.require_all_known(name for name, _, _ in found.pure)
files = contents.pruned([*found.binaries, *found.datas], sys.platform)
modules = PYZ(found.pure)


def program(name, **options):
    return EXE(modules, found.scripts, exclude_binaries=True, name=name, upx=False, **options)


if sys.platform == "win32":
    programs = [
        program(name, console=console, icon=str(BUILD / "rulz.ico"), version=windows.version_resource(name))
        for name, console in ((PROGRAM, True), (windows.WINDOWED_PROGRAM, False))
    ]
elif sys.platform == "darwin":
    programs = [program(PROGRAM, console=False)]
else:
    programs = [program(PROGRAM)]

folder = COLLECT(*programs, files, name=PROGRAM, upx=False)

if sys.platform == "darwin":
    from PyInstaller.building.osx import BUNDLE

    from bundle import macos

    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(BUILD / "rulz.icns"),
        bundle_identifier=APP_ID,
        info_plist=macos.info_plist(),
    )
