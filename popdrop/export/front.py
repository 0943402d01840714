"""What a browser meets first: the page, its manifest and its service worker."""

import html
import json
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from string import Template
from typing import Any, NamedTuple

import engine
from engine.units import Color
from popdrop.export.art import portable_picture

WEB = Path(engine.__file__).parent / "platform" / "web"
PAGE, MANIFEST, WORKER, LICENCES = "index.html", "manifest.webmanifest", "sw.js", "licences.txt"


class Front(NamedTuple):
    """How an export presents itself. Its text is a game's, and must stay text."""

    title: str
    blurb: str
    color: Color
    logo: Path | None
    icons: dict[int, str]
    """Their addresses, by size."""

    def page(self, main: str, site: dict[str, Any]) -> bytes:
        """`index.html`."""
        title = html.escape(self.title)
        facts = {
            "title": title,
            "blurb": html.escape(self.blurb),
            "color": self._css_color,
            "icon": self.icons[min(self.icons)],
            "logo": f'<img alt="{title}" src="{_inline(self.logo)}">'
            if self.logo
            else f"<h1>{title}</h1>",
            "main": main,
            "site": json.dumps(site).replace("<", r"\u003c"),
        }
        template = Template((WEB / "page" / PAGE).read_text("utf-8"))
        return template.substitute(facts).encode(errors="replace")

    def manifest(self) -> bytes:
        """What lets it be installed."""
        icons = [
            {"src": url, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for size, url in self.icons.items()
            for purpose in ("any", "maskable")
        ]
        manifest = {
            "name": self.title,
            "short_name": self.title,
            "description": self.blurb,
            "start_url": ".",
            "scope": ".",
            "display": "standalone",
            "orientation": "portrait",
            "background_color": self._css_color,
            "theme_color": self._css_color,
            "icons": icons,
        }
        return json.dumps(manifest, indent=2).encode()

    @property
    def _css_color(self) -> str:
        return "#" + bytes(round(255 * min(1, max(0, channel))) for channel in self.color[:3]).hex()


def service_worker(lasting: list[str], changing: Mapping[str, bytes]) -> bytes:
    """`sw.js`, for files that are named by their content, and for the others."""
    version = sha256(b"".join(changing.values())).hexdigest()[:12]
    site = json.dumps({"version": version, "lasting": sorted(lasting), "changing": list(changing)})
    return f"const SITE = {site};\n".encode() + (WEB / "worker" / WORKER).read_bytes()


def licences_page(licences: Mapping[str, str], what: str = "site") -> bytes:
    """`licences.txt`."""
    sections = (f"{name}\n{'=' * len(name)}\n\n{text.strip()}\n" for name, text in licences.items())
    opening = f"This {what} is made with Popdrop, and bundles the following.\n"
    return "\n\n".join((opening, *sections)).encode()


def _inline(picture: Path) -> str:
    content = portable_picture(picture)
    kind = "svg+xml" if content.startswith(b"<") else "webp"
    return f"data:image/{kind};base64,{b64encode(content).decode()}"
