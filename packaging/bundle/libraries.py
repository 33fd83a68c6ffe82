"""The system libraries that the frozen app needs on Linux. Standard library only: run.py uses it too."""

import ctypes

from rulz_qt.system_libraries import Library, needed_by

#: Without these, QtMultimedia does not load and the game is silent.
FOR_SOUND = (
    Library("libpulse.so.0", "libpulse0", "libpulse"),
    Library("libva-drm.so.2", "libva-drm2", "libva"),
    Library("libva.so.2", "libva2", "libva"),
)

#: The Debian package of each, and of those that every desktop has.
DEBIAN_PACKAGES = {
    "libbrotlicommon.so.1": "libbrotli1",
    "libcrypto.so.3": "libssl3",
    "libexpat.so.1": "libexpat1",
    "libffi.so.8": "libffi8",
    "libgcc_s.so.1": "libgcc-s1",
    "libssl.so.3": "libssl3",
    "libstdc++.so.6": "libstdc++6 (>= 11)",
    "libz.so.1": "zlib1g",
} | {library.file: library.apt for library in (*needed_by("xcb"), *needed_by("wayland"), *FOR_SOUND)}


def missing_for_build() -> list[Library]:
    """PyInstaller looks into Qt by loading it, and leaves out what does not load."""
    missing = []
    for library in (*needed_by("xcb"), *FOR_SOUND):
        try:
            ctypes.CDLL(library.file)
        except OSError:
            missing.append(library)
    return missing
