from tests.net import reference


def test_the_protocols_page_lists_every_type_as_it_is():
    assert reference.PAGE.read_text(encoding="utf-8") == reference.page(), (
        "run: python -m tests.net.reference"
    )
