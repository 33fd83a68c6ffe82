"""The phones' libraries take time to import, so only a table that opens to phones pays for them."""

import subprocess
import sys

from tests.support.paths import ROOT

#: Prints which of them are loaded: by every module of the window and the commands, by a table, by its phones.
SCRIPT = """
import asyncio, importlib, pkgutil, sys
import rulz_qt
from core import sets
from net.lan import host
from net.web.phones import Phones

def report():
    print(sorted({"aiohttp", "segno"} & set(sys.modules)))

async def main():
    table = await host.open_table(sets.standard(), "Table", 2, bind="127.0.0.1", port=0)
    phones = Phones(table)
    report()
    (await phones.open()).modules()
    report()
    table.close()
    await table.wait_closed()

for module in pkgutil.walk_packages(rulz_qt.__path__, "rulz_qt."):
    if module.name not in ("rulz_qt.__main__", "rulz_qt.sound.speaker"):  # The second needs a sound system.
        importlib.import_module(module.name)
report()
asyncio.run(main())
"""


def test_neither_the_window_nor_a_table_without_phones_imports_them():
    output = subprocess.check_output([sys.executable, "-c", SCRIPT], cwd=ROOT, text=True)
    assert output.splitlines() == ["[]", "[]", "['aiohttp', 'segno']"]
