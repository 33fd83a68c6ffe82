from tests.support import protocol_page


def test_the_protocols_page_lists_every_type_as_it_is():
    assert protocol_page.PAGE.read_text(encoding="utf-8") == protocol_page.page(), (
        "run: python -m tests.support.protocol_page"
    )
