# The troupe, in the order that it joins the show, and the bomb.
materials:
  rubber: {softness: 0.5, shade: "#6a4a9066", gloss: 0.5, outline: "#1c1226", outline_width: 2}

prefabs:
  ball: {radius: 28, piece: {}, body: {bounce: 0.2, friction: 0.08}, sphere: {material: rubber}}
  bomb: {extends: ball, piece: {groups: false}, sphere: {color: "#4a4666", art: bomb.svg}}

chains:
  troupe:
    each:
      extends: ball
      sphere: {moods: {blink: faces/blink.svg, wince: faces/wince.svg, worry: faces/worry.svg}}
    tiers:
      lion: {sphere: {color: "#ffd12e", art: lion.svg, face: faces/grin.svg}}
      ladybird: {sphere: {color: "#f8403f", art: ladybird.svg, face: faces/sweet.svg}}
      dino: {sphere: {color: "#5fd444", art: dino.svg, face: faces/fangs.svg}}
      bear: {sphere: {color: "#3fa9ff", art: bear.svg, face: faces/calm.svg}}
      cat: {sphere: {color: "#a96bff", art: cat.svg, face: faces/sly.svg}}
      zebra: {sphere: {color: "#f8f6f0", art: zebra.svg, face: faces/calm.svg}}
      pig: {sphere: {color: "#ff9fcb", art: pig.svg, face: faces/sweet.svg}}
