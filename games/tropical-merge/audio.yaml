# An easy calypso in C major with the sea behind it, and light effects in the same key.

music: low_tide

instruments:
  rubber:  # Sags and wobbles.
    voices:
      - wave: triangle
        decay: 0.07
        scoop: 7
        scoop_time: 0.025
        bend: -2
        vibrato: {rate: 24, depth: 0.9}
      - {ratio: 2, gain: 0.5, decay: 0.05, scoop: 7, scoop_time: 0.025, bend: -2}
  leaves:
    voices:  # Two flutters that never line up.
      - wave: noise
        attack: 0.025
        decay: 0.08
        tremolo: {rate: 29, depth: 0.7}
        highpass: 2200
        lowpass: 6500
      - wave: noise
        gain: 0.7
        attack: 0.015
        decay: 0.06
        tremolo: {rate: 47, depth: 0.8}
        highpass: 700
        lowpass: 2500
  breeze:  # Brightens as it swells.
    voices:
      - wave: noise
        attack: 0.3
        decay: 0.2
        release: 0.4
        highpass: 350
        sweep: 600
        sweep_time: 0.6
        lowpass: 2600
      - wave: noise
        gain: 0.15
        attack: 0.5
        decay: 0.2
        release: 0.4
        highpass: 3000
        lowpass: 7000
  metal:
    voices:
      - {attack: 0.001, decay: 0.09, release: 0.2}
      - {ratio: 2.41, gain: 0.3, attack: 0.001, decay: 0.04}
      - {ratio: 3.93, gain: 0.15, attack: 0.001, decay: 0.02}
  blip:
    voices:
      - {wave: triangle, attack: 0.004, decay: 0.03, release: 0.02, scoop: -2, scoop_time: 0.01}

