# A calm tune in F major for marimba and pads, and the effects of the launcher and the bubbles.

music: hall_of_echoes

instruments:
  puff:  # Air leaving a tube.
    voices:
      - {attack: 0.004, decay: 0.06, release: 0.05, scoop: 15, scoop_time: 0.035}
      - {ratio: 2, gain: 0.45, attack: 0.004, decay: 0.045, scoop: 15, scoop_time: 0.035}
      - {wave: noise, gain: 0.9, attack: 0.004, decay: 0.05, sweep: 3500, sweep_time: 0.03, lowpass: 500}
  clack:
    voices:
      - {attack: 0.001, decay: 0.016, release: 0.02}
      - {ratio: 2.4, gain: 0.6, attack: 0.001, decay: 0.009, release: 0.02}
      - {wave: noise, gain: 0.6, attack: 0.001, decay: 0.004, highpass: 1500, lowpass: 7000}
  snap:
    voices:
      - {wave: noise, attack: 0.001, decay: 0.007, release: 0.02, highpass: 2200, lowpass: 11000}
  icicle:  # Partials that belong to no scale.
    voices:
      - {attack: 0.001, decay: 0.045, release: 0.1}
      - {ratio: 1.47, gain: 0.6, attack: 0.001, decay: 0.035, release: 0.1}
      - {ratio: 2.19, gain: 0.4, attack: 0.001, decay: 0.02, release: 0.1}
  arc:
    voices:
      - wave: saw
        attack: 0.002
        decay: 0.18
        scoop: 30
        scoop_time: 0.04
        vibrato: {rate: 61, depth: 5}
        tremolo: {rate: 37, depth: 0.7}
        highpass: 300
        lowpass: 7000
      - wave: noise
        gain: 0.7
        attack: 0.001
        decay: 0.14
        tremolo: {rate: 53, depth: 0.9}
        highpass: 3000
        lowpass: 11000
  blast:
    voices:
      - {attack: 0.002, decay: 0.22, release: 0.2, scoop: 19, scoop_time: 0.05}
      - {wave: noise, gain: 2.2, attack: 0.002, decay: 0.25, release: 0.2, sweep: 6000, lowpass: 350}
  wail:  # A hollow voice that wavers.
    voices:
      - {attack: 0.06, sustain: 0.8, release: 0.25, scoop: -2, scoop_time: 0.08, vibrato: {rate: 5.5, depth: 0.35}}
      - {ratio: 2, gain: 0.12, attack: 0.1, sustain: 0.8, release: 0.2, vibrato: {rate: 5.5, depth: 0.35}}
  timpani:
    voices:
      - {attack: 0.003, decay: 0.3, release: 0.3, scoop: 1.5}
      - {ratio: 1.5, gain: 0.5, decay: 0.2, release: 0.3}
      - {wave: noise, gain: 0.5, attack: 0.001, decay: 0.02, lowpass: 900}
  cymbal:
    voices:
      - {wave: noise, decay: 0.45, release: 0.4, highpass: 4500, lowpass: 12000}
  strings:
    voices:
      - {wave: saw, ratio: 0.997, attack: 0.02, sustain: 0.8, release: 0.25, lowpass: 3400}
      - wave: saw
        ratio: 1.003
        attack: 0.03
        sustain: 0.8
        release: 0.25
        vibrato: {rate: 6, depth: 0.12}
        lowpass: 3000
  muted_horn:  # Each note opens like a "wah" and sags.
    voices:
      - wave: saw
        attack: 0.03
        sustain: 0.8
        bend: -0.6
        sweep: 300
        sweep_time: 0.12
        lowpass: 1700
  drooping_horn:
    voices:
      - wave: saw
        attack: 0.03
        decay: 0.7
        sustain: 0.3
        release: 0.15
        bend: -7
        vibrato: {rate: 6.5, depth: 0.7, rise: 0.3}
        sweep: 2000
        sweep_time: 0.5
        lowpass: 600

