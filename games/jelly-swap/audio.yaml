# A bouncing tune in G major for a wobbly lead, toy piano and ukulele, and the sounds of jelly.

music: wobble_walk

instruments:
  wobble:  # Slides into each note, and quivers on it.
    voices:
      - {wave: triangle, attack: 0.008, decay: 0.3, sustain: 0.35, release: 0.1, scoop: -2, vibrato: {rate: 6.5, depth: 0.25, rise: 0.25}}
      - {ratio: 2, gain: 0.3, attack: 0.004, decay: 0.12, scoop: -2}
  toy_piano:
    voices:
      - {attack: 0.001, decay: 0.25, release: 0.25, fm: {ratio: 3, depth: 0.7, decay: 0.08}}
      - {ratio: 6.27, gain: 0.08, attack: 0.001, decay: 0.03}
  boing:
    voices:
      - {wave: triangle, attack: 0.004, decay: 0.13, scoop: -9, scoop_time: 0.04, vibrato: {rate: 17, depth: 1.6}}
  squelch:
    voices:
      - {attack: 0.002, decay: 0.04, release: 0.03, bend: 9, scoop: -10, scoop_time: 0.012}
      - {wave: noise, gain: 0.35, attack: 0.002, decay: 0.02, highpass: 500, sweep: 5000, sweep_time: 0.02, lowpass: 1200}
  crunch:
    voices:
      - {wave: noise, attack: 0.001, decay: 0.018, release: 0.02, highpass: 900, lowpass: 6000}
  zip:
    voices:
      - {wave: saw, gain: 0.5, attack: 0.005, decay: 0.16, bend: 24, highpass: 300, lowpass: 4500}
      - {wave: noise, attack: 0.03, decay: 0.12, highpass: 1200, sweep: 1500, lowpass: 9000}
  whump:
    voices:
      - {attack: 0.002, decay: 0.18, release: 0.15, scoop: 17, scoop_time: 0.04, vibrato: {rate: 14, depth: 1}}
      - {wave: noise, gain: 1.5, attack: 0.002, decay: 0.14, release: 0.15, sweep: 5000, lowpass: 400}
  melt:
    voices:
      - {wave: triangle, attack: 0.02, decay: 0.6, sustain: 0.3, release: 0.15, bend: -9, vibrato: {rate: 8, depth: 0.8}}

