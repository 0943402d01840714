# What plays in the launcher: a stroll in F major, plain enough to lead into any game's song.
music: window_shopping

songs:
  window_shopping:
    tempo: 84
    swing: 0.5
    tracks:
      tune: {instrument: marimba, reverb: 0.35, pan: 0.15}
      answer: {instrument: bell, gain: 0.35, reverb: 0.5, pan: 0.3}
      keys: {instrument: electric_piano, gain: 0.4, reverb: 0.3, pan: -0.25}
      bass: {instrument: bass, gain: 0.5}
      shaker: {instrument: shaker, gain: 0.7, pan: 0.35}
    form: [strolling, choosing]
    sections:
      strolling:   # F | Dm | Gm | C7 | Am | Dm | Gm C7 | F
        tune: >
          . C5 F5 G5 A5 - F5 - | . D5 F5 A5 G5 - F5 - | . Bb4 D5 F5 G5 - D5 F5 | E5 - - C5 . . . . |
          . C5 E5 G5 A5 - C6 - | A5 - F5 D5 E5 F5 - . | G5 - D5 Bb4 C5 - E5 G5 | F5 - . .
        keys: >
          A3+C4+E4 - . A3+C4+F4? | A3+C4+F4 - . A3+D4+F4? | Bb3+D4+F4 - . Bb3+D4+G4? | Bb3+C4+E4 - . Bb3+E4+G4? |
          G3+C4+E4 - . A3+C4+E4? | A3+C4+F4 - . A3+D4+F4? | Bb3+D4+F4 Bb3+C4+E4 | A3+C4+F4 - - .
        bass: F2 - C2 - | D2 - A1 - | G1 - D2 - | C2 - G1 - | A1 - E2 - | D2 - A1 - | G1 C2 | F2 C2 F2 .
        shaker: . . x x? . . x x?
      choosing:   # Bb | C | Am | Dm | Bb | Bbm | F | C7
        extends: strolling
        tune: >
          D5 - F5 Bb5 | A5 G5 - . | C5 - E5 A5 | G5 F5 - . |
          D5 - F5 A5 | G5 - F5 Db5 | C5 - A4 C5 | D5 E5 - .
        answer: . | . . E6 C6 | . | . . D6 A5 | . | . | . . . F6 | . . . G5
        keys: >
          Bb3+D4+F4 | G3+C4+E4 | A3+C4+E4 | A3+D4+F4 | A3+D4+F4 | Bb3+Db4+F4 | A3+C4+F4 | G3+Bb3+E4
        bass: Bb1 F2 | C2 G1 | A1 E2 | D2 A1 | Bb1 F2 | Bb1 Db2 | C2 A1 | C2 - G1 E2