songs:
  hall_of_echoes:
    tempo: 98
    swing: 0.12
    room: 2.2
    tracks:
      melody: {instrument: marimba, gain: 1.0, pan: 0.1, reverb: 0.32}
      ripple: {instrument: marimba, gain: 0.42, pan: -0.4, reverb: 0.28}
      bell: {instrument: bell, gain: 0.18, pan: 0.45, reverb: 0.55}
      pad: {instrument: pad, gain: 0.21, reverb: 0.45}
      bass: {instrument: bass, gain: 0.42}
      kick: {instrument: kick, gain: 0.55}
      bongo: {instrument: bongo, gain: 0.35, pan: -0.3, reverb: 0.25}
      shaker: {instrument: shaker, gain: 0.55, pan: 0.45}
    form: [theme, answer, gallery]
    sections:
      # Fmaj7 | Am7 | Bbmaj7 | C | Dm7 | Am7 | Gm7 | C
      theme:
        melody: >
          A4 - C5 F5! - - E5 F5 | E5 - - C5 - - . . | D5 - F5 A5! - - G5 F5 | G5 - - - . . C5? E5 |
          F5 - A5 C6! - - A5 F5 | G5 - - E5 - - C5 . | D5 - F5 Bb5 - A5 G5 F5 | G5 - - - . . . .
        ripple: >
          F3 . C4? . A4? C4? . F4? | A3 . E4? . G4? E4? . C4? |
          Bb3 . F4? . A4? F4? . D4? | C4 . E4? . G4? E4? . G3? |
          D4 . F4? . A4? F4? . A3? | A3 . E4? . G4? E4? . C4? |
          G3 . D4? . F4? D4? . Bb3? | C4 . E4? . G4? E4? G4? Bb4?
        pad: >
          A3+C4+E4 | G3+C4+E4 | A3+D4+F4 | G3+C4+E4 | A3+C4+F4 | G3+C4+E4 | Bb3+D4+F4 | G3+C4+E4
        bass: >
          F2 - - C2? | A1 - - A2? | Bb1 - - F2? | C2 - - E2? |
          D2 - - D2? | A1 - - A2? | G2 - - D2? | C2 - - E2?
        kick: x . . .
        shaker: . x? x x? . x? x x?
      # Fmaj7 | Am7 | Bbmaj7 | C | Dm7 | Bbmaj7 | Gm7 C | F. A bell fills the gaps.
      answer:
        melody: >
          A4 - C5 F5! - - E5 F5 | C5+G5 - - C5+E5 - - . . |
          D5 - F5 A5! - - G5 A5 | E5+C6 - - G5 - - C5? E5 |
          F5 - A5 F5+D6! - - C6 A5 | D5+Bb5 - - A5 - - F5 . |
          G5 - A5 Bb5 - G5 E5 G5 | A4+F5 - - - . . . .
        bell: . | . . . . . G6? E6 C6? | . | . . . . G6 . . . | . | . | . | . . . C6 F6 . A6? .
        ripple: >
          F3 . C4? . A4? C4? . F4? | A3 . E4? . G4? E4? . C4? |
          Bb3 . F4? . A4? F4? . D4? | C4 . E4? . G4? E4? . G3? |
          D4 . F4? . A4? F4? . A3? | Bb3 . F4? . A4? F4? . D4? |
          G3 . D4? . C4 E4? . G4? | F3 . C4? . A4? F4? . C4?
        pad: >
          A3+C4+E4 | G3+C4+E4 | A3+D4+F4 | G3+C4+E4 |
          A3+C4+F4 | A3+D4+F4 | Bb3+D4+F4 G3+C4+E4 | A3+C4+F4
        bass: >
          F2 - . F2? - . C2 . | A1 - . A1? - . E2 . | Bb1 - . Bb1? - . F2 . | C2 - . C2? - . E2 . |
          D2 - . D2? - . A1 . | Bb1 - . Bb1? - . F2 . | G2 - . G2? C2 - - . | F2 - . F2? - . C2 .
        kick: x . . x? . . . .
        bongo: . . x? . . . D4 . | . . x? . . x? D4 D4?
        shaker: x? x? x x? x? x? x x?
      # Bbmaj7 | C | Am7 | Dm7 | Gm7 | Am7 | Bbmaj7 | Csus C. The long notes are rolled.
      gallery:
        melody: >
          D6 D6? D6? D6? D6? D6? C6 - - - - - A5 - - - |
          G5 G5? G5? G5? G5? G5? E5 - - - - - G5 - - - |
          C6 C6? C6? C6? C6? C6? A5 - - - - - G5 - - - |
          F5 F5? F5? F5? F5? F5? D5 - - - - - . . . . |
          Bb4 D5 F5 Bb5! - - A5 - | C5 E5 G5 C6! - - A5 - |
          D6 - - A5 - - F5 - | G5 - - F5 E5 - C5? .
        bell: F6 | E6 | E6 | . . A6? F6? | D6 | E6 | F6 | G6?
        ripple: >
          Bb3 F4? A4? D5? . . F4? . | C4 E4? G4? C5? . . G4? . |
          A3 E4? G4? C5? . . E4? . | D4 F4? A4? C5? . . A4? F4? |
          G3 . . . D4? F4? . D4? | A3 . . . E4? G4? . E4? |
          Bb3 F4? A4? . D5? A4? . F4? | C4 F4? G4? . C4 E4? G4? .
        pad: >
          Bb3+D4+F4+A4 | G3+C4+E4+G4 | A3+C4+E4+G4 | A3+C4+F4+A4 |
          G3+Bb3+D4+F4 | A3+C4+E4+G4 | Bb3+D4+F4+A4 | G3+C4+F4 G3+C4+E4
        bass: >
          Bb1 - - F2? | C2 - - G2? | A1 - - E2? | D2 - - A1? |
          G1 - - G2? | A1 - - A2? | Bb1 - - F2? | C2 - C2? E2?
        kick: x . x? .
        bongo: . . . x? . . D4? .
        shaker: . x? x x? . x? x x?

