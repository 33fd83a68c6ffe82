"""The version, whose game this is, and the licences of what it is built with."""

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QLayout

from rulz_qt import __version__, art
from rulz_qt.i18n import say
from rulz_qt.theme import BOLD
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import STRETCH, Paper, Scroll, column, panes, row
from rulz_qt.widgets.picture import Picture
from rulz_qt.widgets.screen import Screen, centred, heading
from rulz_qt.widgets.text import RIGHT

#: Name, licence, and where its source is.
COMPONENTS = (
    ("Qt, PySide6", "GNU LGPL 3", "code.qt.io"),
    ("Python", "PSF License 2", "python.org"),
    ("qasync", "BSD 2-Clause", "github.com/CabbageDevelopment/qasync"),
    ("msgpack", "Apache 2.0", "github.com/msgpack/msgpack-python"),
    ("zeroconf", "GNU LGPL 2.1+", "github.com/python-zeroconf/python-zeroconf"),
    ("ifaddr", "MIT", "github.com/pydron/ifaddr"),
    ("platformdirs", "MIT", "github.com/tox-dev/platformdirs"),
    ("appnope", "BSD 2-Clause", "github.com/minrk/appnope"),
    ("cryptography", "Apache 2.0, BSD 3-Clause", "github.com/pyca/cryptography"),
    ("cffi", "MIT No Attribution", "github.com/python-cffi/cffi"),
    ("pycparser", "BSD 3-Clause", "github.com/eliben/pycparser"),
    ("segno", "BSD 3-Clause", "github.com/heuer/segno"),
    ("aiohttp", "Apache 2.0, MIT", "github.com/aio-libs/aiohttp"),
    ("aiohappyeyeballs", "PSF License 2", "github.com/aio-libs/aiohappyeyeballs"),
    ("aiosignal", "Apache 2.0", "github.com/aio-libs/aiosignal"),
    ("frozenlist", "Apache 2.0", "github.com/aio-libs/frozenlist"),
    ("multidict", "Apache 2.0", "github.com/aio-libs/multidict"),
    ("propcache", "Apache 2.0", "github.com/aio-libs/propcache"),
    ("yarl", "Apache 2.0", "github.com/aio-libs/yarl"),
    ("attrs", "MIT", "github.com/python-attrs/attrs"),
    ("idna", "BSD 3-Clause", "github.com/kjd/idna"),
    ("typing_extensions", "PSF License 2", "github.com/python/typing_extensions"),
    ("Nunito", "SIL Open Font License 1.1", "github.com/googlefonts/nunito"),
    ("ICU", "Unicode License", "icu.unicode.org"),
    ("OpenSSL", "Apache 2.0", "openssl-library.org"),
    ("libffi", "MIT", "github.com/libffi/libffi"),
    ("xcb-util", "X11 License", "xcb.freedesktop.org"),
    ("PyInstaller", "GNU GPL 2+, bootloader exception", "pyinstaller.org"),
)


class AboutScreen(Screen):
    def build(self) -> QLayout:
        title = say("About RULZ")
        version = say("Version {version}", version=__version__)
        credit = say(
            "RULZ is a French board game. Its idea, its name and its rules belong to its authors. "
            "This is an unofficial implementation, which they neither made nor endorse. "
            "Its drawings and sounds are our own, and its board and deck are a reconstruction."
        )
        lgpl = say(
            "Qt {version}, PySide6 and zeroconf are used unchanged, under the GNU Lesser General Public "
            "License (gnu.org/licenses). You may get their source code, and replace them with your own "
            "versions.",
            version=qVersion(),
        )
        components = (
            row(
                (Label(name, 14, weight=BOLD), 2),
                (panes((Label(licence, 14), 1), (Label(home, 14, "ink_soft"), 2), gap=2), 4),
            )
            for name, licence, home in COMPONENTS
        )
        text = column(
            row(Picture(220, 70, art.paint_logo, "RULZ"), (Label(version, 18, "ink_soft", align=RIGHT), 1)),
            Label(credit),
            heading(say("Built with")),
            column(*components, gap=5),
            Label(lgpl, 14, "ink_soft"),
            STRETCH,
            gap=18,
            margin=(16, 6),
        )
        self.first_focus = Scroll(text, title)
        return self.page(title, centred(Paper(column(self.first_focus, margin=(16, 18))), 12))