songs:
  wobble_walk:
    tempo: 112
    swing: 0.45
    room: 1.4
    tracks:
      melody: {instrument: wobble, gain: 0.8, pan: 0.05, reverb: 0.22}
      toy: {instrument: toy_piano, gain: 0.42, pan: 0.4, reverb: 0.35}
      strum: {instrument: ukulele, gain: 0.42, pan: -0.35, reverb: 0.15, strum: 0.012}
      pad: {instrument: pad, gain: 0.15, reverb: 0.4}
      bass: {instrument: bass, gain: 0.48}
      kick: {instrument: kick, gain: 0.5}
      rim: {instrument: rim, gain: 0.22, pan: -0.15, reverb: 0.15}
      shaker: {instrument: shaker, gain: 0.45, pan: 0.4}
      drip: {instrument: bubble, gain: 0.2, pan: -0.5, reverb: 0.3}
    form: [stroll, skip, daydream, home]
    sections:
      # G | B7 | Em | G7 | C | G | A7 | D7
      stroll:
        melody: >
          D5 . B4 D5 G5! - . D5 | D#5 . B4 D#5 F#5 - . . | E5 . G5 E5 B5! - A5 G5 | F5 - D5 B4 - - . . |
          E5 . C5 E5 A5 - G5 E5 | D5 . B4 D5 G5 - . B4? | C#5 E5 G5 E5 A5 - G5 . | F#5 - E5 D5 - - . .
        strum: >
          . G3+B3+D4 . G3+B3+D4 | . A3+B3+D#4 . A3+B3+D#4 | . G3+B3+E4 . G3+B3+E4 | . B3+D4+F4 . B3+D4+F4 |
          . G3+C4+E4 . G3+C4+E4 | . G3+B3+D4 . G3+B3+D4 | . G3+C#4+E4 . G3+C#4+E4 | . A3+C4+F#4 . A3+C4+F#4
        bass: >
          G2 . D2 . | B1 . F#2 . | E2 . B1 . | G2 . G1 B1? | C2 . G2 . | G2 . D2 B1? | A1 . E2 . | D2 . E2? F#2?
        kick: x . x? .
        shaker: x? x? x x? x? x? x x?
        drip: . | . . . . . . B5 F#5? | . | . . . . . . G5 D6?
      # G | B7 | Em | G7 | C Cm | G E7 | Am7 D7 | G. The toy piano answers.
      skip:
        melody: >
          D5 . B4 D5 G5! - A5 B5 | A5 - F#5 D#5 - - . . | E5 . G5 B5 E6! - D6 B5 | D6 - B5 G5 - - . . |
          C6 - G5 E5 D#5 - G5 C6 | B5 - G5 D5 E5 - G#5 B5 | A5 . E5 G5 F#5 . D5 F#5 | G5! - - . . . . .
        toy: . | . . . . . B5 D#6 F#6 | . | . . . . . F6 D6 B5 | . | . | . | . . . D6 G6 D6? B5 G5?
        strum: >
          . G3+B3+D4 . G3+B3+D4 | . A3+B3+D#4 . A3+B3+D#4 | . G3+B3+E4 . G3+B3+E4 | . B3+D4+F4 . B3+D4+F4 |
          . G3+C4+E4 . G3+C4+D#4 | . G3+B3+D4 . G#3+D4+E4 | . G3+C4+E4 . A3+C4+F#4 | . G3+B3+D4 G3+B3+G4 .
        bass: >
          G2 . D2 C2? | B1 . F#2 D#2? | E2 . B1 E2? | G2 . D2 B1? | C2 . C2 . | G2 . E2 . | A1 . D2 . | G2 D2 G1 .
        kick: x . x? .
        rim: . x . x
        shaker: x? x? x x? x? x? x x?
      # Cmaj7 | D | Bm7 | Em7 | Am7 | Bm7 | Cmaj7 A7 | D7. The toy piano leads, over a pad.
      daydream:
        toy: >
          E5! - G5 B5! - - G5 E5 | F#5! - A5 D6! - - A5 . | D6! - B5 F#5 - - A5 B5 | G5! - - E5 - - . . |
          C5 E5 A5 C6! - - B5 A5 | B5! - F#5 D5 - - F#5 A5 | G5 - B5 E6! - C#6 A5 G5 | F#5 A5 C6 D6! - - . .
        melody: G4? - - - | A4? - - - | F#4? - - A4? | B4? - - . | E4? - - G4? | F#4? - - - | E4? - G4? - | A4 - C5 C#5
        pad: G3+B3+E4 | A3+D4+F#4 | A3+D4+F#4 | G3+B3+D4 | G3+C4+E4 | A3+D4+F#4 | G3+B3+E4 G3+C#4+E4 | A3+C4+F#4
        bass: >
          C2 - - G2? | D2 - - A1? | B1 - - F#2? | E2 - - B1? | A1 - - E2? | B1 - - B1? | C2 - C#2 - | D2 D2? E2 F#2
        kick: x . . .
        shaker: . x? x x? . x? x x?
        drip: . | . | . | . . . . . E5 B5 E6?
      # The chords of `skip`, with everyone playing.
      home:
        extends: skip
        melody: >
          B5! . G5 B5 D6! - B5 G5 | F#5 . D#5 F#5 B5 - A5 . | G5 . E5 G5 B5! - A5 G5 | F5 G5 B5 D6 - - . . |
          E6! - C6 G5 D#6 - C6 G5 | D6 - B5 G5 G#5 - E5 . | C6 B5 A5 E5 F#5 A5 D5 F#5 | G5! - - . G4 . . .
        toy: D5 B4 G5? D5? | D#5 B4 F#5? D#5? | E5 B4 G5? E5? | D5 B4 F5 G5 | G5 E5 G5 D#5 | G5 D5 E5 B4 | E5 C5 D5 A4 | B4+D5 . G6 .
        pad: G3+B3+D4 | A3+B3+D#4 | G3+B3+E4 | B3+D4+F4 | G3+C4+E4 G3+C4+D#4 | G3+B3+D4 G#3+B3+E4 | G3+C4+E4 A3+C4+F#4 | G3+B3+D4 .

