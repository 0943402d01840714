# The six worlds: their places on the map, their backdrops and their versions of the tune.
worlds:
  temple:
    from: three_flags
    title: Falling Stone Temple
    color: "#9a76d6"
    sights: [sights/temple.svg, sights/boulders.svg, sights/urn.svg]
    music: hall_of_echoes
  glacier:
    from: first_frost
    title: Ice Bomb Glacier
    color: "#6fb8e6"
    sights: [sights/igloo.svg, sights/keg.svg, sights/fir.svg]
    backdrop: {shader: glacier.glsl}
    music: thin_ice
  peak:
    from: first_strike
    title: Storm and Rainbow Peak
    color: "#5f73b8"
    sights: [sights/thundercloud.svg, sights/rainbow.svg, sights/summit.svg]
    backdrop: {shader: peak.glsl}
    music: gathering_storm
  jungle:
    from: first_chameleons
    title: Chameleon Jungle
    color: "#3fa55e"
    sights: [sights/palm.svg, sights/hibiscus.svg, sights/toucan.svg]
    backdrop: {shader: jungle.glsl}
    music: canopy
  reef:
    from: first_urchins
    title: Urchin Reef
    color: "#1f9db8"
    sights: [sights/coral.svg, sights/clam.svg, sights/fish.svg]
    backdrop: {shader: reef.glsl}
    music: slow_tide
    bot: {tries: 10}   # The most promising shots are often those that would burst.
  manor:
    from: first_ghosts
    title: Ghost Manor
    color: "#463672"
    sights: [sights/manor.svg, sights/pumpkin.svg, sights/candles.svg]
    backdrop: {shader: manor.glsl}
    music: midnight_waltz

songs:
  thin_ice:   # Slow bells in a cold, wide room
    extends: hall_of_echoes
    tempo: 88
    swing: 0
    room: 3.4
    form: [gallery, theme]
    tracks:
      melody: {instrument: bell, gain: 0.55, reverb: 0.5}
      ripple: {instrument: electric_piano, gain: 0.3}
      kick: {gain: 0.3}
      shaker: {gain: 0.3}
  gathering_storm:   # A march for strings and drums
    extends: hall_of_echoes
    tempo: 132
    swing: 0
    form: [theme, gallery, answer]
    tracks:
      melody: {instrument: brass, gain: 0.55}
      ripple: {instrument: strings, gain: 0.2}
      bongo: {instrument: timpani, gain: 0.25}
      shaker: {instrument: hat, gain: 0.4}
      kick: {gain: 0.7}
  canopy:   # Steel drums over busy hands
    extends: hall_of_echoes
    tempo: 116
    swing: 0.25
    room: 1.3
    form: [vines, answer]
    tracks:
      melody: {instrument: steel_drum, gain: 0.8}
      pad: {gain: 0.1}
      bongo: {gain: 0.55}
    sections:
      vines:
        extends: theme
        melody: >
          A4 C5 . F5! . F5 E5 F5 | E5 . C5 E5 . A4 . . | D5 F5 . A5! . A5 G5 F5 | G5 . E5 G5 . C5? D5 E5 |
          F5 A5 . D6! . C6 A5 F5 | G5 . E5 G5 . C5 . . | D5 F5 . Bb5 . A5 G5 F5 | G5 . C6 . G5 E5 C5? .
        bongo: x . D4? x . x? D4 . | x . D4? x . D4 D4? x?
        kick: x . . x . . x? .
  slow_tide:   # A piano heard through water
    extends: hall_of_echoes
    tempo: 86
    swing: 0.3
    room: 3
    lowpass: 3600
    form: [answer, gallery]
    tracks:
      melody: {instrument: electric_piano, gain: 0.8, reverb: 0.45}
      ripple: {instrument: ukulele, gain: 0.3}
      bongo: {instrument: bubble, gain: 0.2}
      kick: {gain: 0.3}
  midnight_waltz:   # The theme in D minor, three to the bar
    extends: hall_of_echoes
    tempo: 108
    beats: 3
    swing: 0
    room: 2.8
    form: [waltz, last_dance]
    tracks:
      melody: {instrument: wail, gain: 0.5, reverb: 0.5}
      bongo: {instrument: rim, gain: 0.25}
    sections:
      # Dm | Am | Gm | A | Bb | F | Gm | A
      waltz:
        melody: >
          F4 A4 D5! | C5 - A4 | Bb4 D5 G5! | E5 - . | D5 F5 Bb5! | A5 - F5 | G5 - - F5 E5 D5 | C#5 - .
        ripple: >
          . F4+A4? F4+A4? | . E4+A4? E4+A4? | . G4+Bb4? G4+Bb4? | . E4+A4? E4+G4? |
          . F4+Bb4? F4+Bb4? | . F4+A4? F4+A4? | . G4+Bb4? G4+Bb4? | . E4+A4? E4+G4?
        pad: A3+D4+F4 | A3+C4+E4 | G3+Bb3+D4 | A3+C#4+E4 | Bb3+D4+F4 | A3+C4+F4 | G3+Bb3+D4 | A3+C#4+E4
        bass: D2 - . | A1 - . | G2 - . | A1 - C#2? | Bb1 - . | F2 - . | G2 - . | A1 - A2?
        kick: x . .
      last_dance:
        extends: waltz
        melody: >
          A5 - - G#5 A5 F5 | E5 - C5 | G5 - - F#5 G5 D5 | C#5 - E5 | F5 - D5 | C5 F5 A5 | Bb5 - G5 | A5 - .
        bell: D6 | . . A6? | Bb6 | . . E6? | F6 | . . C6? | D6 | E6? C#6? A5?
        bongo: . x? x
