"""What an export has worked out in advance, found by the recipe that it was made from."""

from functools import cache
from hashlib import sha256
from pathlib import Path

from engine.storage.folders import bundled


def baked_name(recipe: str, suffix: str) -> str:
    """The name of the file that holds a recipe's result."""
    return sha256(recipe.encode(errors="surrogatepass")).hexdigest()[:20] + suffix


def baked(recipe: str, suffix: str) -> Path | None:
    """That file, if this is an export and has it."""
    file = bundled("baked") / baked_name(recipe, suffix) if _is_export() else None
    return file if file and file.is_file() else None


@cache
def _is_export() -> bool:
    return bundled("baked").is_dir()
