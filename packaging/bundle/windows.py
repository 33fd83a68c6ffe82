"""Windows: the programs' version data, and the installer."""

import os
import shutil
from pathlib import Path
from typing import Any

from bundle.common import NAME, PACKAGING, PROGRAM, VERSION, BundleError, run, size_of, version_numbers

#: A Windows program either has a console or cannot print. As with pythonw, this is the one without.
WINDOWED_PROGRAM = f"{PROGRAM}w"


def version_resource(program: str) -> Any:
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*version_numbers(), 0)
    facts = {
        "FileDescription": NAME,  # What the firewall's question and the task manager call the program.
        "FileVersion": VERSION,
        "InternalName": program,
        "OriginalFilename": f"{program}.exe",
        "ProductName": NAME,
        "ProductVersion": VERSION,
    }
    english, unicode = 0x409, 1200
    strings = info.StringTable(
        f"{english:04X}{unicode:04X}", [info.StringStruct(*fact) for fact in facts.items()]
    )
    languages = info.VarStruct("Translation", [english, unicode])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([strings]), info.VarFileInfo([languages])]
    )


def find_nsis() -> str:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    if found := shutil.which("makensis") or shutil.which("makensis", path=usual):
        return found
    raise BundleError("The installer is made by NSIS. This command installs it: winget install NSIS.NSIS")


def installer(folder: Path, icon: Path, into: Path) -> Path:
    target = into / f"{PROGRAM}-{VERSION}-windows-setup.exe"
    facts = {
        "FOLDER": folder,
        "ICON": icon,
        "TARGET": target,
        "VERSION": VERSION,
        "NUMBERS": ".".join(map(str, (*version_numbers(), 0))),
        "KIBIBYTES": size_of(folder) // 1024,
    }
    defines = [f"-D{name}={value}" for name, value in facts.items()]
    run(find_nsis(), "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, PACKAGING / "windows" / "installer.nsi")
    return target
