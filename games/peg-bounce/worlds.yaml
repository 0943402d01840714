# Three places, each with its own power for the green pegs.
worlds:
  lake: {from: rainbow, title: Lantern Lake, color: "#3d4f9e", sights: [firs.svg, cabin.svg, lantern.svg, peak.svg]}
  reef:
    from: starfish
    title: Coral Reef
    color: "#12808f"
    sights: [coral.svg, clam.svg, kelp.svg, reef_fish.svg]
    power: blast
    backdrop: {shader: reef.glsl}
    music: reef_waltz
  space:
    from: rocket
    title: Star Harbour
    color: "#3b1f6b"
    sights: [ringed_planet.svg, rocket.svg, saucer.svg, moon.svg]
    power: flame
    backdrop: {shader: space.glsl}
    music: star_waltz
