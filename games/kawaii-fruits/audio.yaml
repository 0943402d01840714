# A straight-time lo-fi loop in D major for soft synths, its variations for the later worlds, and small, sweet effects.

music: strawberry_milk

instruments:
  soft_pluck:
    voices:
      - {wave: square, attack: 0.005, decay: 0.16, release: 0.15, sweep: 2400, lowpass: 600}
  falling_whistle:
    voices:
      - attack: 0.04
        decay: 1.2
        sustain: 0.3
        release: 0.15
        scoop: -4
        scoop_time: 0.05
        bend: -24
        fm: {ratio: 1, depth: 0.2}
        vibrato: {rate: 7, depth: 0.35, rise: 0.8}
      - {wave: noise, gain: 0.07, attack: 0.03, decay: 0.5, highpass: 1200, lowpass: 3500}

songs:
  strawberry_milk:
    tempo: 94
    room: 2.2
    lowpass: 7500
    tracks:
      lead: {instrument: soft_lead, gain: 0.68, reverb: 0.3}
      bell: {instrument: bell, gain: 0.55, pan: 0.3, reverb: 0.45}
      pluck: {instrument: soft_pluck, gain: 0.48, pan: -0.4, reverb: 0.4}
      pad: {instrument: pad, gain: 0.22, pan: 0.25, reverb: 0.45}
      bass: {instrument: bass, gain: 0.5}
      kick: {instrument: kick, gain: 1.0}
      rim: {instrument: rim, gain: 1.0, pan: 0.1, reverb: 0.35, transpose: 5}
      snare: {instrument: snare, gain: 1.0, reverb: 0.3, transpose: 2}
      shaker: {instrument: shaker, gain: 0.65, pan: -0.3}
    form: [verse, chorus, lullaby]
    sections:
      # Dadd9 | Bm7 | Em7 | A7sus4 | Dadd9 | F#m7 | Gmaj7 | A
      verse:
        lead: >
          A4 A4 . F#5! - E5 D5 . | F#5 F#5 . D5 - B4 - . |
          B4 B4 . G5! - F#5 E5 . | E5 - D5 E5 - - . . |
          A4 A4 . F#5! - E5 D5 . | A5 A5 . F#5 - C#5 E5 . |
          D5 - B4 D5 F#5! - E5 D5 | E5 - - - . . F#5 A5
        bell: . | . | . | . . . . . A5? D6? E6? | . | . | . | .
        pluck: >
          . F#4+A4 . F#4+A4? . F#4+A4 . D4? | . F#4+A4 . F#4+A4? . F#4+A4 . D4? |
          . E4+G4 . E4+G4? . E4+G4 . B3? | . D4+G4 . D4+G4? . E4+G4 . A3? |
          . F#4+A4 . F#4+A4? . F#4+A4 . D4? | . E4+A4 . E4+A4? . E4+A4 . C#4? |
          . D4+G4 . D4+G4? . D4+G4 . B3? | . E4+A4 . E4+A4? . E4+A4 . C#4?
        pad: >
          F#3+A3+E4 | F#3+A3+D4 | G3+B3+D4 | G3+A3+D4 |
          F#3+A3+E4 | F#3+A3+E4 | G3+B3+F#4 | A3+C#4+E4
        bass: >
          D2 - . D2 - . A2? . | B1 - . B1 - . F#2? . | E2 - . E2 - . B1? . | A1 - . A1 - . E2? . |
          D2 - . D2 - . A2? . | F#2 - . F#2 - . C#2? . | G2 - . G2 - . D2? . | A2 - . E2 - . A1 .
        kick: x . . x . . . . | x . . x . . x? .
        rim: . . x .
        shaker: x? . x . x? . x x? x? . x . x? . x .
      # Gmaj7 | A | F#m7 | Bm7 | Em7 | F#m7 | Gmaj7 | A
      chorus:
        lead: >
          B5! - - A5 - - F#5 - | E5 - - F#5 - - A5 - |
          C#6! - - A5 - - E5 - | F#5 - - - . D5 F#5 A5 |
          B5! - - A5 - - G5 - | A5 - - E5 - - C#5 - |
          D5 - - B4 D5 - F#5 - | E5 - - - - - . .
        bell: . | . | . | . . D6? B5? . . . . | . | . | . | . . . . A5? C#6? E6? C#6?
        pluck: >
          G3 D4? G4 B4? . G4 B4? D5 G3 D4? G4 B4? . G4 D4? B3? |
          A3 E4? A4 C#5? . A4 C#5? E5 A3 E4? A4 C#5? . A4 E4? C#4? |
          F#3 C#4? F#4 A4? . F#4 A4? C#5 F#3 C#4? F#4 A4? . F#4 C#4? A3? |
          B3 D4? F#4 B4? . F#4 B4? D5 B3 D4? F#4 B4? . F#4 D4? A3? |
          E3 B3? E4 G4? . E4 G4? B4 E3 B3? E4 G4? . E4 B3? G3? |
          F#3 C#4? F#4 A4? . F#4 A4? C#5 F#3 C#4? F#4 A4? . F#4 C#4? A3? |
          G3 D4? G4 B4? . G4 B4? D5 G3 D4? G4 B4? . G4 D4? B3? |
          A3 E4? A4 C#5? . A4 C#5? E5 A4 - - - . . . .
        pad: >
          B3+D4+F#4 | A3+C#4+E4 | A3+C#4+E4 | A3+D4+F#4 |
          B3+D4+G4 | A3+C#4+E4 | B3+D4+F#4 | A3+C#4+E4
        bass: >
          G2 - - G2 . G2? D2 - | A2 - - A2 . A2? E2 - | F#2 - - F#2 . F#2? C#2 - |
          B1 - - B1 . B1? D2 - | E2 - - E2 . E2? B1 - | F#2 - - F#2 . F#2? C#2 - |
          G2 - - G2 . G2? D2 - | A1 - - - - - . .
        kick: x . . x? x . . . | x . . x? x . . . | x . . x? x . . . | x . . . x . . x?
        snare: . x . x
        shaker: x . x! x? x . x! x? x . x! x? x . x! x?
      # Dadd9 | Bm7 | Gmaj7 Gm6 | A7sus4. The drums rest while a music box recalls the verse.
      lullaby:
        bell: >
          A5 A5 . F#6! - E6 D6 . | F#6 F#6 . D6 - B5 - . |
          B5 B5 . D6! - Bb5 G5 . | A5 - - - D6? - E6? -
        pluck: D4 A4? F#4? A4? | B3 F#4? D4? F#4? | G3 D4? Bb3? E4? | A3 E4? G4? E4?
        pad: F#3+A3+E4 | F#3+A3+D4 | G3+B3+F#4 G3+Bb3+E4 | G3+A3+D4
        bass: D2 | B1 | G1 | A1 - - E2?
        shaker: . | . | . | . . . . . . . . x? . x? . x x? x x?
  half_time:   # A marching band
    extends: strawberry_milk
    tempo: 128
    room: 1.4
    lowpass: 10000
    tracks:
      lead: {instrument: brass, gain: 0.6, reverb: 0.2, transpose: -12}
      pluck: {instrument: ukulele, gain: 0.55, strum: 0.012}
      pad: {gain: 0.1}
    form: [chorus, verse]
    sections:
      verse:
        bass: >
          D2 . A1 . | B1 . F#2 . | E2 . B1 . | A1 . E2 . |
          D2 . A1 . | F#2 . C#2 . | G2 . D2 . | A1 . B1 C#2
        kick: x . x .
        snare: . . x . . . x x? | . . x . x? x? x x?
      chorus: {kick: x x x x}
  music_box:   # Bells in G, over sleigh bells
    extends: strawberry_milk
    tempo: 80
    room: 3
    tracks:
      lead: {instrument: bell, gain: 0.6, reverb: 0.45, transpose: 5}
      bell: {instrument: marimba, transpose: -7}
      pluck: {instrument: electric_piano, gain: 0.4, transpose: 5}
      pad: {transpose: 5}
      bass: {gain: 0.35, transpose: 5}
      kick: {gain: 0.4}
      rim: {gain: 0.4}
      shaker: {transpose: 7}
    form: [verse, lullaby]
    sections:
      verse: {shaker: x x? x! . x x? x! x?}
  stardust:   # Slow and swung, in B flat, in a very large room
    extends: strawberry_milk
    tempo: 72
    swing: 0.3
    room: 4.5
    tracks:
      lead: {instrument: electric_piano, gain: 0.6, reverb: 0.6, transpose: -4}
      bell: {reverb: 0.7, transpose: -4}
      pluck: {gain: 0.4, reverb: 0.65, transpose: 8}
      pad: {gain: 0.36, reverb: 0.7, transpose: -4}
      bass: {transpose: -4}
      kick: {gain: 0.6}
      snare: {instrument: rim, gain: 0.6, reverb: 0.7}
      shaker: {instrument: hat, gain: 0.3}
    form: [lullaby, chorus]

