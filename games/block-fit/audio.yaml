# A lazy rumba in F for guitar and mandolin, with a turn to D minor, and the clink of glazed clay.
music: lemon_terrace

instruments:
  guitar:
    voices: {wave: string, decay: 0.6, release: 0.15, lowpass: 2200, highpass: 90}
  mandolin:
    voices:
      - {wave: string, decay: 0.5, release: 0.12, lowpass: 4200}
      - {wave: triangle, ratio: 1.003, gain: 0.35, decay: 0.5, sustain: 0.4, tremolo: {rate: 11, depth: 0.7, rise: 0.2}}
  clay:
    voices:
      - {attack: 0.001, decay: 0.05}
      - {ratio: 2.76, gain: 0.5, attack: 0.001, decay: 0.025}
      - {ratio: 5.4, gain: 0.2, attack: 0.001, decay: 0.012}

songs:
  lemon_terrace:
    tempo: 112
    tracks:
      mandolin: {instrument: mandolin, gain: 0.8, reverb: 0.3, pan: 0.2}
      flute: {instrument: soft_lead, gain: 0.5, reverb: 0.4, pan: 0.1}
      guitar: {instrument: guitar, gain: 0.42, reverb: 0.2, pan: -0.3, strum: 0.014}
      bass: {instrument: bass, gain: 0.55}
      bongo: {instrument: bongo, gain: 0.3, pan: 0.35}
      clave: {instrument: rim, gain: 0.3, reverb: 0.2, pan: -0.2}
      shaker: {instrument: shaker, gain: 0.7, pan: 0.3}
    form: [morning, noon, siesta, noon]
    sections:
      morning:   # F | Am | Bb | C | F | Dm | Gm | C7
        mandolin: >
          A4 - C5 F5 - - E5 F5 | E5 - - C5 - - . . | D5 - F5 Bb5 - - A5 F5 | G5 - - - - - . . |
          A5 - G5 F5 - - C5 - | D5 - F5 A5 - - . . | Bb5 - A5 G5 - D5 F5 - | E5 - - - . C5 Bb4 G4
        guitar: >
          F3 . A3+C4+F4 A3+C4+F4? . C3 A3+C4+F4 . | A2 . A3+C4+E4 A3+C4+E4? . E3 A3+C4+E4 . |
          Bb2 . Bb3+D4+F4 Bb3+D4+F4? . F3 Bb3+D4+F4 . | C3 . G3+C4+E4 G3+C4+E4? . G3 G3+C4+E4 . |
          F3 . A3+C4+F4 A3+C4+F4? . C3 A3+C4+F4 . | D3 . A3+D4+F4 A3+D4+F4? . A2 A3+D4+F4 . |
          G3 . Bb3+D4+G4 Bb3+D4+G4? . D3 Bb3+D4+G4 . | C3 . G3+Bb3+E4 G3+Bb3+E4? . G3 G3+Bb3+E4 .
        bass: >
          F2 - - A2 - - C2 - | A1 - - C2 - - E2 - | Bb1 - - D2 - - F2 - | C2 - - E2 - - G2 - |
          F2 - - C2 - - E2 - | D2 - - F2 - - A1 - | G1 - - Bb1 - - D2 - | C2 - - G2 - - E2 -
        clave: x . . x . . x . | . . x . x . . .
        shaker: x x? x x? x x? x x?
      noon:   # F | Am | Bb | C | F | Dm | Gm | C7
        extends: morning
        mandolin: >
          F5 - A5 C6 - - Bb5 A5 | C6 - - A5 E5 - . . | F5 - Bb5 D6 - - C6 Bb5 | C6 - - G5 - - A5 Bb5 |
          C6 - A5 F5 - G5 A5 - | F5 - - D5 - - E5 F5 | G5 - Bb5 A5 - G5 F5 - | G5 - E5 C5 - - . .
        flute: A4 - - C5 | C5 - - . | D5 - - F5 | E5 - - . | F5 - C5 - | A4 - - . | Bb4 - D5 - | Bb4 - G4 .
        bongo: . . G4 G4? . . D4 D4? | . . G4 . G4? G4 D4 .
      siesta:   # Dm | C | Bb | A | Dm | Gm | Bb | C7
        flute: D5 - F5 A5 | G5 - - E5 | F5 - D5 Bb4 | C#5 - - . | A4 D5 E5 F5 | G5 - Bb5 G5 | F5 - D5 F5 | E5 - - .
        mandolin: . | . | . | . . . . A5 Bb5 A5 E5 | . | . | . | . . . . G5 E5 C5 Bb4
        guitar: >
          D3 A3 D4 F4 D4 A3 F4 D4 | C3 G3 C4 E4 C4 G3 E4 C4 | Bb2 F3 Bb3 D4 Bb3 F3 D4 Bb3 | A2 E3 A3 C#4 A3 E3 E4 C#4 |
          D3 A3 D4 F4 D4 A3 F4 D4 | G3 Bb3 D4 G4 D4 Bb3 G4 D4 | Bb2 F3 Bb3 D4 Bb3 F3 F4 D4 | C3 G3 Bb3 E4 Bb3 G3 E4 C4
        bass: D2 | C2 | Bb1 | A1 - - C#2 | D2 | G1 | Bb1 | C2 - D2 E2
        shaker: . x? . x?

