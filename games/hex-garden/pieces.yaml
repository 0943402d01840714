# The plants, smallest first. Each is art on an unseen, unlit sphere, which lets it blink.
# `points` is what a group of three pays, and `tint` colours its petals.
materials:
  flat: {shade: "#00000000", gloss: 0, outline: "#00000000"}

chains:
  plant:
    each: {radius: 42, piece: {}, sphere: {color: "#00000000", material: flat, reach: 1.22}}
    tiers:
      seed:
        sphere: {art: seed.svg, face: faces/seed.svg, moods: {blink: faces/seed_blink.svg}}
        data: {points: 10, tint: "#ffe0a0"}
      sprout:
        sphere: {art: sprout.svg, face: faces/sprout.svg, moods: {blink: faces/sprout_blink.svg}}
        data: {points: 30, tint: "#b9f05a"}
      bluebell:
        sphere: {art: bluebell.svg, face: faces/bluebell.svg, moods: {blink: faces/bluebell_blink.svg}}
        data: {points: 80, tint: "#8fbcff"}
      tulip:
        sphere: {art: tulip.svg, face: faces/tulip.svg, moods: {blink: faces/tulip_blink.svg}}
        data: {points: 200, tint: "#ff6470"}
      sunflower:
        sphere: {art: sunflower.svg, face: faces/sunflower.svg, moods: {blink: faces/sunflower_blink.svg}}
        data: {points: 500, tint: "#ffdc3c"}
      berry_bush:
        sphere: {art: berry_bush.svg, face: faces/berry_bush.svg, moods: {blink: faces/berry_bush_blink.svg}}
        data: {points: 1200, tint: "#bd82ff"}
      orange_tree:
        sphere: {art: orange_tree.svg, face: faces/orange_tree.svg, moods: {blink: faces/orange_tree_blink.svg}}
        data: {points: 3000, tint: "#ffa02e"}
      blossom_tree:
        sphere: {art: blossom_tree.svg, face: faces/blossom_tree.svg, moods: {blink: faces/blossom_tree_blink.svg}}
        data: {points: 20000, tint: "#ffbcd9"}
