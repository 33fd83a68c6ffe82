"""The parts of the build that need no PyInstaller, for all three systems. trials/ tries the real thing."""

import json
import plistlib
import re
import shutil
import struct
import sys
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QBuffer, QByteArray
from PySide6.QtGui import QImage, QImageReader

from bundle import common, contents, debian, icons, licences, linux, macos, windows
from bundle.common import BundleError
from rulz_qt import __version__
from rulz_qt.screens.about import COMPONENTS


def is_kept(place, system, source="/env/file", kind="BINARY"):
    return bool(contents.pruned([(place, source, kind)], system))


@pytest.mark.parametrize(
    ("system", "place", "kept"),
    [
        ("linux", "PySide6/Qt/lib/libQt6Multimedia.so.6", True),
        ("linux", "PySide6/Qt/lib/libQt6MultimediaQuick.so.6", False),
        ("linux", "PySide6/Qt/lib/libQt63DCore.so.6", False),
        ("linux", "PySide6/Qt/lib/libavcodec.so.63", False),
        ("linux", "PySide6/Qt/plugins/platforms/libqxcb.so", True),
        ("linux", "PySide6/Qt/plugins/platforms/libqvnc.so", False),
        ("linux", "PySide6/Qt/translations/qtbase_fr.qm", True),
        ("linux", "PySide6/Qt/translations/qtbase_xx.qm", False),
        ("linux", "resources/translations/fr.mo", True),
        ("win32", "libssl-3.dll", True),
        ("darwin", "libssl.3.dylib", True),
        ("linux", "libssl.so.3", True),  # That of a Python which brings its own.
        ("win32", "PySide6/Qt6Core.dll", True),
        ("win32", "PySide6/QtWidgets.pyd", True),
        ("win32", "PySide6/opengl32sw.dll", False),
        ("win32", "PySide6/avcodec-63.dll", False),
        ("win32", "PySide6/plugins/platforms/qwindows.dll", True),
        ("win32", "PySide6/plugins/multimedia/ffmpegmediaplugin.dll", False),
        ("darwin", "PySide6/Qt/lib/QtGui.framework/Versions/A/Resources/Info.plist", True),
        ("darwin", "PySide6/Qt/lib/QtQuick.framework/Versions/A/Resources/Info.plist", False),
        ("darwin", "QtQuick", False),
        ("darwin", "PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
    ],
)
def test_only_the_libraries_that_we_load_are_kept(system, place, kept):
    assert is_kept(place, system) == kept


@pytest.mark.parametrize(
    ("library", "kept"),
    [
        ("libstdc++.so.6", False),
        ("libssl.so.3", False),
        ("libxcb.so.1", False),
        ("libxcb-cursor.so.0", True),
        ("libpython3.11.so", True),
    ],
)
def test_linux_supplies_its_own_libraries_except_those_often_missing(library, kept):
    assert is_kept(library, "linux", f"/usr/lib/x86_64-linux-gnu/{library}") == kept


def test_every_part_of_qt_that_the_game_imports_is_kept():
    sources = (common.ROOT / "rulz_qt").rglob("*.py")
    imported = {name for file in sources for name in re.findall(r"PySide6\.Qt(\w+)", file.read_text("utf-8"))}
    assert "Multimedia" in imported <= contents.QT_MODULES


def test_every_library_that_playing_needs_has_its_licence_and_is_in_about():
    pins = re.findall(r"^(\w+)==", (common.PACKAGING / "requirements/play.txt").read_text(), re.MULTILINE)
    others = {name for name in pins if not name.startswith(("PySide6", "shiboken6"))}
    assert others == set(licences.LIBRARIES) <= {name for name, _, _ in COMPONENTS}


def test_a_librarys_notice_and_the_licence_of_what_it_holds_ship_too():
    aiohttp, yarl = licences._installed("aiohttp"), licences._installed("yarl")
    assert set(aiohttp.texts) == {"aiohttp.txt", "aiohttp-llhttp.txt"}
    assert set(yarl.texts) == {"yarl.txt", "yarl-NOTICE.txt"}
    assert "Apache License" in aiohttp.texts["aiohttp.txt"].read_text("utf-8")


def test_cryptography_ships_both_its_licences_and_the_lists_of_what_is_compiled_into_it():
    texts = {
        name: file.read_text("utf-8") for name, file in licences._installed("cryptography").texts.items()
    }
    assert "Apache License" in texts["cryptography-APACHE.txt"]
    assert "Redistribution and use" in texts["cryptography-BSD.txt"]
    assert '"openssl"' in texts["cryptography-sbom.json"]
    crates = json.loads(texts["cryptography-rust.cyclonedx.json"])["components"]
    assert "pyo3" in {crate["name"] for crate in crates}
    assert all(crate["licenses"] for crate in crates)


def test_a_library_with_no_listed_licence_stops_the_build():
    licences.require_all_known(["json.decoder", "zeroconf._dns", "core.engine"])
    with pytest.raises(BundleError, match="numpy"):
        licences.require_all_known(["json", "numpy.linalg"])


@pytest.mark.usefixtures("qapp")
class TestIcons:
    def test_windows_gets_each_size(self):
        buffer = QBuffer()
        buffer.setData(QByteArray(icons.ico()))
        reader, sides = QImageReader(buffer, b"ico"), []
        for index in range(reader.imageCount()):
            reader.jumpToImage(index)
            sides.append(reader.read().width())
        assert sides == [16, 24, 32, 48, 64, 256]

    def test_macos_gets_each_size(self):
        data, at, sides = icons.icns(), 8, []
        assert struct.unpack_from(">4sI", data) == (b"icns", len(data))
        while at < len(data):
            (size,) = struct.unpack_from(">I", data, at + 4)
            sides.append(QImage.fromData(data[at + 8 : at + size]).width())
            at += size
        assert sides == [32, 64, 128, 256, 512, 1024]

    def test_the_drawing_fills_a_rounded_square(self):
        image = QImage.fromData(icons.png(64))
        assert (image.pixelColor(0, 0).alpha(), image.pixelColor(32, 32).alpha()) == (0, 255)


def test_the_desktop_files_agree_with_each_other(qapp, tmp_path):
    linux.write_desktop_files(tmp_path)
    metainfo = ElementTree.parse(next(tmp_path.glob("metainfo/*")))
    entry = (tmp_path / "applications" / metainfo.findtext("launchable")).read_text("utf-8")
    save_type = ElementTree.parse(tmp_path / "mime/packages/rulz.xml").getroot()[0].get("type")
    assert f"MimeType={save_type};" in entry
    assert metainfo.find("releases/release").get("version") == __version__
    assert (tmp_path / "icons/hicolor/48x48/apps/rulz.png").exists()


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("readelf"), reason="needs Linux and binutils")
def test_a_library_of_no_known_package_stops_the_deb(tmp_path):
    shutil.copy(sys.modules["PySide6.QtCore"].__file__, tmp_path)
    with pytest.raises(BundleError, match=r"libQt6Core\.so\.6"):
        debian.dependencies(tmp_path)


