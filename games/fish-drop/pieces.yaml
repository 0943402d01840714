# The creatures, smallest first, each 1.25 times as wide as the one before. `points` is what a
# pair of them pays.
materials:
  wet:
    shade: "#24408f8c"
    gloss: 0.6
    outline: "#0d2550"
    outline_width: 2
    shadow: "#03173d66"
    shadow_offset: [11, 14]
  golden: {extends: wet, shade: "#d9701880", outline: "#8a4a08", glow: "#ffe873e6"}

chains:
  creatures:
    each:
      extends: ball
      body: {bounce: 0.5, friction: 0.3}
      sphere:
        material: wet
        moods: {blink: faces/blink.svg, wince: faces/wince.svg, worry: faces/worry.svg}
    tiers:
      clownfish:
        radius: 28.5
        sphere: {color: "#ff7f17", art: clownfish.svg, face: faces/clownfish.svg}
        data: {points: 2}
      blue_tang:
        radius: 35.5
        sphere: {color: "#4a78ff", art: blue_tang.svg, face: faces/blue_tang.svg}
        data: {points: 6}
      shrimp_cat:
        radius: 44.5
        sphere: {color: "#f9564a", art: shrimp_cat.svg, face: faces/shrimp_cat.svg}
        data: {points: 20}
      squid:
        radius: 56
        sphere: {color: "#b565f5", art: squid.svg, face: faces/squid.svg}
        data: {points: 60}
      tiki_fish:
        radius: 70
        sphere: {color: "#a5602a", art: tiki_fish.svg, face: faces/tiki_fish.svg}
        data: {points: 200}
      shark:
        radius: 87
        sphere: {color: "#8e9cb0", art: shark.svg, face: faces/shark.svg}
        data: {points: 600}
      plane_fish:
        radius: 109
        sphere: {color: "#8aa681", art: plane_fish.svg, face: faces/plane_fish.svg}
        data: {points: 2500}
      golden_pufferfish:
        radius: 136
        sphere:
          color: "#ffc91c"
          material: golden
          art: golden_pufferfish.svg
          face: faces/golden_pufferfish.svg
        data: {points: 20000}
