# Thirty figures of pegs, a file for each world.
include: [levels/lake.yaml, levels/reef.yaml, levels/space.yaml]