sounds:
  lift: {volume: 0.2, vary: 0.6, parts: {instrument: clay, notes: F5 C6, seconds: 0.08}}
  lay:
    volume: 0.38
    vary: 1.2
    parts: [{instrument: thump, notes: F3, seconds: 0.08}, {instrument: clay, notes: C5, seconds: 0.06, gain: 0.6}]
  put_back: {volume: 0.22, most: 1, parts: {instrument: bongo, notes: C4 A3, seconds: 0.16}}
  deal: {volume: 0.2, most: 1, parts: {instrument: clay, notes: F5 A5 C6, seconds: 0.2, delay: 0.1, reverb: 0.2}}
  chip: {volume: 0.16, vary: 0.3, most: 6, parts: {instrument: clay, notes: F5, seconds: 0.06}}
  line: {volume: 0.42, most: 2, parts: {instrument: steel_drum, notes: F4 A4 C5 F5! - -, seconds: 0.4, reverb: 0.3}}
  flourish:
    volume: 0.42
    most: 1
    parts: {instrument: mandolin, notes: C5+E5+G5 F5+A5+C6! - - -, seconds: 0.7, strum: 0.02, delay: 0.15, reverb: 0.3}
  lapse: {volume: 0.16, most: 1, parts: {instrument: guitar, notes: C4 A3, seconds: 0.3, delay: 0.1}}
  spotless:
    volume: 0.55
    most: 1
    parts:
      - {instrument: bell, notes: F5 A5 C6 F6 D6 E6 F6! - - -, seconds: 1.2, reverb: 0.4}
      - {instrument: brass, notes: Bb3+D4+F4 C4+E4+G4 F4+A4+C5 - -, seconds: 1.5, gain: 0.5}
  sundown:
    most: 1
    parts: {instrument: guitar, notes: D4+F4+A4 C4+E4+G4 Bb3+D4+F4 A3+C#4+E4 - -, seconds: 1.8, strum: 0.03, reverb: 0.3}

rules:
  hear_lift: {when: picked, do: [sound: lift]}
  hear_laying: {when: landed, do: [sound: {name: lay, at: event.at}]}
  hear_refusal: {when: refused, do: [sound: put_back]}
  hear_deal: {when: dealt, do: [sound: deal]}
  hear_pop:
    when: popped
    do: [sound: {name: chip, at: event.at, pitch: "2 ** ([0, 2, 4, 7, 9, 12, 14, 16][event.order % 8] / 12)"}]
  hear_clearing:   # Higher as the streak grows.
    when: cleared
    do:
      - sound: {name: line, pitch: "2 ** ([0, 2, 5, 7, 9, 12, 14, 17][min(streak, 8) - 1] / 12)"}
      - {if: event.lines > 1, sound: flourish}
  hear_lapse: {when: lapsed, do: [sound: lapse]}
  hear_sweep: {when: swept, do: [sound: spotless]}
  hear_loss: {when: lost, do: [sound: sundown]}
