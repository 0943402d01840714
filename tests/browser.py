"""A real Chromium as a phone, and a plain web server on loopback."""

import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image
from playwright.sync_api import sync_playwright

from engine.units import Point
from engine.viewport import Viewport

PATIENCE = 120_000  # milliseconds, for a machine that is busy with other tests
SPIES = (Path(__file__).parent / "spies.js").read_text("utf-8")
AS_WITH_A_GRAPHICS_CARD = """
const extension = WebGL2RenderingContext.prototype.getExtension;
WebGL2RenderingContext.prototype.getExtension = function (name) {
  return name === "WEBGL_debug_renderer_info" ? null : extension.call(this, name);
};
"""
"""Hides that it draws in software, so that frames are made as on a phone."""
FLAGS = [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--autoplay-policy=document-user-activation-required",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        self.server.asked.append(self.path)


@contextmanager
def hosted(folder):
    """A server that knows nothing of Popdrop. Its `url` ends in a slash."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder)) as server:
        server.asked = []
        server.url = f"http://127.0.0.1:{server.server_port}/"
        server.handle_error = lambda *_: None  # A tab that closes hangs up.
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        try:
            yield browser
        finally:
            browser.close()


def phone(browser, width=360, height=640, density=1, *, script="", **options):
    """A profile of its own, with a touch screen. The script runs before each page."""
    options = {"has_touch": True, "is_mobile": True} | options
    size = {"width": width, "height": height}
    context = browser.new_context(viewport=size, device_scale_factor=density, **options)
    context.set_default_timeout(PATIENCE)
    context.add_init_script(SPIES + script)
    return context


class Tab:
    """A page. Places are in canvas units."""

    def __init__(self, context, url=None):
        self.page = context.new_page()
        self.game = self.page.main_frame
        self.devtools = context.new_cdp_session(self.page)
        self.complaints, self.asked = [], []
        self.page.on("pageerror", lambda error: self.complaints.append(str(error)))
        self.page.on("console", self._hear)
        self.page.on("request", lambda request: self.asked.append(request.url))
        if url:
            self.open(url)

    def open(self, url):
        self.page.goto(url)
        self.ready()

    def reload(self):
        self.page.reload()
        self.ready()

    def ready(self):
        self.js("popdrop.ready")

    def js(self, source, argument=None):
        return self.game.evaluate(source, argument)

    def python(self, source):
        """Runs Python in the page, where `app` is the application. JSON carries the last line's value."""
        *before, last = source.strip().splitlines()
        code = "\n".join(("import json; app = loop.app", *before, f"json.dumps({last})"))
        self.js("popdrop.pyodide.globals.set('loop', popdrop.page.loop)")
        return self.js("code => JSON.parse(popdrop.pyodide.runPython(code))", code)

    def state(self):
        return self.js("popdrop.state()")

    def until(self, condition):
        self.game.wait_for_function(condition, polling=50)

    def frames(self, count=2):
        for _ in range(count):
            self.js("new Promise(done => requestAnimationFrame(() => setTimeout(done, 12)))")

    def play_on(self, seconds):
        self.until(f"popdrop.state().ticks >= {self.state()['ticks'] + 60 * seconds}")

    def pages(self):
        self.frames()
        return self.python(
            "__import__('systems.ui.layout').ui.layout.open_dialogs(app.menus.world)"
        )

    def notices(self):
        self.frames()
        return " ".join(self.python("app.menus.world.variables.values['notices']"))

    def fingers(self, kind, *points):
        """A real touch event, with all the fingers that are down."""
        touches = [
            dict(zip("xy", self._pixel(at), strict=True), id=n) for n, at in enumerate(points)
        ]
        self.devtools.send(
            "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches}
        )
        self.frames(1)

    def tap(self, x, y):
        self.fingers("Start", (x, y))
        self.fingers("End")

    def drag(self, start, end):
        self.fingers("Start", start)
        for share in (0.5, 1):
            self.fingers("Move", Point(*start).moved(Point(*end).minus(start), share))
        self.fingers("End")

    def click(self, *names):
        for name in names:
            self.frames()
            self.tap(
                *self.python(f"""
from systems.ui.layout import reachable
app.settle()
next(p.rect.centre for p in reachable(app.front.world, app.front.scroll) if p.name == {name!r})""")
            )

    def picture(self):
        return np.asarray(Image.open(BytesIO(self.page.screenshot())).convert("RGB"))

    def message(self):
        """What the page says in place of the game."""
        (message := self.game.locator("#message")).wait_for(state="visible")
        return message.inner_text()

    def _pixel(self, at):
        size = self.js("[innerWidth, innerHeight]")
        return Viewport(*size, self.python("loop.presenter.window.viewport.margin")).to_pixels(
            Point(*at)
        )

    def _hear(self, message):
        if message.type in ("error", "warning") and "GPU stall" not in message.text:
            self.complaints.append(message.text)
