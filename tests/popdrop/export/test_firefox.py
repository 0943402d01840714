"""One game in Firefox, on a screen of its own. A page around it reports what it sees."""

import json
import shutil
import subprocess
from urllib.parse import unquote

import numpy as np
import pytest
from PIL import Image

from tests.desktop import eventually

WATCHER = """<body style="margin: 0"><iframe src="fox/?seed=1" style="border: 0; width: 540px; height: 960px"></iframe>
<script>setInterval(() => {
  const game = frames[0], state = game.popdrop?.state?.();
  const message = game.document.getElementById("message")?.textContent;
  fetch("report?" + encodeURIComponent(JSON.stringify({ message, ticks: state?.ticks, pieces: state?.pieces.length })));
}, 300);</script>"""
# All but loopback goes to a proxy on a closed port of loopback, so that it reaches nothing.
PREFERENCES = {
    "network.proxy.type": 1,
    **{f"network.proxy.{kind}": "127.0.0.1" for kind in ("http", "ssl")},
    **{f"network.proxy.{kind}_port": 1 for kind in ("http", "ssl")},
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "browser.aboutwelcome.enabled": False,
    "browser.preonboarding.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "webgl.force-enabled": True,
}


@pytest.mark.long
@pytest.mark.skipif(not shutil.which("firefox-esr"), reason="It needs Debian's firefox-esr.")
def test_a_game_plays_in_firefox_and_continues(export, sites, host, desktop, tmp_path):
    export("fox", "watermelon-drop")
    (sites / "watcher.html").write_text(WATCHER)
    (profile := tmp_path / "profile").mkdir()
    (profile / "user.js").write_text("".join(f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in PREFERENCES.items()))  # fmt: skip
    screen = desktop("800x1100")

    def report():
        reports = [path for path in host.asked if path.startswith("/report?")]
        last = json.loads(unquote(reports[-1].partition("?")[2])) if reports else {}
        assert not last.get("message")
        return last

    line = ["firefox-esr", "--profile", profile, "--kiosk", "--width", "800", "--height", "1100", f"{host.url}watcher.html"]  # fmt: skip
    with subprocess.Popen(line, env=screen.env | {"HOME": str(tmp_path)}) as firefox:
        try:
            eventually(lambda: host.asked)
            eventually(lambda: report().get("ticks", 0) > 30)
            screen.xdo("mousemove", 200, 500, "click", 1)
            eventually(lambda: report().get("pieces") == 1)
            dropped_at = report()["ticks"]
            eventually(lambda: report()["ticks"] > dropped_at + 90)
            Image.fromarray((pixels := screen.pixels()).astype(np.uint8)).save(
                tmp_path / "firefox.png"
            )
            assert len(np.unique(pixels[:900:9, :500:9] @ (1, 256, 65536))) > 300
            saved = report()["ticks"]
            (sites / "watcher.html").write_text(WATCHER.replace("?seed=1", ""))
            screen.xdo("key", "ctrl+shift+r")
            eventually(lambda: "/fox/" in host.asked)
            eventually(lambda: not report().get("ticks"))
            assert eventually(lambda: report().get("ticks")) >= saved
            assert report()["pieces"] == 1
        finally:
            firefox.terminate()
