import pytest

from rulz_qt.i18n import install_language


@pytest.fixture(params=["en", "fr"])
def language(request, qapp):
    install_language(request.param)
    return request.param


@pytest.fixture
def pick(language):
    """Of an English and a French text, the one for the language under test, with no-break spaces."""

    def choose(english, french):
        for mark in ";:!?»":
            french = french.replace(" " + mark, "\u00a0" + mark)
        return english if language == "en" else french.replace("« ", "«\u00a0")

    return choose
