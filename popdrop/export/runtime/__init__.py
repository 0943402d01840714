"""The Python that runs in the browser: Pyodide and the engine's libraries, pinned and cached."""

from popdrop.export.runtime.bytecode import compile_modules
from popdrop.export.runtime.fetching import Runtime, fetch_runtime
from popdrop.export.runtime.shipping import library_files, package_files

__all__ = ["Runtime", "compile_modules", "fetch_runtime", "library_files", "package_files"]
