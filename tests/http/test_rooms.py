import re
from base64 import b64encode
from hashlib import sha256
from ipaddress import ip_network

import pytest

from sealed_majority.server.http.network import Network, is_loopback


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ('{"rounds": 0}', "rounds"),
        ('{"rounds": 1001}', "rounds"),
        ('{"rounds": "48"}', "rounds"),
        ('{"experts": 1}', "experts"),
        ('{"beta": "3/2"}', "beta"),
        ('{"beta": "1e-999999999"}', "beta"),
        ('{"learner": "oracle"}', "learner"),
        ('{"seconds": -1}', "seconds"),
        ('{"act": ["dice"]}', "act"),
        ('{"roundz": 4}', "roundz"),
        ('{"max_seats": 0}', "max_seats"),
        ("[]", "object"),
        ("{", "truncated"),
        ('{"x": ' + "[" * 20_000 + "]" * 20_000 + "}", "nested"),
    ],
    ids=lambda value: value[:24],
)
def test_impossible_settings_are_named_and_make_no_room(server, body, named):
    rooms = server.get("/api/rooms", token=server.teacher_key).json()
    answer = server.request("POST", "/api/rooms", token=server.teacher_key, content=body)
    assert answer.status_code == 400 and named in answer.json()["message"]
    assert len(server.get("/api/rooms", token=server.teacher_key).json()["rooms"]) == len(rooms["rooms"])


def test_a_body_past_the_limit_is_refused_with_or_without_a_length(server):
    for content in (b" " * 70_000, iter([b" " * 70_000])):
        assert server.request("POST", "/api/rooms", token=server.teacher_key, content=content).status_code == 413


def test_scripts_are_served_as_javascript_whatever_the_system_says(start_altered_server):
    server = start_altered_server("import mimetypes; mimetypes.add_type('text/plain', '.js')")
    script = server.get("/static/shared/api.js")
    assert script.headers["content-type"].startswith("text/javascript")
    assert server.get("/static/shared/api.js", headers={"If-None-Match": script.headers["etag"]}).status_code == 304


@pytest.mark.parametrize("name", ["__init__.py", "%2e%2e/docs/x.txt", "pages/..%2f..%2fLICENSE.txt", "%00.js", "pages"])
def test_only_the_pages_own_files_are_served(server, name):
    assert server.get(f"/static/{name}").status_code == 404


def test_a_prefix_works_whether_or_not_the_proxy_strips_it(start_server):
    server = start_server("--public-url", "https://school.test/games/")
    room = server.create_room()
    assert server.get("/games/").text == server.get("/").text
    assert server.get(f"/games/api/rooms/{room['code']}", token=room["host_token"]).json()["addresses"] == [
        "https://school.test/games"
    ]


@pytest.mark.parametrize("host", ["localhost:8000", "127.0.0.5", "[::1]:8000", "0.0.0.0", "[broken"])
def test_a_qr_code_is_never_made_for_an_address_that_no_phone_can_reach(server, host):
    assert server.get("/api/qr.svg", params={"url": f"http://{host}/join/BCDFGH"}).status_code == 400
    assert b"<svg" in server.get("/api/qr.svg", params={"url": "http://classroom.test/join/BCDFGH"}).content


def network(host="0.0.0.0"):
    return Network(host, 8000, None, (ip_network("127.0.0.1"),))


def test_the_addresses_offered_to_phones_are_never_loopback():
    assert network("127.0.0.1").addresses() == []
    assert network("192.0.2.7").addresses() == ["http://192.0.2.7:8000"]
    assert not any(is_loopback(url.removeprefix("http://").split(":")[0]) for url in network().addresses())


@pytest.mark.parametrize(
    ("peer", "forwarded", "expected"),
    [
        ("127.0.0.1", "", ("127.0.0.1", False)),
        ("192.0.2.7", "", ("192.0.2.7", False)),
        ("192.0.2.9", "198.51.100.1", ("192.0.2.9", True)),
        ("127.0.0.1", "198.51.100.1, 192.0.2.9", ("192.0.2.9", True)),
        ("127.0.0.1", "2001:db8:0:1:a:b:c:d", ("2001:db8:0:1::/64", True)),
    ],
)
def test_a_forwarded_address_is_believed_only_from_a_trusted_proxy(peer, forwarded, expected):
    assert network().caller((peer, 50000), ("192.0.2.7", 8000), forwarded) == expected


def test_a_script_is_kept_for_good_under_its_version_and_served_under_no_other(server):
    page = server.get("/")
    assert page.headers["cache-control"] == "no-cache"
    addresses = re.findall(r'"(static/built/[^"]+)"', page.text)
    assert len(addresses) == 3
    for address in addresses:
        current, outdated = server.get(f"/{address}"), server.get(f"/{address}0")
        assert "immutable" in current.headers["cache-control"]
        assert outdated.headers["cache-control"] == "no-store" and outdated.text != current.text


def test_only_a_page_with_its_styles_inside_is_allowed_them_and_by_their_hash(server):
    for path in ("/", "/join/BCDFGH", "/no/such/page"):
        page = server.get(path, headers={"Accept": "text/html"})
        digest = b64encode(sha256(re.search(rb"(?s)<style>(.*)</style>", page.content)[1]).digest()).decode()
        assert page.headers["content-security-policy"].endswith(f"; style-src 'self' 'sha256-{digest}'")
    assert "style-src" not in server.get("/teach").headers["content-security-policy"]
