"""Updating a catalog keeps the list of resources right. The catalogs themselves are tested with i18n."""

import catalogs


def test_a_catalog_enters_the_inventory_and_leaves_it(tmp_path, monkeypatch):
    monkeypatch.setattr(catalogs, "SOURCES", tmp_path / "rulz_qt")
    monkeypatch.setattr(catalogs, "CATALOGS", tmp_path / "translations")
    source, inventory = tmp_path / "rulz_qt/dice/die.py", tmp_path / "inventory.txt"
    source.parent.mkdir(parents=True)
    catalogs.CATALOGS.mkdir()
    inventory.write_text("# Heading\nart/die.svg\n")

    source.write_text('translate("die", "Roll")\n')
    catalogs.update("dice", "de")
    assert inventory.read_text() == "# Heading\nart/die.svg\ntranslations/dice_de.qm\n"

    source.write_text("pass\n")
    catalogs.update("dice", "de")
    assert inventory.read_text() == "# Heading\nart/die.svg\n"
