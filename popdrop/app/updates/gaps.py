"""Values that a saved board lacks, because its `started` rules ran in an earlier version."""

from collections.abc import Collection, Mapping

from engine.faults import FaultError
from engine.snapshot import Opening, build_world
from engine.world import World


def fill_gaps(world: World, new: Collection[str], holes: Mapping[str, Collection[str]]) -> None:
    """Gives `new` variables, and the `holes` in maps, what they hold in a level that starts now."""
    if not (new or holes):
        return
    variables = world.variables
    lasting = variables.lasting("run", "profile")
    opening = Opening(
        seed=world.random.seed,
        clock=world.clock,
        carried={name: value for name, value in lasting.items() if name not in holes},
        counted_until=variables.counted_until,
    )
    try:
        fresh = build_world(world.definition, opening).variables.values
    except FaultError:  # The board may well go on without them.
        return
    for name in new:
        variables.set(name, fresh[name])
    for name, keys in holes.items():
        filled = {key: fresh[name][key] for key in keys if key in fresh[name]}
        variables.set(name, variables.values[name] | filled)
