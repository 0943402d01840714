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

sounds:
  fire: {volume: 0.4, vary: 1, most: 1, parts: [{instrument: thump, notes: G2}, {instrument: spray, gain: 0.4}]}
  note: {volume: 0.42, vary: 0.05, most: 6, parts: {instrument: bell, notes: G4, reverb: 0.25}}
  knock: {volume: 0.16, vary: 2, most: 2, parts: {instrument: rim, seconds: 0.04}}
  pop: {volume: 0.22, vary: 0.4, most: 4, parts: {instrument: pop, notes: D5, seconds: 0.06}}
  splash: {volume: 0.3, vary: 2, most: 2, parts: [{instrument: bubble, notes: G3 D4}, {instrument: spray}]}
  bonus: {vary: 0.1, most: 2, parts: {instrument: steel_drum, notes: G4 B4 D5 G5!, seconds: 0.35}}
  fanfare: {most: 1, parts: {instrument: brass, notes: D4 G4 B4 D5 - B4 G4+B4+G5! - - -, seconds: 1.2}}
  game_over: {most: 1, parts: {instrument: electric_piano, notes: B4 G4 F#4 E3+B3+E4 - -, seconds: 1.4}}
