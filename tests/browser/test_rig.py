"""The rig notices what it is meant to: otherwise every other test here could pass on a broken page."""

import pytest

from tests.browser.namespace import ADDRESS
from tests.browser.rig import until

HEAD = '<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">'
BIG = 'style="width:44px;height:44px"'


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        ('<p style="width:400px">Wide</p>', "px wide"),
        ('<button style="width:44px;height:43px">Low</button>', "44×43"),
        (f"<button {BIG}></button>", "no name: - button"),
        (f'<input {BIG} value="Ada">', "no name: - textbox"),
        ("<script>missing()</script>", "uncaught: ReferenceError"),
        ('<meta http-equiv="Content-Security-Policy" content="script-src"><script>1</script>', "Policy"),
        (f'<img alt="" src="http://{ADDRESS}:81/">', "a request to elsewhere"),
    ],
)
async def test_a_fault_is_noted(rig, body, fault):
    phone = await rig.phone()
    phone.tolerate(rf"elsewhere: http://{ADDRESS}/$")
    await phone.context.route(
        f"http://{ADDRESS}/", lambda route: route.fulfill(body=HEAD + body, content_type="text/html")
    )
    await phone.open(f"http://{ADDRESS}/")
    await phone.audit()
    await until(lambda: any(fault in noted for noted in phone.faults))
    assert not await phone.page.evaluate("isSecureContext")
    phone.tolerate(".")