sounds:
  appear:
    volume: 0.17
    vary: 1
    parts:
      - {instrument: pop, notes: D6, seconds: 0.06, reverb: 0.08}
  drop:
    volume: 0.15
    vary: 1
    parts:
      - {instrument: bubble, notes: D5, seconds: 0.06, reverb: 0.08}
  thud:
    volume: 0.22
    vary: 1.5
    most: 3
    gap: 0.06
    parts:
      - {instrument: thump, notes: F#3, seconds: 0.08}
  merge:
    volume: 0.27
    vary: 0.25
    most: 6
    parts:
      - {instrument: bell, notes: A6 D7! -, seconds: 0.2, reverb: 0.3}
      - {instrument: pop, notes: D5, seconds: 0.05, gain: 0.6}
  combo:  # A combo climbs the pentatonic scale of D.
    parts: {instrument: bell, notes: D5, seconds: 0.12, reverb: 0.25}
  fanfare:  # D, G, A, D
    volume: 0.5
    most: 1
    parts:
      - instrument: soft_lead
        notes: F#5 A5 D6 B5 - G5 A5 C#6 E6 | D6! - - - - - . . .
        seconds: 1.05
        reverb: 0.3
      - instrument: soft_pluck
        notes: D4+F#4+A4 D4+G4+B4 E4+A4+C#5 | D4+F#4+A4+D5
        seconds: 1.05
        gain: 0.4
        reverb: 0.3
      - {instrument: bass, notes: D2 G2 A2 | D2 - ., seconds: 1.05, gain: 0.5}
      - {instrument: bell, notes: F#6 A6 D7, seconds: 0.35, delay: 1.15, gain: 0.3, reverb: 0.5}
  game_over:  # A slide whistle, and a small bump where it lands.
    volume: 0.3
    most: 1
    parts:
      - {instrument: falling_whistle, notes: A6, seconds: 1.2, reverb: 0.15}
      - {instrument: thump, notes: D3, seconds: 0.12, delay: 1.36, reverb: 0.15}
  boing:
    volume: 0.24
    vary: 1
    most: 2
    gap: 0.08
    parts: {instrument: bubble, notes: A3 A4, seconds: 0.14, reverb: 0.1}
  crack:
    volume: 0.26
    most: 2
    parts:
      - {instrument: spray, notes: x, seconds: 0.12}
      - {instrument: bell, notes: E7 B6 F#7, seconds: 0.16, gain: 0.5, reverb: 0.4}
  wish:
    volume: 0.28
    most: 2
    parts: {instrument: bell, notes: D6 F#6 A6 D7!, seconds: 0.28, reverb: 0.5}
