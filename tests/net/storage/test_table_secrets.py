import pytest

from net.storage import paths, table_secrets
from net.storage.table_secrets import TableSecrets
from tests.support.paths import FIXTURES

TABLE = "0123456789abcdef"


def loaded(data):
    path = paths.data_dir() / "tables" / f"{TABLE}.json"
    path.parent.mkdir(parents=True)
    path.write_bytes(data)
    return table_secrets.load(TABLE)


def test_the_sample_that_every_release_must_read():
    sample = (FIXTURES / "table-secrets-1.json").read_bytes()
    assert loaded(sample) == TableSecrets("sésame", "AAECAwQFBgcICQoLDA0ODw", "012345", 7860)


@pytest.mark.parametrize("data", [b"", b"\xff", b"[]", b'{"code": 12}', b"[" * 5000], ids=range(5))
def test_a_damaged_file_holds_no_secret(data):
    assert loaded(data) == TableSecrets()
