"""Stand-ins for what the runtime is fetched from, and a way to run Python in Pyodide."""

import io
import json
import shutil
import subprocess
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from zipfile import ZipFile

from popdrop.export.runtime import library_files, package_files

_RUN = """
import { readFileSync } from "node:fs";
const [loader, folder, code] = process.argv.slice(1);
try {
  const { loadPyodide } = await import(loader);
  const pyodide = await loadPyodide({ indexURL: folder + "/", stdLibURL: process.cwd() + "/library.zip" });
  pyodide.unpackArchive(new Uint8Array(readFileSync("packages.zip")), "zip");
  console.log(pyodide.runPython(code));
} catch (error) {
  console.error(String(error));
  process.exit(1);
}
"""


def zipped(files):
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def in_pyodide(runtime, folder, code, files=None):
    """The JSON that the code ends with, given only the files that a site ships."""
    (folder / "library.zip").write_bytes(zipped(library_files(runtime)))
    (folder / "packages.zip").write_bytes(zipped(package_files(runtime) | (files or {})))
    loader = (runtime.pyodide / "pyodide.mjs").as_uri()
    line = [shutil.which("node"), "--input-type=module", "-e", _RUN, loader, runtime.pyodide, code]
    result = subprocess.run(line, cwd=folder, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


@contextmanager
def serving(folder):
    """The address of a folder on loopback."""

    class Quiet(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
