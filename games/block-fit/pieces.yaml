# Eight glazes, the 37 shapes that are made of them, and how often each is dealt.
# The art is the whole tile, so `color` is only for its shards. A shape's number counts its quarter turns.
prefabs:
  block: {radius: 28.5, piece: {}, tile: {box: false, reach: 1.03}}
  lemon: {extends: block, tile: {art: tiles/lemon.svg, color: "#ffc41f"}}
  orange: {extends: block, tile: {art: tiles/orange.svg, color: "#ff8420"}}
  poppy: {extends: block, tile: {art: tiles/poppy.svg, color: "#e83a45"}}
  rose: {extends: block, tile: {art: tiles/rose.svg, color: "#f060a8"}}
  plum: {extends: block, tile: {art: tiles/plum.svg, color: "#8f5ce8"}}
  azure: {extends: block, tile: {art: tiles/azure.svg, color: "#2f84f0"}}
  lagoon: {extends: block, tile: {art: tiles/lagoon.svg, color: "#17bdbd"}}
  olive: {extends: block, tile: {art: tiles/olive.svg, color: "#5cbd3a"}}

  dot: {piece: {}, shape: {of: lemon, cells: X}}
  two: {piece: {}, shape: {of: lagoon, cells: X X}}
  two_1: {piece: {}, shape: {of: lagoon, cells: X / X}}
  three: {piece: {}, shape: {of: olive, cells: X X X}}
  three_1: {piece: {}, shape: {of: olive, cells: X / X / X}}
  four: {piece: {}, shape: {of: azure, cells: X X X X}}
  four_1: {piece: {}, shape: {of: azure, cells: X / X / X / X}}
  five: {piece: {}, shape: {of: poppy, cells: X X X X X}}
  five_1: {piece: {}, shape: {of: poppy, cells: X / X / X / X / X}}
  square: {piece: {}, shape: {of: lemon, cells: X X / X X}}
  big_square: {piece: {}, shape: {of: plum, cells: X X X / X X X / X X X}}
  slab: {piece: {}, shape: {of: rose, cells: X X X / X X X}}
  slab_1: {piece: {}, shape: {of: rose, cells: X X / X X / X X}}
  corner: {piece: {}, shape: {of: rose, cells: X . / X X}}
  corner_1: {piece: {}, shape: {of: rose, cells: X X / X .}}
  corner_2: {piece: {}, shape: {of: rose, cells: X X / . X}}
  corner_3: {piece: {}, shape: {of: rose, cells: . X / X X}}
  ell: {piece: {}, shape: {of: orange, cells: X . / X . / X X}}
  ell_1: {piece: {}, shape: {of: orange, cells: X X X / X . .}}
  ell_2: {piece: {}, shape: {of: orange, cells: X X / . X / . X}}
  ell_3: {piece: {}, shape: {of: orange, cells: . . X / X X X}}
  jay: {piece: {}, shape: {of: azure, cells: . X / . X / X X}}
  jay_1: {piece: {}, shape: {of: azure, cells: X . . / X X X}}
  jay_2: {piece: {}, shape: {of: azure, cells: X X / X . / X .}}
  jay_3: {piece: {}, shape: {of: azure, cells: X X X / . . X}}
  big_ell: {piece: {}, shape: {of: lagoon, cells: X . . / X . . / X X X}}
  big_ell_1: {piece: {}, shape: {of: lagoon, cells: X X X / X . . / X . .}}
  big_ell_2: {piece: {}, shape: {of: lagoon, cells: X X X / . . X / . . X}}
  big_ell_3: {piece: {}, shape: {of: lagoon, cells: . . X / . . X / X X X}}
  tee: {piece: {}, shape: {of: plum, cells: X X X / . X .}}
  tee_1: {piece: {}, shape: {of: plum, cells: . X / X X / . X}}
  tee_2: {piece: {}, shape: {of: plum, cells: . X . / X X X}}
  tee_3: {piece: {}, shape: {of: plum, cells: X . / X X / X .}}
  ess: {piece: {}, shape: {of: olive, cells: . X X / X X .}}
  ess_1: {piece: {}, shape: {of: olive, cells: X . / X X / . X}}
  zed: {piece: {}, shape: {of: poppy, cells: X X . / . X X}}
  zed_1: {piece: {}, shape: {of: poppy, cells: . X / X X / X .}}

  streak_sign: {extends: token, sphere: {color: "#f59e1b", face: flame.svg}}   # for help and lessons
  empty_sign: {radius: 30, tile: {box: false, art: empty.svg}}
  rush_sign: {extends: token, sphere: {color: "#2f84f0", face: stopwatch.svg}}

variables:
  shapes:   # weights, out of 78
    names: prefabs
    start: {
      dot: 4,
      two: 4, two_1: 4,
      three: 4, three_1: 4,
      four: 3, four_1: 3,
      five: 2, five_1: 2,
      square: 8,
      big_square: 2,
      slab: 3, slab_1: 3,
      corner: 2, corner_1: 2, corner_2: 2, corner_3: 2,
      ell: 1, ell_1: 1, ell_2: 1, ell_3: 1,
      jay: 1, jay_1: 1, jay_2: 1, jay_3: 1,
      big_ell: 1, big_ell_1: 1, big_ell_2: 1, big_ell_3: 1,
      tee: 2, tee_1: 2, tee_2: 2, tee_3: 2,
      ess: 1, ess_1: 1,
      zed: 1, zed_1: 1}