def test_the_mac_app_asks_for_the_local_network_and_owns_saves(tmp_path):
    declared = plistlib.loads(plistlib.dumps(macos.info_plist()))
    assert declared["NSBonjourServices"] == ["_rulz._tcp"]
    assert "local network" in declared["NSLocalNetworkUsageDescription"]
    (save_type,) = declared["UTExportedTypeDeclarations"]
    assert save_type["UTTypeTagSpecification"]["public.filename-extension"] == ["rulz"]
    assert declared["CFBundleDocumentTypes"][0]["LSItemContentTypes"] == [save_type["UTTypeIdentifier"]]
    macos.write_translations(tmp_path)
    assert "réseau local" in (tmp_path / "fr.lproj/InfoPlist.strings").read_text("utf-16")


@pytest.mark.skipif(not shutil.which("makensis"), reason="needs NSIS")
def test_the_windows_installer_compiles_with_no_warning(qapp, tmp_path):
    folder = tmp_path / "jeux de société"
    folder.mkdir()
    (folder / "rulzw.exe").write_text("game")
    (tmp_path / "rulz.ico").write_bytes(icons.ico())
    setup = windows.installer(folder, tmp_path / "rulz.ico", tmp_path).read_bytes()
    assert setup.startswith(b"MZ")
    assert __version__.encode("utf-16-le") in setup


@pytest.mark.parametrize(("version", "numbers"), [("1.20.3", (1, 20, 3)), ("2.0.0rc1", (2, 0, 0))])
def test_windows_and_macos_get_plain_numbers_for_a_version(monkeypatch, version, numbers):
    monkeypatch.setattr(common, "VERSION", version)
    assert common.version_numbers() == numbers