sounds:
  fire:
    volume: 0.38
    vary: 0.7
    parts:
      - {instrument: puff, notes: C3, seconds: 0.15}
      - {instrument: bubble, notes: F4, seconds: 0.09, delay: 0.02, gain: 0.25}
  stick:
    volume: 0.3
    vary: 1
    parts:
      - {instrument: clack, notes: C6! A5?, seconds: 0.05}
      - {instrument: thump, notes: F3, seconds: 0.04, gain: 0.35}
  bounce:
    volume: 0.17
    vary: 1
    parts:
      - {instrument: clack, notes: A6, seconds: 0.025}
  pop:
    volume: 0.34
    vary: 0.5
    most: 6
    gap: 0.02
    parts:
      - {instrument: pop, notes: C6, seconds: 0.04}
      - {instrument: snap, seconds: 0.02, gain: 0.5}
  crack:
    volume: 0.36
    vary: 1
    most: 3
    parts:
      - {instrument: snap, notes: x! . x? x . x! x? . . x?, seconds: 0.14}
      - {instrument: icicle, notes: E7! . A#7 F#7? . C8?, seconds: 0.2, gain: 0.35, reverb: 0.2}
      - {instrument: clack, notes: E5, seconds: 0.03, gain: 0.4}
  zap:
    volume: 0.46
    vary: 0.7
    most: 2
    parts:
      - {instrument: arc, notes: A2!, seconds: 0.45, reverb: 0.15}
      - {instrument: snap, notes: x! x . x! . . x x? . x . . . x? . x?, seconds: 0.5, gain: 0.9}
  boom:
    volume: 0.65
    vary: 0.8
    most: 2
    parts:
      - {instrument: blast, notes: G1!, seconds: 0.8, reverb: 0.2}
      - {instrument: thump, notes: D3!, seconds: 0.1, gain: 0.6}
      - {instrument: snap, notes: x! . . x? . x? . . x? . . . x?, seconds: 0.5, gain: 0.3}
  fall:
    volume: 0.28
    most: 2
    gap: 0.12
    parts:
      - {instrument: bell, notes: F7 D7 C7 A6 G6? F6?, seconds: 0.3, reverb: 0.3}
  swap:
    volume: 0.24
    vary: 0.3
    most: 2
    parts:
      - {instrument: bubble, notes: C5 F5, seconds: 0.13}
      - {instrument: shaker, seconds: 0.08, gain: 0.4}
  change_colour:
    volume: 0.2
    most: 1
    parts:
      - {instrument: marimba, notes: C6? D6 F6 A6, seconds: 0.18, reverb: 0.2}
      - {instrument: shaker, notes: x? x, seconds: 0.12, gain: 0.5}
  sting:  # A prick, and the air runs out.
    volume: 0.42
    vary: 0.6
    parts:
      - {instrument: snap, notes: x!, seconds: 0.03}
      - {instrument: icicle, notes: B6!, seconds: 0.06, gain: 0.5}
      - {instrument: puff, notes: A3 F3 D3? A2?, seconds: 0.26, delay: 0.03, gain: 0.7}
  haunt:
    volume: 0.24
    vary: 1
    most: 1
    parts:
      - {instrument: wail, notes: D4 F4 - C#4, seconds: 0.5, reverb: 0.45}
  banish:
    volume: 0.22
    vary: 1
    most: 2
    gap: 0.08
    parts:
      - {instrument: wail, notes: A4 D5 A5?, seconds: 0.24, reverb: 0.45}
  prize:
    volume: 0.45
    most: 1
    parts:
      - {instrument: bell, notes: C6 F6 A6 G6 C7+F7! - - -, seconds: 0.56, reverb: 0.35}
      - {instrument: marimba, notes: F4 A4 C5 E5 F5+A5! - - -, seconds: 0.56, gain: 0.8}
  fanfare:  # F, Bb, C, F
    volume: 0.6
    most: 1
    parts:
      - instrument: brass
        notes: A3+C4 C4+F4 F4+A4 F4+Bb4 - Bb4+D5 G4+C5 - C5+E5 | A4+C5+F5!
        seconds: 1.1
        reverb: 0.3
      - instrument: strings
        notes: F4 G4 A4 C5 D5 F5 G5 A5 Bb5 C6 D6 E6 | A5+C6+F6
        seconds: 1.1
        gain: 0.28
        pan: -0.35
        reverb: 0.4
      - {instrument: brass, notes: F2 Bb2 C3 | F2+F3, seconds: 1.1, gain: 0.55, pan: 0.3}
      - {instrument: timpani, notes: F2 . . . . . . . C2? C2? C2 C2 | F2!, seconds: 1.1, reverb: 0.25}
      - {instrument: cymbal, seconds: 1.1, delay: 1.1, gain: 0.5, reverb: 0.3}
      - {instrument: bell, notes: F6 A6 C7 F7, seconds: 0.35, delay: 1.1, gain: 0.35, reverb: 0.4}
  game_over:  # A horn steps down, loses heart, and lands.
    volume: 0.5
    most: 1
    parts:
      - {instrument: muted_horn, notes: C4 - - . B3 - - . Bb3 - - ., seconds: 1.05, reverb: 0.15}
      - {instrument: drooping_horn, notes: A3, seconds: 1, delay: 1.05, reverb: 0.15}
      - {instrument: puff, notes: F2, seconds: 0.15, delay: 2.15, gain: 0.7}
