"""The server of `popdrop serve`, on loopback."""

import gzip
import re
import socketserver
import threading
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import ifaddr
import pytest
import segno

from engine.faults import FaultError
from popdrop.export.server import ExportServer, lan_addresses, qr_code


@pytest.fixture
def site(tmp_path):
    folder = tmp_path / "site"
    for name in ("index.html", "sub/index.html", "bare/a.js", "é 1.png", ".mark", ".git/config", "../secret", "../site2/secret"):  # fmt: skip
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(name * 50, "utf-8")
    return folder


@pytest.fixture
def start(site):
    with ExitStack() as exits:

        def started(**options):
            server = exits.enter_context(ExportServer(site, **options))
            threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
            exits.callback(server.shutdown)
            return server

        yield started


@pytest.fixture
def server(start):
    return start()


def ask(server, path, headers=None, method="GET"):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=30)) as connection:
        connection.request(method, path, headers=headers or {})
        answer = connection.getresponse()
        answer.body = answer.read()
        return answer


def adapters(monkeypatch, **addresses):
    listed = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)


def test_it_listens_on_loopback_at_a_free_port(server):
    assert server.server_address == ("127.0.0.1", server.port)
    assert server.url == f"http://127.0.0.1:{server.port}/"
    assert server.lan_urls == []


@pytest.mark.parametrize(
    ("path", "file"),
    [("/", "index.html"), ("/?game=a", "index.html"), ("/sub/", "sub/index.html"), ("/%C3%A9%201.png", "é 1.png")],
)  # fmt: skip
def test_it_serves_the_files(server, site, path, file):
    assert ask(server, path).body == (site / file).read_bytes()


def test_a_folder_gets_its_slash_so_that_relative_links_work(server):
    assert ask(server, "/sub?a=1").headers["Location"] == "/sub/?a=1"


@pytest.mark.parametrize(
    "path",
    ["/../secret", "/%2e%2e/secret", "/sub/..%2f..%2fsecret", "/..%5csecret", "/../site2/secret", "/bare", "/bare/",
     "/.mark", "/%2emark", "/.git/config", "/index.html%00", "/index.html::$DATA", "/missing", "/%ff", "/" + "a" * 5000],
    ids=lambda path: path[:30],
)  # fmt: skip
def test_it_serves_nothing_else(server, path):
    assert ask(server, path).status == 404


@pytest.mark.parametrize(
    ("target", "path", "status"),
    [("../secret", "/link", 404), ("../site2", "/link/secret", 404), (".mark", "/link", 404), ("link", "/link", 404), ("index.html", "/link", 200)],
)  # fmt: skip
def test_a_link_is_followed_only_to_what_is_served_anyway(server, site, target, path, status):
    (site / "link").symlink_to(target)
    assert ask(server, path).status == status


@pytest.mark.parametrize(
    ("host", "status"),
    [("localhost:8000", 200), ("game.localhost", 200), ("other.invalid", 403), ("localhost.other.invalid", 403), ("127.0.0.1.other.invalid:80", 403), ("", 403)],
)  # fmt: skip
def test_loopback_refuses_foreign_hosts(server, host, status):
    assert ask(server, "/", {"Host": host}).status == status


@pytest.mark.parametrize(
    ("name", "kind"),
    [("a.wasm", "application/wasm"), ("a.mjs", "text/javascript"), ("a.JS", "text/javascript"), ("a.webmanifest", "application/manifest+json"), ("a.pyc", "application/octet-stream")],
)  # fmt: skip
def test_types_are_those_that_browsers_insist_on(server, site, name, kind):
    (site / name).touch()
    assert ask(server, f"/{name}").headers.get_content_type() == kind


def test_a_browser_revalidates_and_gets_only_what_changed(server, site):
    first = ask(server, "/")
    assert first.headers["Cache-Control"] == "no-cache"
    known = {"If-None-Match": first.headers["ETag"]}
    assert ask(server, "/", known).status == 304
    (site / "index.html").write_text("newer")
    assert ask(server, "/", known).body == b"newer"


@pytest.mark.parametrize(
    ("accepted", "zipped"),
    [("gzip, deflate, br", True), ("br, GZIP;q=0.5", True), ("gzip;q=0", False), ("gzip; q=0.0", False), ("br", False)],
)  # fmt: skip
def test_gzip_goes_to_those_who_take_it(server, site, accepted, zipped):
    answer = ask(server, "/", {"Accept-Encoding": accepted})
    assert answer.headers["Content-Encoding"] == ("gzip" if zipped else None)
    body = gzip.decompress(answer.body) if zipped else answer.body
    assert body == (site / "index.html").read_bytes()


def test_head_gives_the_length_and_other_methods_are_refused(server):
    assert ask(server, "/", method="HEAD").headers["Content-Length"] == "500"
    assert ask(server, "/index.html", method="PUT").status == 501


def test_a_port_that_cannot_be_had_is_a_fault(server, site):
    with pytest.raises(FaultError, match=f"Port {server.port} is in use"):
        ExportServer(site, port=server.port)
    with pytest.raises(FaultError, match="from 0 to 65535"):
        ExportServer(site, port=70000)


def test_a_folder_without_a_page_is_a_fault(site):
    with pytest.raises(FaultError, match="is no export"):
        ExportServer(site / "bare")


def test_lan_asks_for_every_interface_and_answers_to_any_name(start, monkeypatch):
    asked, bind = [], socketserver.TCPServer.server_bind

    def bind_to_loopback(server):
        asked.append(server.server_address)
        server.server_address = ("127.0.0.1", 0)
        bind(server)

    monkeypatch.setattr(socketserver.TCPServer, "server_bind", bind_to_loopback)
    adapters(monkeypatch, wlan0="192.168.1.7")
    server = start(lan=True)
    assert asked == [("", 0)]
    assert server.lan_urls == [f"http://192.168.1.7:{server.port}/"]
    assert ask(server, "/", {"Host": "laptop.local"}).status == 200


def test_the_home_network_comes_before_virtual_ones(monkeypatch):
    adapters(monkeypatch, lo="127.0.0.1", vmnet8="192.168.0.1", eth1="169.254.0.9", eth0="10.0.0.2", wlan0="192.168.1.7", six=("::1", 0, 0))  # fmt: skip
    assert lan_addresses() == ["192.168.1.7", "10.0.0.2", "192.168.0.1"]


def test_the_qr_code_is_dark_on_light_in_any_terminal():
    url = "http://192.168.1.7:8000/"
    lines = [
        re.fullmatch(r"\x1b\[97;40m(.*)\x1b\[0m", line)[1] for line in qr_code(url).split("\n")
    ]
    dark = [[mark not in lit for mark in line] for line in lines for lit in ("█▀", "█▄")]
    wanted = [list(map(bool, row)) for row in segno.make_qr(url).matrix_iter()]
    assert dark[: len(wanted)] == wanted
