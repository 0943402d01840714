# What stands on the quay. The rules of look.yaml choose the poses.
prefabs:
  wall:
    radius: 40
    blocker: {}
    tile:
      box: false
      reach: 1.2
      art: walls/face.svg
      poses: {lifebuoy: walls/lifebuoy.svg, top: walls/top.svg, weeds: walls/weeds.svg}
  goal:
    radius: 40
    floor: {}
    tile: {box: false, art: goal.svg}
  crate:
    radius: 40
    piece: {}
    tile: {box: false, art: crate.svg, poses: {home: crate_home.svg}}
  keeper:
    radius: 40
    piece: {}
    tile:
      box: false
      reach: 1.2
      art: keeper/walk_down.svg
      poses:
        walk_up: keeper/walk_up.svg
        walk_left: keeper/walk_left.svg
        walk_right: keeper/walk_right.svg
        push_down: keeper/push_down.svg
        push_up: keeper/push_up.svg
        push_left: keeper/push_left.svg
        push_right: keeper/push_right.svg
        cheer: keeper/cheer.svg

  undo_sign: {extends: token, sphere: {color: "#f59a2e", face: undo.svg}}   # for the help page
  bulb_sign: {extends: undo_sign, sphere: {face: bulb.svg}}
  star_sign: {radius: 30, tile: {box: false, art: gold_star.svg}}
