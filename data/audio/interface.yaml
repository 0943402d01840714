# The sounds of the menus, which every game shares.

extends: audio/instruments

sounds:
  click:
    volume: 0.25
    vary: 0.4
    most: 2
    parts:
      - {instrument: pop, notes: G5, seconds: 0.05}
      - {instrument: rim, notes: C5, seconds: 0.03, gain: 0.35}
  cheer:  # A new best score, in C.
    volume: 0.5
    most: 1
    parts:
      - {instrument: bell, notes: G5 C6 E6 D6 G6 - E6+C7! - - -, seconds: 0.85, reverb: 0.3}
      - {instrument: marimba, notes: E4 G4 C5 B4 D5 - C4+G4+E5 - - -, seconds: 0.85, gain: 0.7}
  rewind:
    volume: 0.3
    most: 2
    parts: [{instrument: marimba, notes: G5 D5, seconds: 0.12}]
  idea:
    volume: 0.3
    most: 1
    parts: [{instrument: bell, notes: E6 A6, seconds: 0.22, reverb: 0.3}]
