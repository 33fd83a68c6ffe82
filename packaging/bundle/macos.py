"""macOS: what the .app declares, and the disk image."""

import platform
from pathlib import Path
from typing import Any

from bundle.common import APP_ID, NAME, PROGRAM, SAVE_MIME_TYPE, VERSION, run, version_numbers
from net.lan.discovery import SERVICE
from net.storage.paths import SAVE_SUFFIX
from qt_wheels import OLDEST_MACOS

_SAVE_TYPE = f"{APP_ID}.save"
_SAVE_NAME = "RULZ saved game"
_WHY_THE_NETWORK = "RULZ uses the local network to find and host games with the people around you."
_TRANSLATIONS = {
    "en": {"NSLocalNetworkUsageDescription": _WHY_THE_NETWORK},
    "fr": {
        "NSLocalNetworkUsageDescription": (
            "RULZ utilise le réseau local pour trouver et héberger des parties avec votre entourage."
        ),
        _SAVE_NAME: "Partie de RULZ enregistrée",
    },
}


def info_plist() -> dict[str, Any]:
    version = ".".join(map(str, version_numbers()))
    return {
        "CFBundleName": NAME,
        "CFBundleDisplayName": NAME,
        "CFBundleShortVersionString": version,
        "CFBundleVersion": version,
        "CFBundleDevelopmentRegion": "en",
        "CFBundleLocalizations": list(_TRANSLATIONS),
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": _SAVE_NAME,
                "CFBundleTypeRole": "Editor",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [_SAVE_TYPE],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": _SAVE_TYPE,
                "UTTypeDescription": _SAVE_NAME,
                "UTTypeConformsTo": ["public.data", "public.content"],
                "UTTypeTagSpecification": {
                    "public.filename-extension": [SAVE_SUFFIX.removeprefix(".")],
                    "public.mime-type": [SAVE_MIME_TYPE],
                },
            }
        ],
        "LSApplicationCategoryType": "public.app-category.board-games",
        "LSMinimumSystemVersion": OLDEST_MACOS,
        "NSBonjourServices": [SERVICE.removesuffix(".local.")],
        "NSHighResolutionCapable": True,
        "NSLocalNetworkUsageDescription": _WHY_THE_NETWORK,
        "NSPrincipalClass": "NSApplication",
    }


def write_translations(resources: Path) -> None:
    for language, strings in _TRANSLATIONS.items():
        folder = resources / f"{language}.lproj"
        folder.mkdir()
        lines = (f'"{key}" = "{text}";\n' for key, text in strings.items())
        (folder / "InfoPlist.strings").write_text("".join(lines), "utf-16")


def seal(app: Path) -> None:
    """Apple's processors run only signed code, so the app gets a signature that names nobody."""
    run("codesign", "--force", "--sign", "-", app)
    run("codesign", "--verify", "--deep", "--strict", app)


def disk_image(app: Path, staging: Path, into: Path) -> Path:
    staging.mkdir()
    run("ditto", app, staging / app.name)
    (staging / "Applications").symlink_to("/Applications")
    target = into / f"{PROGRAM}-{VERSION}-macos-{platform.machine()}.dmg"
    run(
        "hdiutil", "create", "-volname", NAME, "-srcfolder", staging, "-fs", "HFS+", "-format", "UDZO", target
    )
    return target
