"""What the phones' port answers, and to whom. An uncaught error fails any test."""

import asyncio
import gzip
import json
import mimetypes
import socket
import struct
from random import Random

import pytest

import resources
from net.lan import listener, multicast
from net.web import connections
from net.web.checks import MAX_BODY
from net.web.session import Session
from tests.support import network
from tests.support.network import LOOPBACK, SkippingLoop, now, open_table, settle
from tests.support.proactor import ProactorLoop
from tests.support.web import Connection, Tab, open_phones


@pytest.fixture(autouse=True)
def _nothing_is_logged(caplog):
    yield
    assert not caplog.get_records("call")


async def new_tab(**options):
    return Tab((await open_phones())[1], **options)


@pytest.mark.parametrize(
    ("path", "file", "kind"),
    [
        ("/", "web/index.html", "text/html; charset=utf-8"),
        ("/link.js?any", "web/link.js", "text/javascript; charset=utf-8"),
        ("/style.css", "web/style.css", "text/css; charset=utf-8"),
        ("/art/logo.svg", "art/logo.svg", "image/svg+xml"),
        ("/fonts/Nunito-Bold.ttf", "fonts/Nunito-Bold.ttf", "font/ttf"),
        ("/sounds/your_turn.wav", "sounds/your_turn.wav", "audio/wav"),
    ],
)
async def test_a_file_has_its_type_whatever_the_system_says(path, file, kind, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_, **__: ("text/plain", None))
    tab, data = await new_tab(), resources.path(file).read_bytes()
    plain, packed = await tab.get(path), await tab.get(path, Accept_Encoding="gzip, deflate")
    assert (plain.headers["Content-Type"], plain.body) == (kind, data)
    assert (packed.headers["Content-Encoding"], gzip.decompress(packed.body)) == ("gzip", data)


async def test_a_file_is_sent_again_only_if_it_differs():
    tab = await new_tab()
    page, script = await tab.get("/"), await tab.get("/link.js")
    assert script.headers["Cache-Control"] == "no-cache"
    assert (await tab.get("/art/crown.svg")).headers["Cache-Control"] == "max-age=3600"
    again = await tab.get("/link.js", If_None_Match=script.headers["ETag"])
    assert (again.status, again.body) == (304, b"")
    assert (await tab.get("/link.js", If_None_Match=page.headers["ETag"])).body == script.body


async def test_a_sound_is_sent_in_the_parts_that_are_asked_for():
    tab, data = await new_tab(), resources.path("sounds/die.wav").read_bytes()
    last = len(data) - 1
    for asked, first, final in (
        ("0-1", 0, 1),
        ("5-", 5, last),
        ("-2", last - 1, last),
        ("0-9999999", 0, last),
    ):
        part = await tab.get("/sounds/die.wav", Range=f"bytes={asked}")
        assert (part.status, part.body) == (206, data[first : final + 1])
        assert part.headers["Content-Range"] == f"bytes {first}-{final}/{len(data)}"
    for asked in ("9-1", "0-1,4-5", "9999999-", "x"):
        assert (await tab.get("/sounds/die.wav", Range=f"bytes={asked}")).body == data


async def test_only_the_pages_files_are_served():
    tab = await new_tab()
    others = "/sets/standard.json /__init__.py /art /art/ /fonts/OFL.txt /art/../inventory.txt /%00 /poll"
    others += " /../pyproject.toml /art/%2e%2e/inventory.txt /art\\..\\inventory.txt /LINK.JS"
    assert {(await tab.get(path)).status for path in others.split()} == {404}


async def test_every_answer_forbids_other_sources_and_frames():
    tab = await (await new_tab()).scan()
    await tab.get("/")
    await tab.get("/missing")
    await tab.send(b"GET / HTTP/1.1\r\n<b>: <script>\r\n\r\n")
    assert [response.status for response in tab.heard] == [200, 200, 200, 404, 400]
    for response in tab.heard:
        policy = dict(rule.split(" ", 1) for rule in response.headers["Content-Security-Policy"].split("; "))
        assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
        assert set(policy.values()) == {"'none'", "'self'"}
        assert response.headers["X-Content-Type-Options"] == "nosniff"
    assert tab.heard[1].headers["Cache-Control"] == "no-store"