songs:
  low_tide:
    tempo: 104
    swing: 0.12
    room: 1.5
    lowpass: 9000
    tracks:
      pan: {instrument: steel_drum, gain: 0.66, pan: 0.1, reverb: 0.3}
      marimba: {instrument: marimba, gain: 0.85, pan: 0.35, reverb: 0.3}
      uke: {instrument: ukulele, gain: 0.6, pan: -0.3, reverb: 0.15, strum: 0.011}
      bass: {instrument: bass, gain: 0.48}
      kick: {instrument: kick, gain: 0.7}
      bongo: {instrument: bongo, gain: 0.65, pan: -0.45, reverb: 0.15}
      rim: {instrument: rim, gain: 0.65, pan: 0.2, reverb: 0.25}
      shaker: {instrument: shaker, gain: 0.7, pan: 0.45}
      # Waves come in from either side in turn. Their notes only make each one different.
      surf_left: {instrument: surf, gain: 1.25, pan: -0.55, reverb: 0.4}
      surf_right: {instrument: surf, gain: 1.25, pan: 0.55, reverb: 0.4}
    form: [beach, lagoon, shallows, homeward]
    # A chord is strummed in the order written: four strings down, the top three back up.
    sections:
      # C | F | G7 | C | C | F | C G7 | C. A call in 3+3+2, and an answer from off the beat.
      beach:
        pan: >
          G5! - - E5 - G5 A5 G5 | A5 - - F5 - - C5 - |
          . D5 F5 G5! - F5 D5 - | E5 - - G5 - - . . |
          G5! - - E5 - G5 A5 G5 | C6! - - A5 - - F5 - |
          . E5 G5 E5 F5 - D5 C5! | - - - - . . . .
        uke: >
          G4+C4+E4+C5 - G4+C4+E4+C5? C5+E4+C4 - C5+E4+C4? G4+C4+E4+C5 C5+E4+C4? |
          A4+C4+F4+C5 - A4+C4+F4+C5? C5+F4+C4 - C5+F4+C4? A4+C4+F4+C5 C5+F4+C4? |
          G4+D4+F4+B4 - G4+D4+F4+B4? B4+F4+D4 - B4+F4+D4? G4+D4+F4+B4 B4+F4+D4? |
          G4+C4+E4+C5 - G4+C4+E4+C5? C5+E4+C4 - C5+E4+C4? G4+C4+E4+C5 C5+E4+C4? |
          G4+C4+E4+C5 - G4+C4+E4+C5? C5+E4+C4 - C5+E4+C4? G4+C4+E4+C5 C5+E4+C4? |
          A4+C4+F4+C5 - A4+C4+F4+C5? C5+F4+C4 - C5+F4+C4? A4+C4+F4+C5 C5+F4+C4? |
          G4+C4+E4+C5 - G4+C4+E4+C5? C5+E4+C4 G4+D4+F4+B4 - G4+D4+F4+B4? B4+F4+D4? |
          G4+C4+E4+C5 - G4+C4+E4+C5? C5+E4+C4 - C5+E4+C4? G4+C4+E4+C5 C5+E4+C4?
        bass: >
          C2! - . E2 - . G2 . | F2! - . A2 - . F2 . | G2! - . D2 - . B1 . | C2! - . E2 - . G2 . |
          C2! - . G2 - . E2 . | F2! - . C2 - . F2 . | G2! - . G2? G1 - B1 . | C2! - . G2 - . C2 .
        kick: x x?
        bongo: . . G4? C4 . . G4 . | . . G4? C4 . G4? G4 C4?
        shaker: x x? x! x? x x? x! x?
        surf_left: C4 - | - . | . | . | D4? - | - . | . | .
        surf_right: . | . | E4? - | - . | . | . | F4 - | - .
      # Am | Em | F | C | Dm | Am | D7 | G7. Long rolled notes that sink, then climb to the top.
      lagoon:
        pan: >
          E5 E5? E5? E5? E5? E5? E5? E5? E5? - - - A5 - - - | G5 - E5 B4 |
          C5 C5? C5? C5? C5? C5? C5? C5? C5? - - - F5 - - - | E5 - - D5 C5 - . . |
          F5 F5? F5? F5? F5? F5? F5? F5? F5? - - - A5 - - - | C6! - B5 A5 |
          F#5 - - A5 - - D6! - | B5 B5? B5? B5? B5? B5? B5? B5? G5 - - - . . . .
        uke: >
          A4+C4+E4+C5 - - C5+E4+C4? - - A4+C4+E4+C5? - |
          G4+E4+B4 - - B4+G4+E4? - - G4+E4+B4? - |
          A4+C4+F4+C5 - - C5+F4+C4? - - A4+C4+F4+C5? - |
          G4+C4+E4+C5 - - C5+E4+C4? - - G4+C4+E4+C5? - |
          A4+D4+F4 - - A4+F4+D4? - - A4+D4+F4? - |
          A4+C4+E4+C5 - - C5+E4+C4? - - A4+C4+E4+C5? - |
          A4+D4+F#4+C5 - - C5+F#4+D4? - - A4+D4+F#4+C5? C5+F#4+D4? |
          G4+D4+F4+B4 - G4+D4+F4+B4? B4+F4+D4 - B4+F4+D4? G4+D4+F4+B4 B4+F4+D4?
        bass: >
          A2 - - E2? | E2 - - G2? | F2 - - G2? | C2 - - E2? |
          D2 - - E2? | A1 - - C2? | D2 - - F#2? | G2 - . F2 - . D2 .
        kick: x .
        rim: x . . x . . x . | . . x . x . . .  # The clave.
        shaker: x? x x? x
        surf_left: G4 - | - . | . | . | A4 - | - . | . | .
        surf_right: . | . | B4 - | - . | . | . | C5? - | - .
      # C | F | Dm | G7. The pan rests, the marimba hums its rhythm, and the sea comes closer.
      shallows:
        marimba: >
          E5! - - C5 - - G4 . | F5! - - C5 - - A4 . | F5! - - D5 - - A4 . | . G4 B4 D5 - E5 F5 .
        uke: >
          G4+C4+E4+C5 - - C5+E4+C4? - - G4+C4+E4+C5? - |
          A4+C4+F4+C5 - - C5+F4+C4? - - A4+C4+F4+C5? - |
          A4+D4+F4 - - A4+F4+D4? - - A4+D4+F4? - |
          G4+D4+F4+B4 - - B4+F4+D4? - B4+F4+D4? G4+D4+F4+B4 B4+F4+D4?
        bass: C2 - - . | F2 - - . | D2 - - . | G2 - G1 B1
        bongo: . | . | . . G4? C4 . . G4 . | . . G4? C4 . G4 G4 C4
        shaker: . x? . x?
        surf_left: D5! - | - . | . | .
        surf_right: . | . | E5! - | - .
      # The first tune in thirds and sixths, with a higher ending. The marimba fills its rests.
      homeward:
        pan: >
          G5! - - E5 - G5 A5 G5 | A5 - - F5 - - C5 - |
          . D5 F5 G5! - F5 D5 - | E5 - - G5 - - . . |
          G5! - - E5 - G5 A5 G5 | C6! - - A5 - C6 D6 C6 |
          . G5 E5 G5 A5 - B5 C6! | - - - - . . . .
        marimba: >
          E5? - - C5? - E5? F5? E5? | F5? - - A4? - - A4? - |
          . B4? D5? B4? - D5? B4? - | C5? - - E5? - G4 A4 C5 |
          E5? - - C5? - E5? F5? E5? | A5? - - F5? - A5? F5? A5? |
          . E5? C5? E5? F5? - D5? E5? | - - G5 E5 - D5 C5 .
        uke: >
          G4+C4+E4+C5 - G4+C4+E4+C5? C5+E4+C4 - C5+E4+C4? G4+C4+E4+C5 C5+E4+C4? |
          A4+C4+F4+C5 - A4+C4+F4+C5? C5+F4+C4 - C5+F4+C4? A4+C4+F4+C5 C5+F4+C4? |
          G4+D4+F4+B4 - G4+D4+F4+B4? B4+F4+D4 - B4+F4+D4? G4+D4+F4+B4 B4+F4+D4? |
          G4+C4+E4+C5 - G4+C4+E4+C5? C5+E4+C4 - C5+E4+C4? G4+C4+E4+C5 C5+E4+C4? |
          G4+C4+E4+C5 - G4+C4+E4+C5? C5+E4+C4 - C5+E4+C4? G4+C4+E4+C5 C5+E4+C4? |
          A4+C4+F4+C5 - A4+C4+F4+C5? C5+F4+C4 - C5+F4+C4? A4+C4+F4+C5 C5+F4+C4? |
          G4+C4+E4+C5 - G4+C4+E4+C5? C5+E4+C4 G4+D4+F4+B4 - G4+D4+F4+B4? B4+F4+D4? |
          G4+C4+E4+C5 - G4+C4+E4+C5? C5+E4+C4 - C5+E4+C4? G4+C4+E4+C5 C5+E4+C4?
        bass: >
          C2! - . E2 - . G2 . | F2! - . A2 - . F2 . | G2! - . D2 - . B1 . | C2! - . E2 - . G2 . |
          C2! - . G2 - . E2 . | F2! - . C2 - . F2 . | G2! - . G2? G1 - B1 . | C2! - . G2 - . C2 .
        kick: x x?
        bongo: . . G4? C4 . . G4 . | . . G4? C4 . G4? G4 C4?
        rim: x? . . x? . . x? . | . . x? . x? . . .
        shaker: x x? x! x? x x? x! x?
        surf_left: F5 - | - . | . | . | G5? - | - . | . | .
        surf_right: . | . | A5? - | - . | . | . | B5 - | - .

