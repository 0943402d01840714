# An easy-going shanty in G major and six-eight time, for squeezebox, whistle and ukulele, and the sounds of the quay.

music: slack_water

rules:
  hear_step:
    when: moved
    if: count(event.pieces) == 1
    do: [sound: {name: step, pitch: 1 + 0.12 * (steps % 2)}]
  hear_push:
    when: moved
    about: crate
    do:
      - sound: {name: push, at: crate.at}
      - if: has(crate, 'goal')   # Each crate that is home rings a note higher.
        let: {home: "count([other for other in tagged('crate') if has(other, 'goal')])"}
        do: [sound: {name: home, pitch: "[1, 1.122, 1.26, 1.498, 1.682][min(home, 5) - 1]", at: crate.at}]
  hear_bump:
    when: bumped
    do: [sound: bump]
  fanfare:
    when: won
    do: [sound: fanfare]

instruments:
  squeezebox:  # Two reeds that beat against each other.
    voices:
      - {wave: saw, ratio: 0.997, gain: 0.6, attack: 0.035, sustain: 0.8, release: 0.09, lowpass: 1900}
      - {wave: square, ratio: 1.003, gain: 0.45, attack: 0.045, sustain: 0.8, release: 0.09, lowpass: 1500}
  whistle:
    voices:
      - {attack: 0.025, sustain: 0.75, release: 0.1, scoop: -0.8, vibrato: {rate: 5.6, depth: 0.16, rise: 0.4}}
      - {ratio: 2, gain: 0.12, attack: 0.03, sustain: 0.6, release: 0.1}
      - {wave: noise, gain: 0.06, attack: 0.01, decay: 0.06, highpass: 2500, lowpass: 6000}
  knock:  # A hollow wooden box.
    voices:
      - {attack: 0.001, decay: 0.035, release: 0.04, scoop: 4, scoop_time: 0.01}
      - {ratio: 2.6, gain: 0.5, attack: 0.001, decay: 0.018}
      - {wave: noise, gain: 0.5, attack: 0.001, decay: 0.006, highpass: 500, lowpass: 3000}
  scrape:
    voices:
      - {wave: noise, attack: 0.015, decay: 0.12, sustain: 0.3, release: 0.04, tremolo: {rate: 42, depth: 0.6}, highpass: 160, lowpass: 1100}
      - {wave: saw, gain: 0.2, attack: 0.015, decay: 0.1, bend: 2, lowpass: 500}

