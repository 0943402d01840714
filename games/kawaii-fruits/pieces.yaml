# Four sets of pieces, each smallest first. A level's targets decide which set it deals.
prefabs:
  sticker:
    extends: ball
    body: {bounce: 0.28, friction: 1}
    data: {plural: ""}   # for a title that does not just take an s
    sphere:
      material: sticker
      moods: {blink: faces/blink.svg, wince: faces/wince.svg, worry: faces/worry.svg}

chains:
  fruit:   # about 1.21 times as wide a tier
    each: {extends: sticker}
    tiers:
      grape:
        radius: 20
        sphere: {color: "#a85ae8", art: fruit/grape.svg, face: faces/happy.svg}
      strawberry:
        radius: 24
        sphere: {color: "#ff4565", art: fruit/strawberry.svg, face: faces/wink.svg}
      lime:
        radius: 29.5
        sphere: {color: "#86d622", art: fruit/lime.svg, face: faces/starry.svg}
      apple:
        radius: 36
        sphere: {color: "#f73b38", art: fruit/apple.svg, face: faces/shy.svg}
      orange:
        radius: 43.5
        sphere: {color: "#ff9012", art: fruit/orange.svg, face: faces/cheeky.svg}
      pear:
        radius: 53
        sphere: {color: "#e3e64a", art: fruit/pear.svg, face: faces/sleepy.svg}
      peach:
        radius: 64
        sphere: {color: "#ff8fa0", art: fruit/peach.svg, face: faces/love.svg}
        data: {plural: Peaches}
      dragon_fruit:
        radius: 77
        sphere: {color: "#f5308f", art: fruit/dragon_fruit.svg, face: faces/surprised.svg}
      honeydew:
        radius: 93
        sphere: {color: "#aee286", art: fruit/honeydew.svg, face: faces/cat.svg}
      watermelon:
        radius: 112
        sphere: {color: "#36b040", art: fruit/watermelon.svg, face: faces/proud.svg}
  sports:   # about 1.24
    each: {extends: sticker}
    tiers:
      ping_pong:
        radius: 24
        sphere: {color: "#4cc2f7", art: sports/ping_pong.svg, face: faces/happy.svg}
      golf_ball:
        radius: 30
        sphere: {color: "#fbfdff", art: sports/golf_ball.svg, face: faces/wink.svg}
      billiard_ball:
        radius: 37.5
        sphere: {color: "#26243a", art: sports/billiard_ball.svg, face: faces/starry.svg}
      tennis_ball:
        radius: 47
        sphere: {color: "#c3e320", art: sports/tennis_ball.svg, face: faces/cheeky.svg}
      baseball:
        radius: 58
        sphere: {color: "#f7ead4", art: sports/baseball.svg, face: faces/surprised.svg}
      football:
        radius: 72
        sphere: {color: "#fbfcff", art: sports/football.svg, face: faces/proud.svg}
      basketball:
        radius: 89
        sphere: {color: "#f2762a", art: sports/basketball.svg, face: faces/cat.svg}
      beach_ball:
        radius: 110
        sphere: {color: "#ffe14d", art: sports/beach_ball.svg, face: faces/love.svg}
  ornaments:   # about 1.24
    each: {extends: sticker}
    tiers:
      berry:
        radius: 25
        sphere: {color: "#f22c47", art: ornaments/berry.svg, face: faces/wink.svg}
      bell:
        radius: 31
        sphere: {color: "#ffcb2b", art: ornaments/bell.svg, face: faces/happy.svg}
      peppermint:
        radius: 39
        sphere: {color: "#f02b48", art: ornaments/peppermint.svg, face: faces/starry.svg}
      snowflake:
        radius: 48
        sphere: {color: "#55bcf7", art: ornaments/snowflake.svg, face: faces/shy.svg}
      gingerbread:
        radius: 60
        sphere: {color: "#d68f47", art: ornaments/gingerbread.svg, face: faces/cat.svg}
      snowman:
        radius: 74
        sphere: {color: "#f4f9ff", art: ornaments/snowman.svg, face: faces/love.svg}
        data: {plural: Snowmen}
      star_bauble:
        radius: 91
        sphere: {color: "#8a4fe8", art: ornaments/star_bauble.svg, face: faces/proud.svg}
      snow_globe:
        radius: 112
        sphere: {color: "#8fd0fa", art: ornaments/snow_globe.svg, face: faces/sleepy.svg}
  planets:   # about 1.24
    each: {extends: sticker}
    tiers:
      comet:
        radius: 24
        sphere: {color: "#7fe9f2", art: planets/comet.svg, face: faces/wink.svg}
      moon:
        radius: 30
        sphere: {color: "#ece6fa", art: planets/moon.svg, face: faces/sleepy.svg}
      mars:
        radius: 37
        sphere: {color: "#f7623c", art: planets/mars.svg, face: faces/cheeky.svg}
      earth:
        radius: 46
        sphere: {color: "#3fa9f5", art: planets/earth.svg, face: faces/happy.svg}
      neptune:
        radius: 57
        sphere: {color: "#8a6cf5", art: planets/neptune.svg, face: faces/shy.svg}
      saturn:
        radius: 71
        sphere: {color: "#ffd98a", art: planets/saturn.svg, face: faces/starry.svg}
      jupiter:
        radius: 88
        sphere: {color: "#f59ab0", art: planets/jupiter.svg, face: faces/cat.svg}
      sun:
        radius: 109
        sphere: {color: "#ffc526", art: planets/sun.svg, face: faces/proud.svg}