async def test_only_the_hosts_own_address_is_answered():
    tab = await new_tab()
    port = tab.address.split(":")[1]
    others = [f"rulz.example:{port}", f"{LOOPBACK}.example:{port}", f"127.0.0.2:{port}", LOOPBACK, ""]
    for host in others:
        assert (await tab.get("/", Host=host)).status == 421
        body = {"invitation": tab.invitation.secret}
        assert (await tab.post("/enter", body, Host=host, Origin=f"http://{host}")).status == 421
    assert (await tab.send(b"GET / HTTP/1.0\r\n\r\n")).status == 421
    assert (await tab.get("/", Host=f"LocalHost:{port}")).status == 200


@pytest.mark.parametrize(("bind", "host"), [("::1", "[::1]"), (f"::ffff:{LOOPBACK}", LOOPBACK)])
async def test_an_address_is_known_on_a_socket_for_both_versions_of_ip(bind, host, monkeypatch):
    table = await open_table()
    try:
        both = socket.create_server((bind, 0), family=socket.AF_INET6, dualstack_ipv6=True)
    except (OSError, ValueError):
        pytest.skip("this system has no IPv6")
    monkeypatch.setattr(listener, "_listen", lambda *_: both)
    tab = Tab((await open_phones(table))[1], source=host.strip("[]"))
    tab.address = f"{host}:{both.getsockname()[1]}"
    assert (await tab.scan()).screen


async def test_another_site_cannot_post():
    tab = await new_tab()
    body = {"invitation": tab.invitation.secret}
    for origin in (None, "null", "http://rulz.example", f"https://{tab.address}", f"http://{LOOPBACK}"):
        assert (await tab.post("/enter", body, Origin=origin)).status == 403
    assert (await tab.get("/link.js", Origin="http://rulz.example")).status == 403
    assert not any(name.startswith("Access-Control") for each in tab.heard for name in each.headers)
    assert "token" in (await tab.post("/enter", body)).json


async def test_a_malformed_body_is_refused_with_its_cause():
    tab = await new_tab()
    deep = b'{"value":' + b"[" * 20 + b"]" * 20 + b"}"
    bodies = [b"", b"{", b"[]", b"\xff", b"[" * MAX_BODY, deep, b'{"a":NaN}', b'{"a":1e999}']
    for body in [*bodies, b'{"a":%s}' % (b"9" * 5000), "{}".encode("utf-16")]:
        response = await tab.send(tab.message("POST", "/enter", body))
        assert (response.status, response.body[:23]) == (400, b"a body is a JSON object")
    for value in (1, None, [], "9" * 201):
        assert (await tab.post("/enter", {"code": value})).body == b"code is of the wrong type, or too long"
    assert not await tab.enter(code="\ud800", invitation="\ud800é", token="é", language="../\ud800")
    assert (await tab.post("/other", {})).status == 404
    assert (await tab.send(tab.message("PUT", "/tap"))).status == 501


async def test_a_body_that_is_too_large_is_refused_before_it_comes():
    tab = await new_tab()
    assert (await tab.send(tab.message("POST", "/tap", Content_Length=MAX_BODY + 1))).status == 413
    chunked = tab.message("POST", "/tap", Content_Length=None, Transfer_Encoding="chunked")
    assert (await tab.send(chunked)).status == 411
    packed = gzip.compress(b" " * 10**6 + b"{}")
    assert (await tab.send(tab.message("POST", "/enter", packed, Content_Encoding="gzip"))).status == 400


async def test_headers_have_limits_too():
    tab = await new_tab()
    assert (await tab.get("/", Cookie="x" * 9000)).status == 400
    assert (await tab.get("/" + "x" * 9000)).status == 400
    assert (await tab.get("/", **{f"X{at}": "x" for at in range(60)})).status == 400


