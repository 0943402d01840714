# A calypso in C major for steel drums and ukulele, and watery effects.

music: lagoon_parade

instruments:
  rubber:
    voices:
      - attack: 0.003
        decay: 0.055
        release: 0.05
        scoop: -8
        scoop_time: 0.025
        fm: {ratio: 1, depth: 1.8, decay: 0.04}
        vibrato: {rate: 26, depth: 1.3}
  crack:
    voices:
      - {wave: noise, attack: 0.001, decay: 0.009, highpass: 1800, lowpass: 11000}
      - {gain: 0.3, attack: 0.001, decay: 0.015, fm: {ratio: 1.41, depth: 2}}
  shard:  # Partials that belong to no scale.
    voices:
      - {attack: 0.001, decay: 0.07, release: 0.2}
      - {ratio: 1.53, gain: 0.6, attack: 0.001, decay: 0.05, release: 0.2}
      - {ratio: 2.32, gain: 0.45, attack: 0.001, decay: 0.035, release: 0.2}
      - {wave: noise, gain: 0.7, attack: 0.001, decay: 0.012, highpass: 4000}
  shatter:
    voices:
      - wave: noise
        attack: 0.001
        decay: 0.16
        release: 0.2
        tremolo: {rate: 47, depth: 0.5}
        highpass: 2600
        lowpass: 10000

