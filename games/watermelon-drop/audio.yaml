# A slow, swung lo-fi loop in F major, and soft, juicy effects.

music: porch_light

instruments:
  vibraphone:
    voices:
      - {attack: 0.004, decay: 1.0, release: 0.3, tremolo: {rate: 5.2, depth: 0.22, rise: 0.2}}
      - {ratio: 2, gain: 0.12, decay: 0.5, release: 0.3}
      - {ratio: 4, gain: 0.16, decay: 0.14, release: 0.3}
  trombone:  # The filter opens on each note, as a plunger mute does: "wah".
    voices:
      - wave: saw
        attack: 0.05
        sustain: 0.8
        release: 0.07
        scoop: -1
        scoop_time: 0.05
        highpass: 220
        sweep: 250
        sweep_time: 0.16
        lowpass: 1700
  sagging_trombone:
    voices:
      - wave: saw
        attack: 0.05
        decay: 0.7
        sustain: 0.5
        release: 0.2
        scoop: -1
        scoop_time: 0.05
        bend: -0.8
        vibrato: {rate: 6, depth: 0.5, rise: 0.35}
        tremolo: {rate: 6, depth: 0.3, rise: 0.35}
        highpass: 220
        sweep: 250
        sweep_time: 0.16
        lowpass: 1700

songs:
  porch_light:
    tempo: 80
    swing: 0.7
    room: 1.8
    lowpass: 6000
    tracks:
      vibes: {instrument: vibraphone, gain: 0.72, pan: 0.1, reverb: 0.35}
      lead: {instrument: soft_lead, gain: 0.72, pan: 0.1, reverb: 0.35}
      keys: {instrument: electric_piano, gain: 0.3, pan: -0.25, reverb: 0.3, strum: 0.016}
      pad: {instrument: pad, gain: 0.2, pan: 0.35, reverb: 0.5}
      bass: {instrument: bass, gain: 0.6}
      kick: {instrument: kick, gain: 1.2}
      snare: {instrument: snare, gain: 1.4, reverb: 0.2}
      rim: {instrument: rim, gain: 0.9, pan: -0.15, reverb: 0.3}
      hat: {instrument: hat, gain: 1.5, pan: 0.3}
    form: [verse, bridge, reprise]
    sections:
      # Bbmaj7 | Am7 | Gm7 C9 | Fmaj7 F9 | Bbmaj7 | Am7 Dm7 | Gm7 C9 | F6/9
      verse:
        vibes: >
          . D5 F5 A5! - - G5 F5 | G5 - E5 C5 - - . . |
          . Bb4 D5 F5! E5 - - D5 | E5 - C5 A4 - - . . |
          . D5 F5 A5! - - G5 F5 | G5 - A5 C6! - - A5 F5 |
          D5 - F5 G5 - - E5 G5 | F5 - - - - - . .
        keys: >
          Bb3+D4+F4+A4 - - - - D4+F4+A4? - . | A3+C4+E4+G4 - - - - C4+E4+G4? - . |
          G3+Bb3+D4+F4 - - . G3+Bb3+D4+E4 - - . | F3+A3+C4+E4 - - . A3+C4+Eb4+G4 - - . |
          Bb3+D4+F4+A4 - - - - D4+F4+A4? - . | A3+C4+E4+G4 - - . A3+C4+D4+F4 - - . |
          G3+Bb3+D4+F4 - - . G3+Bb3+D4+E4 - - . | G3+A3+C4+D4 - - - - G4? A4? C5?
        bass: >
          Bb1 - - . . F2 Bb2 . | A1 - - . . E2 A2 . |
          G1 - - G2? C2 - - G2? | F2 - - C2? F2 - A1 - |
          Bb1 - - . . F2 Bb2 . | A1 - - A2? D2 - - A1? |
          G1 - - G2? C2 - - E2 | F2 - - . . C2 F2 E2
        kick: x! . . . . x . . | x! . . x? . x . .
        snare: . x . x | . x . x | . x . x | . . x . . . x x?
        hat: x x? x x? x x? x x?
      # Dm9 | G13 | Bbmaj7 | Bbm6 | Am7 | D7b9 | Gm9 | C9sus4 C9
      bridge:
        lead: >
          A4 - - - - - C5 D5 | E5 - - - D5 - B4 - | A4 - - - - - C5 D5 | F5 - - - Db5 - Bb4 - |
          C5 - - - - - E5 G5 | F#5 - - - Eb5 - C5 - | Bb4 - - D5 - - A5 - | G5 - - - - - . .
        keys: >
          F3+A3+C4+E4 - - F4? - A3? C4? - | F3+A3+B3+E4 - - G4? - B3? D4? - |
          F3+A3+D4 - - F4? - Bb3? D4? - | F3+G3+Db4 - - F4? - Bb3? Db4? - |
          G3+C4+E4 - - G4? - C4? E4? - | F#3+C4+Eb4 - - F#4? - A3? C4? - |
          F3+Bb3+D4 - - F4? - Bb3? D4? - | Bb3+D4+F4 - - . Bb3+D4+E4 - - .
        pad: A3+F4 | B3+F4 | Bb3+F4 | Bb3+F4 | A3+E4 | A3+F#4 | Bb3+F4 | Bb3+G4
        bass: >
          D2 - - A1? | G1 - - G2? | Bb1 - - F2? | Bb1 - - F2? |
          A1 - - E2? | D2 - - F#2? | G2 - - D2? | C2 - G2 C2
        kick: x . . . . x? . .
        rim: . x . x
        hat: x? . x? x? x? . x? x?
      # Bbmaj7 | Am7 Dm7 | Gm7 C9 | F6 F9. The lead sings the tune and the vibes answer.
      reprise:
        lead: >
          . D5 F5 A5 - - G5 F5 | G5 - E5 C5 - - . . | D5 - F5 G5 - - E5 G5 | F5 - - - . . . .
        vibes: . | . . . . . F5? A5? C6? | Bb5? - . . | . . . . C6? A5? G5? C5?
        keys: >
          Bb3+D4+F4+A4 - - - - D4+F4+A4? - . | A3+C4+E4+G4 - - . A3+C4+D4+F4 - - . |
          G3+Bb3+D4+F4 - - . G3+Bb3+D4+E4 - - . | F3+A3+C4+D4 - - . A3+C4+Eb4+G4 - - .
        bass: >
          Bb1 - - . . F2 Bb2 . | A1 - - A2? D2 - - A1? |
          G1 - - G2? C2 - - E2 | F2 - - C2? F2 - A1 -
        kick: x! . . . . x . . | x! . . x? . x . . | x! . . . . x . . | x! . . .
        snare: . x . x | . x . x | . x . x | . . x . . . . x?
        hat: x x? x x? x x? x x?

