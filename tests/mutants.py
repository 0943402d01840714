"""Seeded changes to a shipped game, such as its author might make from one version to the next."""

import re
import shutil

import yaml
from yaml import MappingNode, ScalarNode

from engine.storage.folders import bundled

TEXT = "tag:yaml.org,2002:str"
NAMING = ("prefabs", "tiers", "entities", "variables", "events", "widgets", "rows", "levels")
PLAYED = (*NAMING, "systems", "rules", "chains", "tables", "place", "legend")


def copy_game(game_id, folder):
    """A copy that has its bases as files of its own, so that those change with it."""
    shutil.copytree(bundled("games") / game_id, folder, ignore=shutil.ignore_patterns("tests"))
    text = (folder / "game.yaml").read_text("utf-8")
    bases = dict.fromkeys(name for base in _bases(text) for name in _lineage(base))
    for name in bases:
        base = (bundled("data") / "base" / f"{name}.yaml").read_text("utf-8")
        (folder / f"base_{name}.yaml").write_text(_with_includes(base, []), "utf-8")
    own = yaml.load(text, yaml.BaseLoader)["include"]
    files = [*(f"base_{name}.yaml" for name in bases), *own]
    text = _with_includes(text, files) + "extends: [ui/theme, audio/instruments, audio/interface]\n"
    (folder / "game.yaml").write_text(text, "utf-8")
    return folder


def _bases(text):
    return re.findall(r"base/(\w+)", "".join(re.findall(r"^extends:.*", text, re.MULTILINE)))


def _lineage(name):
    text = (bundled("data") / "base" / f"{name}.yaml").read_text("utf-8")
    return [*(older for base in _bases(text) for older in _lineage(base)), name]


def _with_includes(text, files):
    text = re.sub(r"^(extends|include):.*\n(  - .*\n)*", "", text, flags=re.MULTILINE)
    return f"{text}\ninclude: [{', '.join(files)}]\n"


def mutate(folder, dice):
    """Changes a copied game, which may break it. Returns what it did, in words."""
    files = [file for file in sorted(folder.rglob("*.yaml")) if file.stem != "audio"]
    trees = {file: yaml.compose(file.read_text("utf-8"), yaml.CBaseLoader) for file in files}
    entries = [entry for tree in trees.values() for entry in _entries(tree, ())]
    change = dice.choice([_rename, _rename, _remove, _remove, _retune, _equip, _redeclare, _remap, _reorder])  # fmt: skip
    told = change([entry for entry in entries if entry[0][0] in (*PLAYED, "map")], dice)
    for file, tree in trees.items():
        file.write_text(yaml.serialize(tree, Dumper=yaml.CBaseDumper, width=10_000), "utf-8")
    if change is _rename:
        for file in folder.rglob("*.yaml"):
            pattern = rf"(?<![\w/]){told}(?![\w/]|\.svg)"
            file.write_text(re.sub(pattern, f"{told}_2", file.read_text("utf-8")), "utf-8")
    return f"{change.__name__[1:]} {told}"


def _entries(node, path):
    """Each as its path, its map, and its key and value there."""
    for pair in node.value if isinstance(node, MappingNode) else ():
        yield (inner := (*path, pair[0].value)), node, pair
        yield from _entries(pair[1], inner)


def _one(entries, dice):
    """Each section is as likely as another, however long."""
    section = dice.choice(sorted({path[0] for path, _, _ in entries}))
    return dice.choice([entry for entry in entries if entry[0][0] == section])


def _set(node, key, value):
    kept = [pair for pair in node.value if pair[0].value != key]
    node.value = [*kept, (ScalarNode(TEXT, key), yaml.compose(value, yaml.BaseLoader))]


def _rename(entries, dice):
    return _one([e for e in entries if e[0][1:] and e[0][-2] in NAMING], dice)[0][-1]


def _remove(entries, dice):
    path, holder, pair = _one([e for e in entries if 1 < len(e[0]) < 5], dice)
    holder.value.remove(pair)
    return ".".join(path)


def _retune(entries, dice):
    numbers = [e for e in entries if str(e[2][1].value).isdigit() and e[0][0] != "widgets"]
    path, _, (_, node) = _one(numbers, dice)
    node.value = str(int(node.value) * dice.choice([1, 4]) // 2 + 1)
    return f"{'.'.join(path)} to {node.value}"


def _maps_under(entries, *keys):
    return [e for e in entries if e[0][1:] and e[0][-2] in keys and isinstance(e[2][1], MappingNode)]  # fmt: skip


def _equip(entries, dice):
    path, _, (_, node) = dice.choice(_maps_under(entries, "prefabs", "tiers"))
    has_grid = any(entry[0][-1] == "grid" for entry in entries)
    _set(node, component := dice.choice(["body", "piece", "rest", *["blocker", "cover"] * has_grid]), "{}")  # fmt: skip
    return f"{'.'.join(path)} with {component}"


def _redeclare(entries, dice):
    path, _, (_, node) = dice.choice(_maps_under(entries, "variables"))
    key, value = dice.choice([("scope", "level"), ("scope", "run"), ("scope", "profile"), ("max", "2"), ("min", "3"), ("type", "set"), ("type", "list")])  # fmt: skip
    _set(node, key, value)
    return f"{'.'.join(path)} with {key} {value}"


def _remap(entries, dice):
    how = dice.choice(["shorter", "narrower", "wider", "taller", "holed"])
    for node in (pair[1] for path, _, pair in entries if path[-1] == "map"):
        rows = [line.split() for line in node.value.splitlines()]
        rows = {
            "shorter": rows[: len(rows) // 2 + 1],
            "narrower": [row[:-2] for row in rows],
            "wider": [[*row, row[-1]] for row in rows],
            "taller": rows[:2] + rows,
            "holed": [[*row[:-1], "-"] for row in rows],
        }[how]
        node.value = "".join(" ".join(row) + "\n" for row in rows)
    return how


def _reorder(entries, dice):
    lists = [e for e in entries if e[0][-1] in ("levels", "tiers", "rows", "entities")]
    path, _, (_, node) = dice.choice([e for e in lists if isinstance(e[2][1], MappingNode)])
    dice.shuffle(node.value)
    return ".".join(path)
