# A lakeside waltz in G major. The pegs climb the same scale.
music: lantern_waltz

songs:
  lantern_waltz:
    tempo: 112
    beats: 3
    tracks:
      tune: {instrument: marimba, gain: 0.9, pan: 0.1, reverb: 0.35}
      song: {instrument: soft_lead, gain: 0.55, pan: 0.1, reverb: 0.4}
      strum: {instrument: ukulele, gain: 0.45, pan: -0.3, reverb: 0.2, strum: 0.014}
      glow: {instrument: pad, gain: 0.2, pan: 0.3, reverb: 0.5}
      bass: {instrument: bass, gain: 0.55}
      kick: {instrument: kick, gain: 0.8}
      brush: {instrument: shaker, gain: 1.1, pan: 0.3}
    form: [shore, shore, moonrise, shore]
    sections:
      shore:   # G | Bm | C | G | Am | Em | C | D
        tune: D5 - G5 A5 B5! - | F#5 - - D5 B4 - | E5 - G5 A5 C6! - | B5 - - A5 G5 - |
          A5 - E5 G5 A5 C6 | B5 - G5 - E5 - | E5 G5 C6 B5 A5 G5 | A5 - - - F#5? E5?
        strum: . G3+B3+D4 G3+B3+D4? | . F#3+B3+D4 F#3+B3+D4? | . G3+C4+E4 G3+C4+E4? | . G3+B3+D4 G3+B3+D4? |
          . A3+C4+E4 A3+C4+E4? | . G3+B3+E4 G3+B3+E4? | . G3+C4+E4 G3+C4+E4? | . F#3+A3+D4 F#3+A3+C4?
        bass: G2 - . | B1 - . | C2 - . | G2 - B1 | A1 - . | E2 - D2 | C2 - . | D2 - F#2
        kick: x . .
        brush: . . x x? x .
      moonrise:   # Em | C | G | D | Em | C | Am | D
        song: B4 - E5 | G5 - E5 | D5 - B4 | A4 - - | B4 E5 F#5 | G5 - A5 | E5 - C5 | D5 - .
        glow: G3+B3+E4 | G3+C4+E4 | G3+B3+D4 | F#3+A3+D4 | G3+B3+E4 | G3+C4+E4 | A3+C4+E4 | F#3+A3+C4
        bass: E2 - B1 | C2 - G2 | G2 - D2 | D2 - A1 | E2 - B1 | C2 - B1 | A1 - E2 | D2 E2 F#2
        brush: x? x? x x? x x?
  reef_waltz:   # Quicker and swung, on steel drums and bongos, with a middle of its own
    extends: lantern_waltz
    tempo: 132
    swing: 0.35
    tracks:
      tune: {instrument: steel_drum, gain: 0.75}
      song: {instrument: marimba, gain: 0.9}
      kick: {instrument: bongo, gain: 0.7}
    form: [shore, lagoon, shore, moonrise]
    sections:
      shore: {kick: x . x? x . x?}
      lagoon:   # C | G | Am | G | C | G | D | D
        song: E5 G5 . E5 C6 - | D5 G5 . D5 B5 - | C5 E5 . A5 G5 E5 | D5 - B4 - G4 - |
          E5 G5 . E5 C6 - | B5 D6 . B5 G5 - | A5 F#5 D5 F#5 A5 C6 | A5 - - - . .
        strum: . G3+C4+E4 G3+C4+E4? | . G3+B3+D4 G3+B3+D4? | . A3+C4+E4 A3+C4+E4? | . G3+B3+D4 G3+B3+D4? |
          . G3+C4+E4 G3+C4+E4? | . G3+B3+D4 G3+B3+D4? | . F#3+A3+D4 F#3+A3+D4? | . F#3+A3+C4 F#3+A3+C4?
        bass: C2 - G2 | G2 - D2 | A1 - E2 | G2 - B1 | C2 - G2 | G2 - B1 | D2 - A1 | D2 E2 F#2
        kick: x . x? x x? x?
        brush: x? x x? x x? x
  star_waltz:   # Slow and wide, on bells and electric piano, with a middle of its own
    extends: lantern_waltz
    tempo: 98
    room: 3.2
    tracks:
      tune: {instrument: bell, gain: 0.6, reverb: 0.55}
      strum: {instrument: electric_piano, gain: 0.35, reverb: 0.45, strum: 0.05}
      glow: {gain: 0.32}
      kick: {gain: 0.5}
      brush: {instrument: hat, gain: 0.4}
    form: [orbit, shore, moonrise]
    sections:
      orbit:   # Em | C | G | Bm | Em | C | Am | D
        tune: E5 B5 G5 B5? E6 B5? | E5 C6 G5 C6? E6 C6? | D5 B5 G5 B5? D6 B5? | D5 B5 F#5 B5? D6 B5? |
          E5 B5 G5 B5? E6 B5? | E5 C6 G5 C6? E6 G6 | E6 C6 A5 C6? E5 A5? | F#5 A5 D6 - - -
        glow: G3+B3+E4 | G3+C4+E4 | G3+B3+D4 | F#3+B3+D4 | G3+B3+E4 | G3+C4+E4 | A3+C4+E4 | F#3+A3+D4
        bass: E2 | C2 | G2 | B1 | E2 | C2 | A1 | D2