songs:
  lagoon_parade:
    tempo: 116
    swing: 0.1
    room: 1.3
    tracks:
      pan: {instrument: steel_drum, gain: 0.72, pan: 0.1, reverb: 0.3}
      second_pan: {instrument: steel_drum, gain: 0.33, pan: 0.45, reverb: 0.3}
      marimba: {instrument: marimba, gain: 0.65, pan: 0.35, reverb: 0.25}
      ukulele: {instrument: ukulele, gain: 0.7, pan: -0.35, reverb: 0.15, strum: 0.011}
      bass: {instrument: bass, gain: 0.6}
      kick: {instrument: kick, gain: 1.0}
      rim: {instrument: rim, gain: 0.7, pan: 0.2, reverb: 0.2}
      bongo: {instrument: bongo, gain: 0.75, pan: -0.5, reverb: 0.15}
      shaker: {instrument: shaker, gain: 0.7, pan: 0.5}
    form: [verse, duet, bridge, break]
    sections:
      # C | F | G7 | C, twice
      verse:
        pan: >
          E5 - G5 E5 . C5 E5 G5 | A5! - - F5 - - A5 . |
          G5 - B5 G5 . D5 F5 A5 | G5! - - E5 - - . . |
          E5 - G5 E5 . C5 E5 G5 | A5 - - C6! - - A5 F5 |
          G5 G5 . F5 . D5 B4 D5 | C5! - - C5 . . . .
        ukulele: >
          C4+E4+G4 - C4+E4+G4! G4+E4? - G4+E4+C4 C4+E4+G4 G4+E4? |
          C4+F4+A4 - C4+F4+A4! A4+F4? - A4+F4+C4 C4+F4+A4 A4+F4? |
          D4+F4+B4 - D4+F4+B4! B4+G4? - B4+F4+D4 D4+F4+B4 B4+G4? |
          C4+E4+G4 - C4+E4+G4! G4+E4? - G4+E4+C4 C4+E4+G4 G4+E4?
        bass: C2 - . E2 - . G2 . | F2 - . A2 - . C2 . | G2 - . D2 - . B1 . | C2 - . G2 - . G1 .
        kick: x . x .
        bongo: . . x? D4 . . x x? | . . x? D4 . x D4 .
        shaker: x x? x! x? x x? x! x?
      # C | F | G7 | C, twice. A second pan joins, and the tune ends at the top.
      duet:
        pan: >
          E5 - G5 E5 . C5 E5 G5 | A5! - - F5 - - A5 . |
          G5 - B5 G5 . D5 F5 A5 | G5! - - E5 - - . . |
          E5 - G5 E5 . C5 E5 G5 | A5 - - C6! - - A5 F5 |
          G5 G5 . A5 . B5 D6 B5 | C6! - - C6 . . . .
        second_pan: >
          C5 - E5 C5 . G4 C5 E5 | F5 - - C5 - - F5 . |
          D5 - G5 D5 . B4 D5 F5 | E5 - - C5 - - . . |
          C5 - E5 C5 . G4 C5 E5 | F5 - - A5 - - F5 C5 |
          B4 B4 . F5 . G5 F5 D5 | E5 - - E5 . . . .
        marimba: . | . | . | . . . . . G4 A4 C5 | . | . | . | . . . . . E5 D5 B4
        ukulele: >
          C4+E4+G4 - C4+E4+G4! G4+E4? - G4+E4+C4 C4+E4+G4 G4+E4? |
          C4+F4+A4 - C4+F4+A4! A4+F4? - A4+F4+C4 C4+F4+A4 A4+F4? |
          D4+F4+B4 - D4+F4+B4! B4+G4? - B4+F4+D4 D4+F4+B4 B4+G4? |
          C4+E4+G4 - C4+E4+G4! G4+E4? - G4+E4+C4 C4+E4+G4 G4+E4?
        bass: C2 - . E2 - . G2 . | F2 - . A2 - . C2 . | G2 - . D2 - . B1 . | C2 - . G2 - . G1 .
        kick: x . x .
        rim: x . . x . . x . | . . x . x . . .
        bongo: . . x? D4 . . x x? | . . x? D4 . x D4 .
        shaker: x x? x! x? x x? x! x?
      # Am | Em | F | C | Dm | Em | F | G7. The pan rolls its long notes.
      bridge:
        pan: >
          C6 C6? C6? C6? C6? C6? C6? C6? C6? - - - B5 - A5 - |
          B5 B5? B5? B5? B5? B5? G5 - - - - - E5 - - - |
          A5 A5? A5? A5? A5? A5? A5? A5? A5? - - - G5 - F5 - |
          G5 G5? G5? G5? G5? G5? E5 - - - - - C5 - - - |
          F5 F5? F5? F5? F5? F5? D5 - - - - - F5 - - - |
          G5 G5? G5? G5? G5? G5? E5 - - - - - G5 - - - |
          A5 A5? A5? A5? A5? A5? F5 - - - - - C6 - - - |
          B5 B5? B5? B5? B5? B5? B5? B5? G5! - - - . . . .
        marimba: >
          A3 E4? A4 C5 . A4? E4 . | G3 E4? G4 B4 . G4? E4 . |
          A3 F4? A4 C5 . A4? F4 . | G3 E4? G4 C5 . G4? E4 . |
          A3 D4? F4 A4 . F4? D4 . | B3 E4? G4 B4 . G4? E4 . |
          C4 F4? A4 C5 . A4? F4 . | B3 D4? G4 B4 . F4? D4 .
        ukulele: >
          . C4+E4+A4 . C4+E4+A4 | . E4+G4+B4 . E4+G4+B4 | . C4+F4+A4 . C4+F4+A4 |
          . C4+E4+G4 . C4+E4+G4 | . D4+F4+A4 . D4+F4+A4 | . E4+G4+B4 . E4+G4+B4 |
          . C4+F4+A4 . C4+F4+A4 | . D4+F4+B4 D4+F4+B4! .
        bass: >
          A1 - - A2? | E2 - - B1? | F2 - - F2? | C2 - - G2? |
          D2 - - A1? | E2 - - B1? | F2 - - C2? | G2 - G1 .
        kick: x . . .
        rim: . . . . . . x .
        shaker: x? x? x x? x? x? x x?
      # C | F | C | G7. The marimba calls and the pan answers, over the bongos.
      break:
        marimba: E5! G5 . E5! C5 . . . | . | E5! G5 . E5! C5 . . . | .
        pan: . | . A4 C5 F5 . A5 F5 . | . | G5 . F5 . D5 B4 C5 D5
        ukulele: >
          C4+E4+G4 - . C4+E4+G4 . . . . | C4+F4+A4 - . C4+F4+A4 . . . . |
          C4+E4+G4 - . C4+E4+G4 . . . . | D4+F4+B4 D4+F4+B4 D4+F4+B4! .
        bass: C2 - . C2 . . . E2 | F2 - . F2 . . . G2 | C2 - . C2 . . . F2 | G2 . G2 . G1 . A1 B1
        kick: x . . x . . . .
        bongo: >
          . . x? . . . x . x! . x? x D4! . D4 . | x . . x? . . D4 . . . x . D4 . x? . |
          . . x? . . . x . x! . x? x D4! . D4 . | x . . . x . . . x! x? x x? D4! D4? D4 D4?
        shaker: x x? x! x? x x? x! x?