sounds:
  pick_up:
    volume: 0.28
    vary: 0.8
    most: 2
    parts:
      - {instrument: pop, notes: G5, seconds: 0.05}
      - {instrument: bubble, notes: C5, seconds: 0.07, gain: 0.7}
  put_down:
    volume: 0.22
    vary: 1
    most: 2
    parts:
      - {instrument: thump, notes: G3, seconds: 0.08}
      - {instrument: shaker, seconds: 0.05, gain: 0.2}  # Sand.
  chime:  # Low enough to be raised an octave or more. Barely varied, so the tiers stay in tune.
    volume: 0.42
    vary: 0.08
    most: 4
    parts:
      - {instrument: bell, notes: C5!, seconds: 0.35, reverb: 0.25}
      - {instrument: marimba, notes: C6, seconds: 0.1, gain: 0.35, reverb: 0.25}
  refused:
    volume: 0.35
    vary: 0.5
    most: 1
    gap: 0.12
    parts:
      - {instrument: rubber, notes: G3! E3, seconds: 0.22}
      - {instrument: thump, notes: C3, seconds: 0.08, gain: 0.6}
  fanfare:  # F, G, C
    volume: 0.55
    most: 1
    parts:
      - instrument: steel_drum
        notes: A5 F5 A5 B5 - G5 B5 - | E5+C6! C6? C6? C6? E5+C6 - - -
        seconds: 0.8
        reverb: 0.3
      - instrument: ukulele
        notes: A4+C4+F4 - - G4+D4+B4 - - G4+D4+B4 - | G4+C4+E4+C5!
        seconds: 0.8
        gain: 0.8
        pan: -0.3
        strum: 0.012
      - {instrument: bass, notes: F2 - - G2 - - - . | C3! - - ., seconds: 0.8, gain: 0.6}
      - {instrument: bongo, notes: C4 . . C4 . G4 G4 G4 | C4!, seconds: 0.8, gain: 0.6, pan: 0.3}
      - {instrument: bell, notes: E6 G6 C7, seconds: 0.3, delay: 1, gain: 0.25, reverb: 0.4}
  spawn:
    volume: 0.24
    vary: 1.5
    most: 3
    gap: 0.05
    parts:
      - {instrument: bubble, notes: G4, seconds: 0.1}
      - {instrument: thump, notes: C4, seconds: 0.04, gain: 0.3}
  coin:
    volume: 0.24
    vary: 0.25
    most: 3
    gap: 0.05
    parts:
      - {instrument: metal, notes: E6 G6! - -, seconds: 0.2, reverb: 0.12}
  sell:  # Coins pile up.
    volume: 0.32
    vary: 0.2
    most: 3
    parts:
      - {instrument: pop, notes: C5, seconds: 0.05, gain: 0.8}
      - {instrument: metal, notes: C6 G6? E6 A6? C7 -, seconds: 0.3, delay: 0.04, reverb: 0.15}
  buy:  # Coins go down, and the goods land on the counter.
    volume: 0.35
    vary: 0.2
    most: 3
    parts:
      - {instrument: metal, notes: G6 E6, seconds: 0.11, gain: 0.6, reverb: 0.12}
      - {instrument: marimba, notes: G4 C5+E5! -, seconds: 0.24, delay: 0.11, reverb: 0.15}
  clear:
    volume: 0.32
    vary: 2
    most: 2
    gap: 0.08
    parts:  # Each note is a different handful of noise.
      - {instrument: leaves, notes: C4! D4? E4 F4? -, seconds: 0.4, pan: -0.2}
      - {instrument: leaves, notes: G4? A4 B4?, seconds: 0.36, delay: 0.04, gain: 0.6, pan: 0.3}
  unveil:
    volume: 0.35
    vary: 0.2
    most: 1
    gap: 0.2
    parts:
      - {instrument: breeze, notes: C4, seconds: 0.6, pan: -0.4, reverb: 0.4}
      - {instrument: breeze, notes: D4, seconds: 0.6, delay: 0.15, gain: 0.8, pan: 0.4, reverb: 0.4}
      - {instrument: bell, notes: G5 D6 G6, seconds: 0.36, delay: 0.4, gain: 0.05, reverb: 0.6}
  claim:
    volume: 0.45
    vary: 0.08
    most: 2
    gap: 0.1
    parts:
      - {instrument: marimba, notes: E5 G5 A5 G5 E5+C6! - - -, seconds: 0.68, reverb: 0.3}
      - instrument: electric_piano
        notes: C4+E4+G4+A4
        seconds: 0.8
        gain: 0.3
        strum: 0.03
        reverb: 0.3
      - {instrument: bell, notes: C6, seconds: 0.3, delay: 0.34, gain: 0.3, reverb: 0.4}
  talk:
    volume: 0.14
    vary: 2
    most: 1
    gap: 0.05
    parts:
      - {instrument: blip, notes: E5, seconds: 0.03}
  build:
    volume: 0.45
    vary: 0.15
    most: 1
    parts:
      - {instrument: rim, notes: G4 G4 C5!, seconds: 0.6, reverb: 0.15}
      - {instrument: thump, notes: G3 G3 C4!, seconds: 0.6, gain: 0.8}
      - {instrument: bell, notes: C6 G6 E6 A6 C7, seconds: 0.3, delay: 0.62, gain: 0.3, reverb: 0.4}