sounds:
  fire: {volume: 0.4, vary: 1, most: 1, parts: [{instrument: thump, notes: G2}, {instrument: spray, gain: 0.4}]}
  note: {volume: 0.42, vary: 0.05, most: 6, parts: {instrument: bell, notes: G4, reverb: 0.25}}
  knock: {volume: 0.16, vary: 2, most: 2, parts: {instrument: rim, seconds: 0.04}}
  pop: {volume: 0.22, vary: 0.4, most: 4, parts: {instrument: pop, notes: D5, seconds: 0.06}}
  splash: {volume: 0.3, vary: 2, most: 2, parts: [{instrument: bubble, notes: G3 D4}, {instrument: spray}]}
  bonus: {vary: 0.1, most: 2, parts: {instrument: steel_drum, notes: G4 B4 D5 G5!, seconds: 0.35}}
  fanfare: {most: 1, parts: {instrument: brass, notes: D4 G4 B4 D5 - B4 G4+B4+G5! - - -, seconds: 1.2}}
  game_over: {most: 1, parts: {instrument: electric_piano, notes: B4 G4 F#4 E3+B3+E4 - -, seconds: 1.4}}
  boom: {volume: 0.6, vary: 1, most: 2, parts: [{instrument: thump, notes: C2, seconds: 0.4}, {instrument: kick}, {instrument: spray, gain: 0.7, reverb: 0.4}]}
  whoosh: {volume: 0.4, most: 1, parts: {instrument: gust, seconds: 0.4}}
  warp: {volume: 0.35, most: 2, parts: {instrument: bubble, notes: G3 D4 G4 D5 G5, seconds: 0.25, reverb: 0.4}}
  last_one: {volume: 0.4, most: 1, parts: {instrument: steel_drum, notes: D5 . D5 A5! - -, seconds: 0.5}}
  drum_roll: {volume: 0.25, most: 3, parts: {instrument: snare, notes: x x? x x?, seconds: 0.2}}
  finale:
    volume: 0.65
    most: 1
    parts:
      - {instrument: brass, notes: G3+D4+G4! - . D4 E4 F#4 | G4+B4! - A4+C5 - B4+D5 - | C5+E5! - D5+F#5 - - - | G4+D5+G5! - - - - -, seconds: 0.6, reverb: 0.3}
      - {instrument: bell, notes: G5 B5 D6 G6 . . | . | . | G5 B5 D6 G6 B6 -, seconds: 0.6, gain: 0.5, reverb: 0.4}
      - {instrument: kick, notes: x! . | x x | x x | x! ., seconds: 0.6}

instruments:
  gust: {voices: {wave: noise, attack: 0.08, decay: 0.2, lowpass: 2600, sweep: 300, sweep_time: 0.15}}
