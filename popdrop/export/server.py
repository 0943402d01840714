"""A server to try an export on. It gives out the files of one folder, and nothing else."""

import contextlib
import errno
import gzip
import ipaddress
import re
import socketserver
import sys
from collections.abc import Callable, Collection
from functools import lru_cache
from hashlib import sha256
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from io import StringIO
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

import ifaddr
import segno

from engine.faults import FaultError, shown

# Our own table: `mimetypes` asks the Windows registry, which may call a script plain text.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".ico": "image/x-icon",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".md": "text/plain; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".mp3": "audio/mpeg",
    ".ogg": "audio/ogg",
    ".otf": "font/otf",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".wav": "audio/wav",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}
# A zip is not among them, since one may be stored without compression.
_COMPRESSED_ALREADY = {".bin", ".gz", ".jpeg", ".jpg", ".mp3", ".ogg", ".png", ".webp", ".woff2"}
_LOOPBACK = "127.0.0.1"
_LOOPBACK_HOST = re.compile(r"(127\.0\.0\.1|([\w-]+\.)*localhost)(:\d+)?", re.IGNORECASE)
# A hidden name, a way up, or what Windows takes for a folder, a drive or a stream.
_REFUSED_NAME = re.compile(r"^\.|[\\:\x00]")
_VIRTUAL_ADAPTER = re.compile(
    r"^(docker|br-|bridge|veth|virbr|u?tun|tap|wg|tailscale|zt)|virtual|vmnet|vbox|vpn",
    re.IGNORECASE,
)


class ExportServer(socketserver.ThreadingTCPServer):
    """Listens at once, on loopback unless `lan`. Port 0 picks a free one.

    With `listed`, it gives out only the files that this names at the time.

    Use it in a `with`, and call `serve_forever()`. It is not an `HTTPServer`, because that looks
    up the machine's name, which can take many seconds.

    Raises:
        FaultError: The folder is no site, or the port cannot be had.
    """

    daemon_threads = True
    request_queue_size = 64
    allow_reuse_address = sys.platform != "win32"  # There it would share a port that is in use.

    def __init__(
        self,
        folder: Path,
        *,
        port: int = 0,
        lan: bool = False,
        listed: Callable[[], Collection[str]] | None = None,
    ) -> None:
        if not (folder / "index.html").is_file():
            raise FaultError.at(None, f"`{shown(folder)}` is no export: it has no `index.html`.")
        self.folder = folder.resolve()
        self.lan, self.listed = lan, listed
        try:
            super().__init__(("" if lan else _LOOPBACK, port), _Handler)
        except OverflowError as error:
            raise FaultError.at(None, f"A port is from 0 to 65535, not {port}.") from error
        except OSError as error:
            in_use = error.errno == errno.EADDRINUSE
            cause = "is in use" if in_use else f"cannot be opened: {error.strerror}"
            raise FaultError.at(
                None, f"Port {port} {cause}. Choose another, or 0 for any."
            ) from error
        self.port: int = self.server_address[1]

    @property
    def url(self) -> str:
        """The address for a browser on this machine."""
        return f"http://{_LOOPBACK}:{self.port}/"

    @property
    def lan_urls(self) -> list[str]:
        """The addresses for a phone, the likeliest first. Empty without `lan` or a network."""
        return [f"http://{host}:{self.port}/" for host in lan_addresses()] if self.lan else []

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser that hangs up in the middle of a file is no error."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, a home network's first. Nothing is sent to find them."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = bool(_VIRTUAL_ADAPTER.search(adapter.nice_name))
        for address in (ipaddress.IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                at_home = str(address).startswith("192.168.")
                found.append((virtual, not address.is_private, not at_home, str(address)))
    return [address for *_, address in sorted(found)]


def qr_code(url: str) -> str:
    """Lines for a terminal, in white on black whatever its theme. They hold ANSI colours."""
    text = StringIO()
    segno.make_qr(url).terminal(text, compact=True)
    return "\n".join(f"\x1b[97;40m{line}\x1b[0m" for line in text.getvalue().splitlines())


class _Handler(BaseHTTPRequestHandler):
    server: ExportServer
    protocol_version = "HTTP/1.1"
    timeout = 60  # Seconds that an idle connection keeps its thread.
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        # A site can point a name of its own at loopback, and would then read ours as its own.
        if not self.server.lan and not _LOOPBACK_HOST.fullmatch(self.headers.get("Host", "")):
            self.send_error(HTTPStatus.FORBIDDEN, explain=f"Open {self.server.url}")
            return
        asked, mark, query = self.path.partition("?")
        names = [name for name in unquote(asked).split("/") if name]
        if asked.endswith("/"):
            names.append("index.html")
        if self.server.listed and "/".join(names) not in self.server.listed():
            self.send_error(HTTPStatus.NOT_FOUND)
        elif file := _file_in(self.server.folder, names):
            self._send_file(file)
        elif _file_in(self.server.folder, [*names, "index.html"]):
            folder = "".join(f"/{quote(name)}" for name in names)
            self._send(HTTPStatus.FOUND, {"Location": f"{folder}/{mark}{query}"})
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, format: str, *args: Any) -> None:
        """Says nothing, so that the address and its QR code stay in sight."""

    def _send_file(self, file: Path) -> None:
        kind = file.suffix.lower()
        zipped = kind not in _COMPRESSED_ALREADY and _takes_gzip(self.headers["Accept-Encoding"])
        try:
            content = file.read_bytes()
        except OSError:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        # By content, since an export may give its files fixed times.
        tag = f'"{sha256(content).hexdigest()[:32]}{"-gzip" if zipped else ""}"'
        headers = {"Cache-Control": "no-cache", "ETag": tag, "Vary": "Accept-Encoding"}
        if tag in self.headers.get("If-None-Match", ""):
            self._send(HTTPStatus.NOT_MODIFIED, headers)
            return
        headers["Content-Type"] = _TYPES.get(kind, "application/octet-stream")
        headers["X-Content-Type-Options"] = "nosniff"
        if zipped:
            headers["Content-Encoding"] = "gzip"
        self._send(HTTPStatus.OK, headers, _gzipped(content) if zipped else content)

    def _send(self, status: HTTPStatus, headers: dict[str, str], body: bytes = b"") -> None:
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        if status != HTTPStatus.NOT_MODIFIED:
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)


def _file_in(folder: Path, names: list[str]) -> Path | None:
    """The names are judged again once links are followed."""
    if any(map(_REFUSED_NAME.search, names)):
        return None
    with contextlib.suppress(OSError, ValueError, RuntimeError):  # Outside, or a loop of links.
        file = folder.joinpath(*names).resolve()
        if not any(map(_REFUSED_NAME.search, file.relative_to(folder).parts)) and file.is_file():
            return file
    return None


def _takes_gzip(accepted: str | None) -> bool:
    codings = (accepted or "").lower().replace(" ", "").split(",")
    return any(re.fullmatch(r"gzip(;q=(?!0\.?0*$).*)?", coding) for coding in codings)


@lru_cache(maxsize=32)
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6, mtime=0)
