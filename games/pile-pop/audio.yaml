# A circus polka in C with a trio in F, for steam organ and band, and the sounds of the ring.
music: sawdust_polka

songs:
  sawdust_polka:
    tempo: 124
    tracks:
      organ: {instrument: soft_lead, gain: 0.75, pan: 0.15, reverb: 0.25}
      mallets: {instrument: marimba, gain: 0.9, pan: 0.25, reverb: 0.25}
      horns: {instrument: brass, gain: 0.2, pan: -0.3, reverb: 0.2}
      tuba: {instrument: bass, gain: 0.65}
      drum: {instrument: kick, gain: 0.9}
      snare: {instrument: snare, gain: 0.8, pan: -0.1}
    form: [parade, encore, trio, parade]
    sections:
      parade:   # C | C | G7 | G7 | C7 | F | G7 | C
        organ: >
          E5 D#5 E5 G5 C6! - G5 . | A5 G5 F#5 G5 E5 - . . | D5 C#5 D5 F5 B5! - G5 . | A5 G5 F5 E5 D5 - . . |
          E5 G5 C6 . Bb5 - G5 E5 | F5 A5 C6! - A5 - F5 . | G5 F#5 G5 B5 A5 F5 D5 B4 | C5 . G5 . C6! . . .
        horns: >
          . E4+G4 . E4+G4 | . E4+G4 . E4+G4 | . B3+F4 . B3+F4 | . B3+F4 . B3+F4 |
          . Bb3+E4 . Bb3+E4 | . A3+F4 . A3+F4 | . B3+F4 . B3+F4 | . C4+E4 C4+E4 .
        tuba: C2 . G2 . | C2 . G2 . | D2 . G2 . | D2 . G1 B1 | C2 . E2 . | F2 . C2 . | D2 . G2 . | C2 G1 C2 .
        drum: x . x? .
        snare: . . x . . . x x?
      encore:
        extends: parade
        organ: G4 | C5 | B4 | F4 | G4 | A4 | B4 | C5 - - .
        mallets: >
          C5 E5 G5 E5 C6 . C6 . | B5 A5 G5 E5 G5 . . . | B4 D5 G5 D5 B5 . B5 . | A5 G5 F5 D5 F5 . . . |
          E5 F5 G5 A5 Bb5 . G5 . | A5 . F5 . C6 A5 F5 . | D6 C6 B5 A5 G5 F5 E5 D5 | C5 E5 G5 . C6! . . .
      trio:   # F | F | Bb | F | Dm | Am | D7 | G7
        organ: A4 - C5 F5 | E5 F5 A5 - | Bb5 - F5 D5 | C5 - - . | D5 - F5 A5 | E5 - C5 A4 | F#5 - A5 C6 | B5 - G5 .
        horns: A3+C4 | A3+C4 | Bb3+D4 | A3+C4 | A3+F4 | A3+E4 | C4+F#4 | B3+F4
        tuba: F2 . C2 . | F2 . A1 . | Bb1 . D2 . | F2 . E2 . | D2 . F2 . | A1 . C2 . | D2 . F#2 . | G2 F2 E2 D2
        drum: x . . .
        snare: . x? . x?

sounds:
  fire: {volume: 0.35, vary: 1, parts: [{instrument: thump, notes: G3}, {instrument: spray, gain: 0.3}]}
  thud: {volume: 0.25, vary: 2, most: 3, gap: 0.06, parts: {instrument: bongo, notes: C4, seconds: 0.1}}
  pop: {volume: 0.4, vary: 0.4, most: 6, parts: [{instrument: pop, notes: E5}, {instrument: bubble, notes: G4}]}
  boom: {volume: 0.6, vary: 1, most: 1, parts: [{instrument: kick}, {instrument: spray, seconds: 0.5}]}
  whistle: {volume: 0.25, vary: 0.5, most: 1, gap: 1, parts: {instrument: bell, notes: C7 A6 G6 E6, seconds: 0.4}}
  fanfare: {volume: 0.4, most: 1, parts: {instrument: brass, notes: G4+C5 . C5+E5+G5! - - -, seconds: 0.7}}
  alarm: {volume: 0.35, most: 1, parts: {instrument: soft_lead, notes: B5 F5, seconds: 0.24}}
  game_over: {most: 1, parts: {instrument: brass, notes: G4 F#4 F4 E4 Eb4 D4 C3+C4 - - -, seconds: 1.4}}
