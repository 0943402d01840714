# A drifting nocturne in D, with a raised fourth for wonder. The effects keep to its pentatonic scale.
music: low_gravity

instruments:
  celesta:
    voices:
      - {attack: 0.002, decay: 0.35, release: 0.4, fm: {ratio: 4, depth: 0.7, decay: 0.08}}
      - {ratio: 2, gain: 0.2, attack: 0.002, decay: 0.15, release: 0.3}
  whoosh:
    voices: {wave: noise, attack: 0.03, decay: 0.05, highpass: 400, sweep: 3600, lowpass: 900, sweep_time: 0.06}

songs:
  low_gravity:
    tempo: 96
    room: 2.6
    tracks:
      celesta: {instrument: celesta, gain: 0.7, reverb: 0.45, pan: 0.2}
      lead: {instrument: soft_lead, gain: 0.5, reverb: 0.5, pan: 0.1}
      keys: {instrument: electric_piano, gain: 0.36, reverb: 0.3, pan: -0.3}
      pad: {instrument: pad, gain: 0.2, reverb: 0.5}
      bass: {instrument: bass, gain: 0.55}
      kick: {instrument: kick, gain: 0.55}
      rim: {instrument: rim, gain: 0.35, reverb: 0.4, pan: -0.15}
      hat: {instrument: hat, gain: 0.5, pan: 0.3}
    form: [liftoff, orbit, far_side, orbit]
    sections:
      liftoff:   # D | E/D | F#m | G | Bm | E | G | A
        celesta: >
          F#5 - A5 - E6 - D6 - | B5 - - G#5 E5 - . . | F#5 - A5 - C#6 - A5 - | B5 - - - . . A5 G5 |
          F#5 - D5 - F#5 - B5 - | G#5 - - F#5 E5 - . . | D5 - G5 - B5 - A5 G5 | E5 - - - . . . .
        keys: >
          D3 A3 D4 F#4 . A3? E4 . | D3 B3 E4 G#4 . B3? E4 . | F#3 A3 C#4 F#4 . A3? E4 . | G3 B3 D4 F#4 . B3? D4 . |
          F#3 B3 D4 F#4 . B3? D4 . | E3 B3 E4 G#4 . B3? E4 . | G3 B3 D4 G4 . B3? D4 . | E3 A3 C#4 E4 . A3? C#4 .
        pad: A3+F#4 | B3+G#4 | A3+F#4 | B3+G4 | B3+F#4 | B3+G#4 | B3+G4 | A3+E4
        bass: D2 - - A1 | D2 - - . | F#2 - - C#2 | G2 - - . | B1 - - F#2 | E2 - - . | G2 - - D2 | A1 - B1 C#2
        kick: x . . . . x? . .
        hat: . x? . x?
      orbit:   # D | E/D | F#m | G | Bm | E | G A | D
        extends: liftoff
        celesta: >
          F#5 - A5 D6 E6 - F#6 - | E6 - - B5 G#5 - B5 - | C#6 - A5 F#5 A5 - C#6 E6 | D6 - - B5 . . A5 B5 |
          D6 - B5 - F#5 - B5 D6 | E6 - - B5 G#5 - . . | G5 - B5 D6 C#6 - A5 E5 | D6 - - - . . . .
        lead: A4 | G#4 | A4 | B4 | D5 | B4 | B4 C#5 | D5 - - .
        keys: >
          D3 A3 D4 F#4 . A3? E4 . | D3 B3 E4 G#4 . B3? E4 . | F#3 A3 C#4 F#4 . A3? E4 . | G3 B3 D4 F#4 . B3? D4 . |
          F#3 B3 D4 F#4 . B3? D4 . | E3 B3 E4 G#4 . B3? E4 . | G3 B3 D4 G4 A3 C#4 E4 A4 | D3 A3 D4 F#4 A4 - . .
        pad: A3+F#4 | B3+G#4 | A3+F#4 | B3+G4 | B3+F#4 | B3+G#4 | B3+G4 A3+E4 | A3+F#4
        bass: D2 - - A1 | D2 - - E2 | F#2 - - C#2 | G2 - - A2 | B1 - - F#2 | E2 - - F#2 | G2 - A2 - | D2 - - .
        rim: . x . x
        hat: x? . x x? . x? x .
      far_side:   # Bb | C | D | D | Gm | Bb | Em | A
        lead: D5 - F5 A5 | G5 - E5 C5 | F#5 - - E5 | D5 - - . | Bb4 - D5 G5 | F5 - D5 Bb4 | B4 - E5 G5 | E5 - C#5 .
        celesta: . | . | . | . . A5 D6 E6 F#6 A6 - | . | . | . | . . . . A5 B5 C#6 E6
        keys: Bb3+D4+F4 | C4+E4+G4 | A3+D4+F#4 | A3+E4+F#4 | Bb3+D4+G4 | Bb3+D4+F4 | B3+E4+G4 | A3+C#4+E4
        pad: F3+D4 | G3+E4 | A3+F#4 | A3+F#4 | G3+D4 | F3+D4 | G3+E4 | A3+E4
        bass: Bb1 | C2 | D2 | D2 - - A1 | G1 | Bb1 | E2 | A1 - - C#2
        kick: x? . . .

sounds:
  slide: {volume: 0.16, vary: 1.5, most: 2, parts: {instrument: whoosh, seconds: 0.1}}
  blocked: {volume: 0.22, most: 1, parts: {instrument: thump, notes: D3, seconds: 0.08}}
  join:
    volume: 0.4
    gap: 0
    parts:
      - {instrument: pop, notes: D4, seconds: 0.06, gain: 0.5}
      - {instrument: celesta, notes: D4 D5, seconds: 0.12, reverb: 0.3}
  discovery:
    volume: 0.35
    most: 1
    parts: {instrument: bell, notes: A5 D6 F#6 A6! - -, seconds: 0.55, delay: 0.12, reverb: 0.45}
  sunrise:
    volume: 0.6
    most: 1
    parts:
      - {instrument: brass, notes: Bb3+D4+F4 - C4+E4+G4 - D4+F#4+A4! - - - - -, seconds: 2, reverb: 0.4}
      - {instrument: celesta, notes: D5 F5 E5 G5 A5 D6 F#6 A6 D7! -, seconds: 2, reverb: 0.5}
  moonset:
    most: 1
    parts: {instrument: celesta, notes: A5 F#5 E5 D5 Bb4+G5 - - D4+A4+F#5 - -, seconds: 1.6, reverb: 0.5}

rules:
  hear_slide: {when: moved, do: [sound: slide]}
  hear_blocked: {when: blocked, do: [sound: blocked]}
  hear_merge:   # A step up the scale for each tier.
    when: merged
    let: {note: "[0, 2, 4, 7, 9][(event.tier - 1) % 5] + 12 * floor((event.tier - 1) / 5)"}
    do: [sound: {name: join, pitch: 2 ** (note / 12), at: event.at}]
  hear_discovery:
    when: discovered
    if: event.number < 2048
    do: [sound: discovery]
    else: [sound: sunrise]
  hear_loss: {when: lost, do: [sound: moonset]}
