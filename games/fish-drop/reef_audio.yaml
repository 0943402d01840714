# The calypso as a slow sway under water, and the sounds of the current and the creatures.
instruments:
  whoosh:
    voices:
      - {wave: noise, attack: 0.25, decay: 0.35, release: 0.4, highpass: 150, sweep: 300, sweep_time: 0.3, lowpass: 1500}

songs:
  reef_sway:
    extends: lagoon_parade
    tempo: 94
    swing: 0.22
    room: 2.2
    tracks:
      pan: {instrument: marimba, gain: 0.85, reverb: 0.4}
      second_pan: {instrument: bell, gain: 0.16, reverb: 0.5}
      marimba: {instrument: bubble, gain: 0.4}
      ukulele: {instrument: electric_piano, gain: 0.36, reverb: 0.35, strum: 0.02}
      kick: {gain: 0.6}
      rim: {gain: 0.4}
      shaker: {gain: 0.4}
    form: [bridge, duet]

sounds:
  buoy: {volume: 0.26, parts: {instrument: bell, notes: G4, seconds: 0.3, reverb: 0.4}}
  wash:
    volume: 0.3
    parts:
      - {instrument: whoosh, seconds: 0.8, reverb: 0.3}
      - {instrument: bubble, notes: C4 G4? E4 C5? A4? E5?, seconds: 0.6, delay: 0.15, gain: 0.25}
  wind_up: {volume: 0.16, parts: {instrument: rubber, notes: C4? D4? E4 G4, seconds: 0.5}}
  hop:
    volume: 0.3
    vary: 1
    parts:
      - {instrument: rubber, notes: G4 E5!, seconds: 0.16}
      - {instrument: pop, notes: C6, seconds: 0.05, gain: 0.5}
  jet:
    volume: 0.36
    vary: 1
    parts:
      - {instrument: spray, notes: x! x x?, seconds: 0.4, reverb: 0.2}
      - {instrument: bubble, notes: C3 E3 G3 C4 E4 G4 C5, seconds: 0.4, gain: 0.6}
  chomp:
    volume: 0.4
    vary: 1
    most: 2
    parts:
      - {instrument: crack, notes: C5! . G4, seconds: 0.15}
      - {instrument: thump, notes: E3 . C3!, seconds: 0.15, gain: 0.8}
      - {instrument: bubble, notes: G3, seconds: 0.1, delay: 0.24, gain: 0.6}
  puff:
    volume: 0.45
    parts:
      - {instrument: thump, notes: G2!, seconds: 0.15}
      - {instrument: rubber, notes: C3! G3, seconds: 0.26, gain: 0.8}
      - {instrument: whoosh, seconds: 0.4, delay: 0.15, gain: 0.5}

modes:
  reef: {music: reef_sway}