songs:
  slack_water:
    tempo: 100
    beats: 3
    room: 1.8
    lowpass: 9000
    tracks:
      box: {instrument: squeezebox, gain: 0.5, pan: -0.15, reverb: 0.25}
      whistle: {instrument: whistle, gain: 0.42, pan: 0.25, reverb: 0.4}
      marimba: {instrument: marimba, gain: 0.6, pan: 0.1, reverb: 0.35}
      ukulele: {instrument: ukulele, gain: 0.5, pan: -0.4, reverb: 0.2, strum: 0.014}
      pad: {instrument: pad, gain: 0.16, reverb: 0.45}
      bass: {instrument: bass, gain: 0.5}
      kick: {instrument: kick, gain: 0.55}
      block: {instrument: knock, gain: 0.22, pan: 0.35, reverb: 0.25, transpose: 14}
      shaker: {instrument: shaker, gain: 0.45, pan: 0.45}
    form: [haul, reply, open_sea, lull]
    sections:
      # G | C G | Em | Am D | G | C G | Am D | G
      haul:
        box: >
          D4 - G4 B4! - A4 | G4 - E4 D4 - . | E4 - G4 B4! - D5 | C5 - B4 A4 - . |
          D4 - G4 B4! - D5 | E5! - C5 D5 - B4 | C5 B4 A4 F#4 - A4 | G4 - - - . .
        ukulele: >
          . G3+B3+D4 G3+B3+D4? . G3+B3+D4 . | . G3+C4+E4 G3+C4+E4? . G3+B3+D4 . |
          . G3+B3+E4 G3+B3+E4? . G3+B3+E4 . | . A3+C4+E4 A3+C4+E4? . A3+D4+F#4 . |
          . G3+B3+D4 G3+B3+D4? . G3+B3+D4 . | . G3+C4+E4 G3+C4+E4? . G3+B3+D4 . |
          . A3+C4+E4 A3+C4+E4? . A3+D4+F#4 . | . G3+B3+D4 G3+B3+D4? G3+B3+D4 . .
        bass: >
          G2 - . D2 - . | C2 - . G2 - . | E2 - . B1 - . | A1 - . D2 - F#2? |
          G2 - . D2 - . | C2 - . B1 - . | A1 - . D2 - . | G2 - D2? G1 - .
        kick: x .
        shaker: . x? x? . x? x?
      # The same chords. The whistle takes the tune further, over the squeezebox.
      reply:
        extends: haul
        whistle: >
          D5 - G5 B5! A5 G5 | E5 G5 E5 D5 - . | E5 - G5 B5! A5 B5 | C6 - B5 A5 - . |
          B5 - D6 B5 A5 G5 | E5 G5 C6 B5 - G5 | A5 B5 C6 A5 G5 F#5 | G5 - - - . .
        box: B4? G4? | G4? B4? | G4? B4? | A4? F#4? | G4? B4? | C5? B4? | C5? A4? | B4? - - - G4 A4
        block: . . x? x . . | . . x? x . x?
      # Em | Bm | C | G | Am | Em | C A7 | D
      open_sea:
        box: >
          B4! - - E5 - D5 | D5 - B4 F#4 - . | G4 - C5 E5! - D5 | D5 - - B4 - . |
          C5 - E5 A5! - G5 | G5 - E5 B4 - . | C5 D5 E5 C#5 - E5 | D5 - - - . .
        whistle: . | . . . . B5? D6? | E6? . | . . . G5? A5? B5? | C6? . | . . . . G5? B5? | G5? | F#5? - - A5? - .
        marimba: >
          E3 B3? E4? G4? E4? B3? | B2 F#3? B3? D4? B3? F#3? | C3 G3? C4? E4? C4? G3? | G3 B3? D4? G4? D4? B3? |
          A3 C4? E4? A4? E4? C4? | E3 B3? E4? G4? E4? B3? | C4 E4? G4? A3 E4? G4? | D4 F#4? A4? F#4? D4? A3?
        pad: G3+B3+E4 | F#3+B3+D4 | G3+C4+E4 | G3+B3+D4 | A3+C4+E4 | G3+B3+E4 | G3+C4+E4 G3+C#4+E4 | F#3+A3+D4
        bass: >
          E2 - E2? B1 - . | B1 - B1? F#2 - . | C2 - C2? G2 - . | G2 - G2? D2 - . |
          A1 - A1? E2 - . | E2 - E2? B1 - . | C2 - . C#2 - . | D2 - A1? D2 - .
        kick: x . . x . x?
        block: . x
        shaker: x x? x? x x? x?
      # Cmaj7 | G/B | Am7 | Em | Cmaj7 | G/B | Am7 | D. The drums rest, and leave room to think.
      lull:
        marimba: >
          E5 . G5 B5 . . | D5 . G5 B5 . A5 | C5 . E5 G5 . E5 | B4 . . . . . |
          E5 . G5 C6 . B5 | B5 . G5 D5 . . | C5 . E5 A5 . G5 | F#5 . E5 D5 . .
        ukulele: >
          C4 E4? G4? B4? . . | B3 D4? G4? B4? . . | A3 C4? E4? G4? . . | G3 B3? E4? G4? E4? B3? |
          C4 E4? G4? B4? . . | B3 D4? G4? B4? . . | A3 C4? E4? G4? . . | A3 D4? F#4? A3+C4+F#4 . .
        pad: G3+B3+E4 | G3+B3+D4 | G3+C4+E4 | G3+B3+E4 | G3+B3+E4 | G3+B3+D4 | G3+C4+E4 | F#3+A3+D4
        bass: C2 | B1 | A1 | E2 | C2 | B1 | A1 | D2 - - D2? E2? F#2?
        shaker: . | . | . | . | . | . | . x? . . x? . | . x? x? x x? x

sounds:
  step:
    volume: 0.13
    vary: 0.6
    parts:
      - {instrument: thump, notes: D4, seconds: 0.04}
      - {instrument: pop, notes: G4, seconds: 0.03, gain: 0.4}
  push:
    volume: 0.27
    vary: 1
    most: 2
    parts:
      - {instrument: scrape, notes: G2, seconds: 0.13}
      - {instrument: knock, notes: G3, seconds: 0.05, gain: 0.5}
  bump:
    volume: 0.24
    vary: 0.7
    most: 1
    gap: 0.15
    parts:
      - {instrument: knock, notes: D3! A2?, seconds: 0.14}
  home:
    volume: 0.34
    parts:
      - {instrument: bell, notes: D5 G5! -, seconds: 0.24, delay: 0.06, reverb: 0.3}
      - {instrument: marimba, notes: G4, seconds: 0.1, delay: 0.06, gain: 0.7}
  fanfare:  # G, C, D, G, and the ship's bell.
    volume: 0.5
    most: 1
    parts:
      - {instrument: whistle, notes: D5 G5 B5 E5 G5 C6 D6 C6 A5 | G5+B5! - - ., seconds: 1, delay: 0.25, reverb: 0.3}
      - {instrument: squeezebox, notes: G3+B3+D4 G3+C4+E4 A3+D4+F#4 | B3+D4+G4 - - ., seconds: 1, delay: 0.25, gain: 0.5, reverb: 0.25}
      - {instrument: bass, notes: G2 C2 D2 | G1 - ., seconds: 1, delay: 0.25, gain: 0.6}
      - {instrument: bell, notes: G6 G6, seconds: 0.4, delay: 1.3, gain: 0.4, reverb: 0.5}
