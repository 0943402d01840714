"""Every version and hash that the browser's runtime is made of."""

# ruff: noqa: E501 (a pin reads best on one line)

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Pin:
    """One file of one release of a Python package."""

    name: str
    version: str
    sha256: str


PYODIDE = "314.0.8"
PYTHON = "3.14"
PYTHON_RELEASE = "3.14.2"
PLATFORM = "pyemscripten_2026_0_wasm32"
MAGIC_NUMBER = b"\x2b\x0e\r\n"
"""How the runtime's bytecode starts."""
EMSCRIPTEN = "4.0.9"

PYODIDE_FILES = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}

# Nothing resolves dependencies: a wheel's own go here too.
# fmt: off
WHEELS = (
    Pin("numpy", "2.6.0rc1", "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8"),
    Pin("pydantic", "2.14.4", "653a2ad9f6d8858529c77c72717d0ea991d6c6837fe683246b2f4b2bbfc3fadc"),
    Pin("pydantic-core", "2.50.5", "b2910ec0fa5aeb9bef70156f2b79f4783978fdcfaa7b2f1b5d1814458d2e79a1"),
    Pin("annotated-types", "0.8.0", "f072f4d804ea359e4eaf198b1af7a8b0943881a87f31bb764f8bf219bb9419e0"),
    Pin("typing-extensions", "4.16.0", "481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8"),
    Pin("typing-inspection", "0.4.5", "bc210535442b39e1bf2805e0c7a17dfd6a4ace760c84c7f7d16245d23a6b1c39"),
    Pin("esper", "3.9", "5477d7bf27fe622baa2b9c2a0bf536c70336b2e8590105ef85200f1dbc67eea9"),
    Pin("pyrr", "0.10.3", "d8af23fb9bb29262405845e1c98f7339fbba5e49323b98528bd01160a75c65ac"),
    Pin("multipledispatch", "1.0.0", "0c53cd8b077546da4e48869f49b13164bebafd0c2a5afceb6bb6a316e7fb46e4"),
    Pin("font-fredoka-one", "0.0.4", "f177fdb46dcb7be565a68ece3a7b353a92cf038554a037f57b6303f6a5478ff8"),
)
# fmt: on

PYMUNK = Pin("pymunk", "7.4.0", "d8f36df8d680d67ec2662b011e575f6a9ee2c816432e98c069adaa2d714b2586")
CFFI_SOURCE = Pin(
    "cffi", "2.1.1", "dd31f52ea1086513bb9df30f8fcee9b8918323ae067a3d5b78bc826a000712be"
)
CFFI_IN_DISTRIBUTION = Pin(
    "cffi", "2.0.0", "9ae1a61096321cef7248e02293f42d000fa87b73a3e795705a2444290590459d"
)
"""As `pyodide-lock.json` names it."""
