"""An author's own names hide built-in ones, so that no new part can break a game."""

import pytest

from engine.definition.checker import Preference
from engine.definition.registry import Registry
from engine.events import Event
from engine.loading.editions import keywords_of
from engine.prefab import Component
from engine.storage.folders import game_folders
from tests.kit import answer, few_of, messages, process, run, start, with_plugins, write_game


def values_of(folder, seconds=0):
    world = start(folder).world
    run(world, seconds)
    return world.variables.values


@pytest.mark.parametrize("name", [name for name in Event.registry if name != "started"])
def test_an_own_event_hides_any_built_in_one(name, make_game):
    folder = make_game(f"""
        variables: {{n: 0}}
        events: {{{name}: [amount]}}
        rules:
          raise: {{when: started, do: [emit: {{event: {name}, with: {{amount: 3}}}}, end: won]}}
          hear: {{when: {name}, do: [add: {{n: event.amount}}]}}
    """)
    assert messages(folder) == []
    assert values_of(folder) == {"n": 3}


def test_a_hidden_event_still_reaches_systems_inherited_rules_and_its_long_name(make_game):
    folder = make_game("""
        extends: watermelon-drop
        variables: {own: 0, seen: 0}
        events: {merged: , grouped: }
        place: [{prefab: grape, at: [260, 700], to: [280, 700], count: 2}]
        rules:
          own: {when: [merged, grouped], do: [add: {own: 1}]}
          seen: {when: engine.merged, do: [set: {seen: event.tier}]}
    """)
    values = values_of(folder, 0.1)
    assert (values["own"], values["seen"]) == (0, 1)
    assert values["score"] > 0
    assert messages(folder) == [
        f"Rule `own` waits for `{name}`, which nothing emits." for name in ("merged", "grouped")
    ]


@pytest.mark.parametrize(
    "naming", ["entities: {e: {tags: NAME}}", "entities: {NAME: }", "chains: {NAME: {tiers: {e: }}}\nplace: [{prefab: e, at: [0, 0]}]"]
)  # fmt: skip
def test_an_own_tag_prefab_or_chain_hides_any_component(naming, make_game):
    for name in Component.registry:
        world = start(make_game(naming.replace("NAME", name))).world
        assert len(world.tagged(name)) == 1, name
        assert world.tagged(f"engine.{name}") == [], name


def test_a_prefab_that_is_named_after_its_own_component_hides_nothing(make_game):
    world = start(make_game("prefabs: {piece: {piece: }}\nentities: {a: {extends: piece}}")).world
    assert world.tagged("piece") == [world.named("a")]


@pytest.mark.parametrize("game", few_of(game_folders(), ["hex-garden", "double-up"]))
def test_a_shipped_game_plays_the_same_whatever_a_mod_names_its_things(game, make_game):
    def end_of(text):
        state = answer(
            "sim", make_game(f"extends: {game}\n{text}"), "--bot", "smart", "--seconds", 3
        )
        return state["pieces"], state["variables"]["score"]

    taken = f"""
prefabs: {{unused: {{tags: [{", ".join(Component.registry)}]}}}}
events: {{{", ".join(f"{name}: " for name in Event.registry)}}}
variables: {{time: 1, level: 1, outcome: 1}}"""
    assert end_of(taken) == end_of("")


def test_an_own_variable_hides_a_built_in_name_and_a_later_section(make_game):
    folder = make_game("""
        variables: {time: 60, level: 7, plugins: 1, sum: 0}
        levels: {one: {plugins: 3}}
        rules: {r: {when: started, do: [set: {sum: time + level + plugins}]}}
    """)
    assert values_of(folder)["sum"] == 70


PLUGIN = """
    from engine.definition.spec import setting
    from engine.events import Event
    from engine.prefab import Component
    from engine.system import Phase, System

    class Matched(Event, name="matched"): ...

    class Charm(Component, name="{component}"):
        worth: int = setting("Points.", {worth})

    class Count(System, name="{system}", phase=Phase.DETECT):
        raises = (Matched,)

        def update(self, world):
            world.emit(Matched())
            world.variables.set("score", sum(charm.worth for _, charm in world.query(Charm)))
"""
USER = "variables: {score: 0}\nentities: {e: {%s: }}\nsystems: {%s: }\n"


def test_plug_ins_that_share_keywords_harm_no_game_and_are_told_apart(tmp_path):
    plugins = {
        "alpha": PLUGIN.format(component="charm", system="count", worth=1),
        "beta": PLUGIN.format(component="charm", system="count", worth=2),
        "gamma": PLUGIN.format(component="timer", system="tally", worth=3),
        "broken": "1 / 0",
    }
    env = with_plugins(tmp_path / "site", **plugins)
    texts = {
        "doubt": USER % ("charm", "count"),
        "named": USER % ("charm", "count") + "plugins: beta",
        "listed": USER % ("timer", "tally"),
    }
    doubt, named, listed = (write_game(tmp_path / name, text) for name, text in texts.items())
    result = process("check", "pile-pop", doubt, env=env)
    assert "pile-pop: no faults" in result.stdout
    assert "`alpha` and `beta` both have a system `count`" in result.stdout.replace(
        "`beta` and `alpha`", "`alpha` and `beta`"
    )
    assert (
        result.stderr
        == "The plug-in `broken` cannot be loaded. ZeroDivisionError: division by zero\n"
    )
    assert "score 2," in process("sim", named, "--seconds", 0.1, env=env).stdout
    assert "score 3," in process("sim", listed, "--seconds", 0.1, env=env).stdout


def test_under_format_1_a_plug_in_comes_before_a_built_in_part_that_is_newer():
    registry = Registry("system")
    for keyword in ("physics", "novel"):
        registry.register(keyword, "built in", "systems.any")
        registry.register(keyword, "plugged in", "theirs")
    old, new = (Preference(built_ins=keywords_of(format)) for format in (1, 2))
    assert registry.seen_by(old) == {"physics": "built in", "novel": "plugged in"}
    assert registry.seen_by(new) == {"physics": "built in", "novel": "built in"}
