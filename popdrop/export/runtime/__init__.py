"""The Python that runs in the browser: Pyodide and the engine's libraries, pinned and cached."""

from popdrop.export.runtime.fetching import Runtime, fetch_runtime

__all__ = ["Runtime", "fetch_runtime"]