sounds:
  appear:
    volume: 0.18
    vary: 1
    parts:
      - {instrument: pop, notes: A5, seconds: 0.06}
  drop:
    volume: 0.3
    vary: 1.2
    parts:
      - {instrument: spray, seconds: 0.25, gain: 1.3, reverb: 0.15}
      - {instrument: bubble, notes: D4, seconds: 0.08, gain: 0.7}
      - {instrument: bubble, notes: A5 E5 C6? G5?, seconds: 0.22, delay: 0.06, gain: 0.25}
  thud:
    volume: 0.28
    vary: 1.5
    most: 3
    gap: 0.06
    parts:
      - {instrument: rubber, notes: G3, seconds: 0.13}
      - {instrument: thump, notes: C3, seconds: 0.06, gain: 0.4}
  merge:
    volume: 0.4
    vary: 0.5
    most: 6
    parts:
      - {instrument: bubble, notes: G4! C5, seconds: 0.16, reverb: 0.1}
      - {instrument: bell, notes: G6 C7 E7, seconds: 0.15, delay: 0.08, gain: 0.17, reverb: 0.4}
  combo:  # A combo climbs the pentatonic scale of C.
    parts: {instrument: steel_drum, notes: C5, seconds: 0.16, reverb: 0.25}
  fanfare:  # C, F, G, C
    volume: 0.55
    most: 1
    parts:
      - instrument: steel_drum
        notes: E5 G5 C6 A5 - F5 B5 - D6 | E5+C6! C6? E5+C6? C6? E5+C6? C6? E5+C6 - - - - -
        seconds: 1
        reverb: 0.3
      - instrument: ukulele
        notes: C4+E4+G4 C4+F4+A4 D4+G4+B4 | C4+E4+G4+C5!
        seconds: 1
        gain: 0.7
        strum: 0.014
      - {instrument: bass, notes: C2 F2 G2 | C2 - ., seconds: 1, gain: 0.6}
      - {instrument: bongo, notes: x x D4 D4 x!, seconds: 0.417, delay: 0.667, gain: 0.5}
  game_over:  # The glass ticks, gives way, and the pieces fall.
    volume: 0.55
    most: 1
    parts:
      - {instrument: crack, notes: A6! . . . . . E6 C7? . . . G6 . D7? F6 B6, seconds: 0.48}
      - {instrument: shatter, notes: x!, seconds: 0.6, delay: 0.52, reverb: 0.3}
      - {instrument: thump, notes: G2, seconds: 0.15, delay: 0.52, gain: 0.6}
      - instrument: shard
        notes: F#7+C7! A7 D#7 . G7 . C#7 . . A#7? . . E7? . . . . G#7? . .
        seconds: 0.9
        delay: 0.52
        gain: 0.3
        pan: -0.5
        reverb: 0.35
      - instrument: shard
        notes: B7! F7 . A#6 . G#7 . . D7? . . . B7? . . . F7?
        seconds: 1.03
        delay: 0.55
        gain: 0.26
        pan: 0.5
        reverb: 0.35
