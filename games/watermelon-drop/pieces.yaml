# The fruit, smallest first. Each is about 1.22 times as wide as the one before.
materials:
  toon: {softness: 0, shade: "#8a5fa050", gloss: 0.55, outline: "#1d1418", outline_width: 2.6}

chains:
  fruit:
    each:
      extends: ball
      body: {bounce: 0.42, friction: 0.5}
      sphere:
        material: toon
        moods: {blink: faces/blink.svg, wince: faces/wince.svg, worry: faces/worry.svg}
    tiers:
      grape:
        radius: 17
        sphere: {color: "#a760f0", art: grape.svg, face: faces/grape.svg}
        data: {juice: "#c88cff"}
      cherry:
        radius: 20.5
        sphere: {color: "#ee2a5c", art: cherry.svg, face: faces/cherry.svg}
        data: {juice: "#ff4770"}
      orange:
        radius: 25
        sphere: {color: "#ff981c", art: orange.svg, face: faces/orange.svg}
        data: {juice: "#ffb733"}
      lemon:
        radius: 30.5
        sphere: {color: "#ffe436", art: lemon.svg, face: faces/lemon.svg}
        data: {juice: "#fff47a"}
      kiwi:
        radius: 37
        sphere: {color: "#8fd435", art: kiwi.svg, face: faces/kiwi.svg}
        data: {juice: "#b4e648"}
      tomato:
        radius: 45.5
        sphere: {color: "#f84d32", art: tomato.svg, face: faces/tomato.svg}
        data: {juice: "#ff6542"}
      peach:
        radius: 55.5
        sphere: {color: "#ffa5a6", art: peach.svg, face: faces/peach.svg}
        data: {juice: "#ffc9a3"}
      pineapple:
        radius: 67.5
        sphere: {color: "#fdc12b", art: pineapple.svg, face: faces/pineapple.svg}
        data: {juice: "#ffe266"}
      coconut:
        radius: 82.5
        sphere: {color: "#ad7240", art: coconut.svg, face: faces/coconut.svg}
        data: {juice: "#fffaf0"}
      melon:
        radius: 101
        sphere: {color: "#a8d66c", art: melon.svg, face: faces/melon.svg}
        data: {juice: "#d9f59c"}
      watermelon:
        radius: 123
        sphere: {color: "#45bf4c", art: watermelon.svg, face: faces/watermelon.svg}
        data: {juice: "#ff4a62"}