sounds:
  drop:
    volume: 0.3
    vary: 1
    parts:
      - {instrument: bubble, notes: F4, seconds: 0.09}
      - {instrument: thump, notes: F3, seconds: 0.05, gain: 0.35}
  thud:
    volume: 0.35
    vary: 1.5
    most: 3
    gap: 0.06
    parts:
      - {instrument: thump, notes: C3, seconds: 0.1}
  merge:  # Pitched in the middle, so that it holds up when played from 1.5 down to 0.6.
    volume: 0.45
    vary: 0.5
    most: 6
    parts:
      - {instrument: pop, notes: F5!, seconds: 0.08, reverb: 0.1}
      - {instrument: bubble, notes: F4 C5?, seconds: 0.16, delay: 0.012, gain: 0.9, reverb: 0.1}
      - {instrument: spray, seconds: 0.08, gain: 0.3}
  combo:  # A combo climbs the pentatonic scale of F.
    parts: {instrument: vibraphone, notes: F5, seconds: 0.16, reverb: 0.25}
  fanfare:  # F, Bb, C, F
    volume: 0.55
    most: 1
    parts:
      - instrument: brass
        notes: A4 C5 F5 D5 - F5 G5 - E5 | F5+A5! - - - - - . . .
        seconds: 0.95
        reverb: 0.3
      - instrument: brass
        notes: F3+C4 Bb3+F4 C4+G4 | F3+C4+A4 - .
        seconds: 0.95
        gain: 0.5
        reverb: 0.3
      - {instrument: bell, notes: F5 A5 C6 F6, seconds: 0.4, delay: 0.95, gain: 0.5, reverb: 0.4}
      - {instrument: kick, notes: x? x? x? x, seconds: 1.267}
  game_over:
    volume: 0.45
    most: 1
    parts:
      - {instrument: trombone, notes: C4 - - - . B3 - - - . Bb3 - - - ., seconds: 1.11}
      - {instrument: sagging_trombone, notes: A3!, seconds: 1.05, delay: 1.11, gain: 0.8}
