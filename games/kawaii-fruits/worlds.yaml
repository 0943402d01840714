# One world for each set of pieces, with its backdrop, its song and the cloth on its counter.
worlds:
  orchard:
    from: first_orange
    title: Sunny Orchard
    color: "#ffb347"
    sights: [sights/apple_tree.svg, sights/stall.svg, sights/berry_house.svg]
  stadium:
    from: warm_up
    title: Sports Day
    color: "#5cc46a"
    sights: [sights/trophy.svg, sights/goal.svg, sights/hoop.svg]
    backdrop: {shader: stadium.glsl}
    music: half_time
    styles: {counter: {fill: "#f0705a"}}
  village:
    from: first_snow
    title: Winter Village
    color: "#86b4ee"
    sights: [sights/fir.svg, sights/cabin.svg, sights/penguin.svg]
    backdrop: {shader: winter.glsl}
    music: music_box
    styles: {counter: {fill: "#d9344f"}}
    widgets: {danger_line: {color: "#ffc2d4"}}
  space:
    from: lift_off
    title: Milky Way
    color: "#45308f"
    sights: [sights/rocket.svg, sights/saucer.svg, sights/telescope.svg]
    backdrop: {shader: space.glsl}
    music: stardust
    styles: {counter: {fill: "#6a4fd0"}}
    widgets: {danger_line: {color: "#ffc2d4"}}
