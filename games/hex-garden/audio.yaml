# A garden waltz in G major, and earthy effects in the same key.
music: potting_waltz

songs:
  potting_waltz:
    tempo: 108
    beats: 3
    tracks:
      mallets: {instrument: marimba, reverb: 0.3, pan: 0.1}
      pipe: {instrument: soft_lead, gain: 0.5, reverb: 0.4, pan: 0.1}
      chimes: {instrument: bell, gain: 0.3, reverb: 0.5, pan: 0.4}
      strings: {instrument: ukulele, gain: 0.45, pan: -0.3, reverb: 0.2, strum: 0.018}
      bass: {instrument: bass, gain: 0.55}
      kick: {instrument: kick, gain: 0.6}
      shaker: {instrument: shaker, gain: 0.9, pan: 0.3}
    form: [sowing, budding, breeze, budding]
    sections:
      sowing:   # G | Bm | C | G | Am | Em | A7 | D
        mallets: >
          D5 - G5 - A5 B5 | F#5 - - D5 B4 - | E5 - G5 - A5 C6 | B5 - - A5 G5 - |
          A5 - E5 - C5 E5 | G5 - - F#5 E5 - | C#5 - E5 - A5 G5 | F#5 - - - . .
        strings: >
          . G3+B3+D4 G3+B3+D4? | . F#3+B3+D4 F#3+B3+D4? | . G3+C4+E4 G3+C4+E4? | . G3+B3+D4 G3+B3+D4? |
          . A3+C4+E4 A3+C4+E4? | . G3+B3+E4 G3+B3+E4? | . G3+C#4+E4 G3+C#4+E4? | . A3+D4+F#4 A3+C4+F#4?
        bass: G2 - . | B1 - . | C2 - . | G2 - D2 | A1 - . | E2 - . | A1 - C#2 | D2 E2 F#2
        kick: x . .
        shaker: . . x x? x .
      budding:   # G | Bm | C | Cm | G | Am | D7 | G
        extends: sowing
        mallets: >
          D5 - G5 - A5 B5 | D6 - - B5 F#5 - | E5 - G5 - C6 B5 | A5 - - G5 Eb5 - |
          D5 - G5 - B5 G5 | E5 - A5 - C6 A5 | F#5 - D5 - A5 F#5 | G5 - - - . .
        chimes: . | . . D6 | . | . . C6 | . | . | . | . . B5 D6 G6 -
        strings: >
          . G3+B3+D4 G3+B3+D4? | . F#3+B3+D4 F#3+B3+D4? | . G3+C4+E4 G3+C4+E4? | . G3+C4+Eb4 G3+C4+Eb4? |
          . G3+B3+D4 G3+B3+D4? | . A3+C4+E4 A3+C4+E4? | . A3+C4+F#4 A3+C4+F#4? | . G3+B3+G4 .
        bass: G2 - . | B1 - . | C2 - . | C2 - Eb2 | D2 - . | A1 - . | D2 - F#2 | G2 D2 G1
      breeze:   # Em | C | G | D | Em | C | Am | D7
        pipe: B4 - E5 | G5 - E5 | D5 - B4 | A4 - . | B4 E5 F#5 | G5 - A5 | E5 - C5 | D5 - .
        strings: >
          E3 B3 E4 G4 E4 B3 | E3 G3 C4 E4 C4 G3 | G3 B3 D4 G4 D4 B3 | F#3 A3 D4 F#4 D4 A3 |
          E3 B3 E4 G4 E4 B3 | E3 G3 C4 E4 C4 G3 | E3 A3 C4 E4 C4 A3 | F#3 A3 C4 D4 F#4 A4
        chimes: . | . | . | . F#6 D6
        bass: E2 | C2 | G2 | D2 | E2 | C2 | A1 | D2 - F#2
        shaker: . x? x?

sounds:
  dig:
    volume: 0.32
    vary: 1.5
    most: 3
    parts: [{instrument: thump, notes: G3, seconds: 0.08}, {instrument: shaker, seconds: 0.06, gain: 0.6}]
  grow:
    volume: 0.45
    vary: 0.15
    most: 3
    parts:
      - {instrument: bubble, notes: G4, seconds: 0.1}
      - {instrument: marimba, notes: G4 D5 G5, seconds: 0.18, reverb: 0.25}
  combo: {parts: {notes: G5}}
  fanfare:
    most: 1
    parts:
      - {instrument: bell, notes: G5 B5 D6 E6 D6 - G6! - - -, seconds: 1, reverb: 0.4}
      - {instrument: ukulele, notes: C4+E4+G4 D4+F#4+A4 G3+D4+B4 - -, seconds: 1.5, strum: 0.02}
  dusk:
    most: 1
    parts: {instrument: marimba, notes: D5 B4 G4 Eb4+C5 - - G3+D4+B4 - -, seconds: 1.3, reverb: 0.4}
