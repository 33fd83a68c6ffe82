"""Linux: the archive, and the files that a desktop reads."""

import os
import platform
import tarfile
from datetime import UTC, datetime
from pathlib import Path
from string import Template

from bundle import icons
from bundle.common import APP_ID, PACKAGING, PROGRAM, SAVE_MIME_TYPE, VERSION, files_in, run

TEMPLATES = PACKAGING / "linux"

_ICON_SIDES = (16, 24, 32, 48, 64, 128, 256, 512)


def binaries_in(folder: Path) -> list[Path]:
    def is_elf(path: Path) -> bool:
        with path.open("rb") as file:
            return file.read(4) == b"\x7fELF"

    return list(filter(is_elf, files_in(folder)))


def tidy(folder: Path) -> None:
    """Drop debugging symbols, and what depends on who built it: library search paths and file modes."""
    for file in binaries_in(folder / "_internal"):
        # Qt's are stripped already, and `strip` can damage a library that patchelf has edited.
        if {"PySide6", "shiboken6"}.isdisjoint(file.relative_to(folder).parts):
            run("strip", "--strip-unneeded", file)
            if run("patchelf", "--print-rpath", file).startswith("/"):
                run("patchelf", "--remove-rpath", file)
    set_modes(folder, executables={folder / PROGRAM})


def set_modes(folder: Path, executables: set[Path]) -> None:
    for path in (folder, *folder.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path in executables else 0o644)


def archive(folder: Path, into: Path) -> Path:
    def owned_by_nobody_in_particular(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = 0
        member.uname = member.gname = ""
        return member

    target = into / f"{PROGRAM}-{VERSION}-linux-{platform.machine()}.tar.gz"
    with tarfile.open(target, "w:gz", compresslevel=6) as tar:
        tar.add(folder, PROGRAM, filter=owned_by_nobody_in_particular)
    return target


def write_desktop_files(share: Path) -> None:
    """The menu entry, the icons, the AppStream data and the saves' file type, laid out as in /usr/share."""
    write(share / "applications" / f"{PROGRAM}.desktop", filled("rulz.desktop"))
    write(share / "metainfo" / f"{APP_ID}.metainfo.xml", filled("metainfo.xml"))
    write(share / "mime" / "packages" / f"{PROGRAM}.xml", filled("mime.xml"))
    theme = share / "icons" / "hicolor"
    write(theme / "scalable" / "apps" / f"{PROGRAM}.svg", icons.SOURCE.read_bytes())
    for side in _ICON_SIDES:
        write(theme / f"{side}x{side}" / "apps" / f"{PROGRAM}.png", icons.png(side))


def filled(template: str, **more: str) -> bytes:
    facts = {"app_id": APP_ID, "version": VERSION, "mime_type": SAVE_MIME_TYPE}
    facts["date"] = release_time().date().isoformat()
    return Template((TEMPLATES / template).read_text("utf-8")).substitute(facts | more).encode()


def write(file: Path, data: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(data)


def release_time() -> datetime:
    seconds = os.environ.get("SOURCE_DATE_EPOCH")
    return datetime.fromtimestamp(int(seconds), UTC) if seconds else datetime.now(UTC)