sounds:
  pick: {volume: 0.16, vary: 1, parts: {instrument: bubble, notes: D5, seconds: 0.06}}
  swap: {volume: 0.24, vary: 0.4, parts: {instrument: bubble, notes: G4 D5, seconds: 0.12}}
  spring_back: {volume: 0.3, most: 1, parts: {instrument: boing, notes: D4 A3, seconds: 0.3}}
  pop: {volume: 0.26, vary: 1.5, most: 5, parts: {instrument: squelch, notes: G5, seconds: 0.06}}
  chime:  # Each step of a cascade plays it a note further up the scale.
    volume: 0.36
    most: 3
    gap: 0.08
    parts:
      - {instrument: toy_piano, notes: G4 D5 G5! -, seconds: 0.24, reverb: 0.25}
      - {instrument: marimba, notes: G4, seconds: 0.2, gain: 0.6}
  special: {volume: 0.36, most: 2, parts: {instrument: bell, notes: G5 B5 D6 G6 B6, seconds: 0.25, reverb: 0.35}}
  beam: {volume: 0.4, vary: 1, most: 3, gap: 0.06, parts: {instrument: zip, notes: G3, seconds: 0.32, reverb: 0.2}}
  blast:
    volume: 0.6
    vary: 1
    most: 2
    gap: 0.06
    parts:
      - {instrument: whump, notes: A1!, seconds: 0.55, reverb: 0.2}
      - {instrument: squelch, notes: C4 . G4? E4? . A4?, seconds: 0.35, gain: 0.5}
  prism:
    volume: 0.5
    most: 1
    parts:
      - {instrument: bell, notes: G5 A5 B5 D6 E6 G6 A6 B6 D7 G7, seconds: 0.55, reverb: 0.45}
      - {instrument: zip, notes: G2, seconds: 0.5, gain: 0.7}
  crunch: {volume: 0.3, vary: 2, most: 2, parts: {instrument: crunch, notes: x! x? x . x?, seconds: 0.12}}
  unlock: {volume: 0.28, most: 2, parts: [{instrument: bell, notes: E7 B6, seconds: 0.1}, {instrument: rim, seconds: 0.04}]}
  served: {volume: 0.42, most: 2, parts: {instrument: toy_piano, notes: D6 G6 B6 G6+D7! -, seconds: 0.4, reverb: 0.3}}
  ooze: {volume: 0.3, most: 1, parts: {instrument: boing, notes: E3 C3, seconds: 0.36}}
  shuffle:
    volume: 0.36
    most: 1
    parts:
      - {instrument: bubble, notes: G4 D5 A4 E5 B4 G5 D5 A5, seconds: 0.5}
      - {instrument: shaker, notes: x x x x x x, seconds: 0.5, gain: 0.7}
  hurry: {volume: 0.34, most: 1, parts: {instrument: marimba, notes: E5 C5 E5 C5, seconds: 0.5}}
  fanfare:  # G, C, D, G
    volume: 0.58
    most: 1
    parts:
      - {instrument: wobble, notes: D5 G5 B5 C6 - E6 D6 - F#6 | G6!, seconds: 1, reverb: 0.3}
      - {instrument: brass, notes: G3+B3+D4 G3+C4+E4 A3+D4+F#4 | B3+D4+G4!, seconds: 1, gain: 0.5, reverb: 0.25}
      - {instrument: bass, notes: G2 C2 D2 | G1, seconds: 1, gain: 0.7}
      - {instrument: bell, notes: G6 B6 D7 G7, seconds: 0.35, delay: 1, gain: 0.35, reverb: 0.4}
  game_over:  # A jelly sags, and melts.
    volume: 0.45
    most: 1
    parts:
      - {instrument: wobble, notes: D5 - B4 - Bb4 -, seconds: 0.9, reverb: 0.2}
      - {instrument: melt, notes: A4, seconds: 0.9, delay: 0.9, reverb: 0.2}
      - {instrument: squelch, notes: G3, seconds: 0.1, delay: 1.85}

rules:
  sound_pick: {when: picked, do: [sound: pick]}
  sound_swap: {when: swapped, do: [sound: {name: swap, at: event.at}]}
  sound_refusal: {when: refused, do: [sound: {name: spring_back, at: event.at}]}
  sound_match:
    when: lined
    do:
      - sound: {name: chime, at: event.at, pitch: "2 ** ([0, 2, 4, 5, 7, 9, 11, 12, 14, 16][min(event.chain, 10) - 1] / 12)"}
      - {if: count(event.pieces) > 3, sound: {name: special, at: event.at}}
  sound_pop:
    when: popped
    do:
      - if: event.piece.piece.fixed
        do: [sound: {name: crunch, at: event.at}]
        else: [sound: {name: pop, at: event.at, pitch: "1 + min(event.order + cascade, 14) * 0.04"}]
  sound_blast:
    when: popped
    about: special
    do:
      - {if: special.data.rows or special.data.columns, sound: {name: beam, at: event.at}}
      - {if: special.data.square or special.data.rows > 1, sound: {name: blast, at: event.at}}
      - {if: special.prefab == 'prism', sound: prism}
  sound_cleared:
    when: cleared
    do:
      - {if: event.what == 'cage', sound: {name: unlock, at: event.at}}
      - {if: event.what == 'cherry', sound: {name: served, at: event.at}}
  sound_turn:
    when: turn_ended
    do:
      - {if: tagged('fudge') and not fudge_bitten, sound: ooze}
      - {if: moves == 5, sound: hurry}
  sound_shuffle: {when: [shuffled, stirred], do: [sound: shuffle]}
  sound_win: {when: won, do: [sound: fanfare]}
  sound_loss: {when: lost, do: [sound: game_over]}