async def test_slow_headers_and_a_slow_body_are_hung_up_on():
    table, phones = await open_phones()
    tab, patience = Tab(phones), table.server.timing.hello
    message = tab.message("POST", "/enter", b" " * 99)
    for first, answer in ((1, b""), (len(message) - 99, b"HTTP/1.1 408")):
        connection, began = await Connection.to(tab.address), now()
        rest = asyncio.create_task(connection.rest())
        connection.writer.write(message[:first])
        for byte in message[first:]:
            if (await asyncio.wait([rest], timeout=0.9))[0]:
                break
            connection.writer.write(bytes([byte]))
        assert (await rest)[:12] == answer
        assert patience <= round(now() - began, 2) <= patience + 1


async def test_a_browser_that_reads_nothing_is_hung_up_on():
    _, phones = await open_phones()
    tab = Tab(phones)
    connection = await Connection.to(tab.address)
    connection.writer.write(tab.message("GET", "/fonts/Nunito-Bold.ttf") * 300)
    await asyncio.sleep(connections.REQUEST_SECONDS - 1)
    assert phones._site.connections.open
    await asyncio.sleep(2)
    assert not phones._site.connections.open


async def test_idle_connections_push_out_their_own_and_no_poll():
    player = (await (await new_tab()).scan()).follow()
    await settle()
    idlers = [await Connection.to(player.address) for _ in range(connections.MAX_AT_ONE_ADDRESS + 9)]
    await settle()
    assert [idler.is_open for idler in idlers] == [False] * 10 + [True] * (len(idlers) - 10)
    assert not player._following.done()
    assert (await player.get("/")).status == 200


async def test_mangled_requests_harm_nothing():
    tab, rng = await (await new_tab()).scan(), Random(1)
    tap = {"token": tab.token, **tab.seen, "page": "p", "number": 1, "name": "language", "value": "fr"}
    upgrade = tab.message("GET", "/", Connection="upgrade", Upgrade="websocket")
    whole = [tab.message("POST", "/tap", json.dumps(tap).encode()), tab.message("GET", "/link.js"), upgrade]
    odd = [b"\x16\x03\x01\x02\x00", tab.message("CONNECT", tab.address), tab.message("OPTIONS", "*")]
    odd += [tab.message("GET", target) for target in ("http://[/", f"http://{LOOPBACK}:99999/", "//")]
    for _ in range(150):
        message = bytearray(rng.choice(whole))
        at = rng.randrange(len(message))
        message[at : at + rng.randrange(3)] = rng.randbytes(rng.randrange(3))
        odd.append(message)
    for message in odd:
        connection = await Connection.to(tab.address)
        connection.writer.write(message)
        await settle()
        connection.close()
    assert (await tab.get("/")).status == 200


async def test_a_fault_of_ours_is_reported_and_the_phone_learns_nothing_of_it(monkeypatch):
    tab, errors = await (await new_tab()).scan(), []
    asyncio.get_running_loop().set_exception_handler(lambda _, context: errors.append(context["exception"]))
    monkeypatch.setattr(Session, "tap", lambda *_: 1 / 0)
    response = await tab.tap("any")
    assert (response.status, response.body) == (500, b"")
    assert [type(error) for error in errors] == [ZeroDivisionError]


@pytest.fixture(params=[SkippingLoop, ProactorLoop])
def _each_loop(request, monkeypatch):
    def no_discovery(*_, **__):
        raise OSError

    monkeypatch.setattr(network, "SkippingLoop", request.param)
    monkeypatch.setattr(multicast, "AsyncZeroconf", no_discovery)


@pytest.mark.usefixtures("_each_loop")
async def test_browsers_that_hang_up_early_lock_nobody_out():
    tab = await new_tab()
    for sent in (b"", b"GET", tab.message("GET", "/"), tab.message("POST", "/tap", Content_Length=9)):
        for wait in (0, 0.1):
            with socket.create_connection((LOOPBACK, int(tab.address.split(":")[1]))) as caller:
                caller.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
                caller.sendall(sent)
                await asyncio.sleep(wait)
    assert (await tab.scan()).screen
