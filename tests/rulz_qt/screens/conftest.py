from tests.support.hands import stray_clock  # noqa: F401 - A fixture.
