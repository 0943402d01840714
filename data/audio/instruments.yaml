# The instruments that every game can play. A song or a sound picks one by name.

instruments:
  # Keys and synths
  electric_piano:
    voices:
      - fm: {ratio: 1, depth: 1.3, decay: 0.5}
        attack: 0.005
        decay: 1.3
        sustain: 0.1
        release: 0.2
        vibrato: {rate: 0.7, depth: 0.05}  # The drift of a worn tape.
        tremolo: {rate: 4, depth: 0.12}
      - {ratio: 7, gain: 0.04, decay: 0.05}  # The tine.
  pad:
    voices:  # Two saws a little out of tune with each other, around a sine.
      - {wave: saw, ratio: 0.997, gain: 0.5, attack: 0.4, sustain: 1, release: 0.5, lowpass: 900}
      - {wave: saw, ratio: 1.004, gain: 0.4, attack: 0.5, sustain: 1, release: 0.5, lowpass: 1200}
      - {gain: 0.4, attack: 0.3, sustain: 1, release: 0.5}
  soft_lead:
    voices:
      - wave: triangle
        attack: 0.02
        sustain: 0.6
        release: 0.14
        scoop: -0.5
        vibrato: {rate: 5.2, depth: 0.14, rise: 0.5}
      - wave: square
        gain: 0.25
        attack: 0.02
        sustain: 0.4
        release: 0.14
        scoop: -0.5
        vibrato: {rate: 5.2, depth: 0.14, rise: 0.5}
        lowpass: 2000
  bass:
    voices:  # The overtones carry the line on speakers too small for the note itself.
      - {attack: 0.008, decay: 0.6, sustain: 0.35}
      - {ratio: 2, gain: 0.45, attack: 0.008, decay: 0.4, sustain: 0.2}
      - {wave: saw, gain: 0.4, attack: 0.006, decay: 0.25, sustain: 0.1, lowpass: 600}

  # Plucked, struck and blown
  ukulele:
    voices:
      - {wave: string, decay: 0.35, release: 0.06, lowpass: 3200, highpass: 200}
  steel_drum:
    voices:  # A pan's octave and twelfth bloom just after the strike.
      - {attack: 0.004, decay: 0.4, release: 0.3, scoop: 0.3, scoop_time: 0.02}
      - {ratio: 2.004, gain: 0.65, attack: 0.022, decay: 0.28, release: 0.3}
      - {ratio: 3.01, gain: 0.28, attack: 0.035, decay: 0.15, release: 0.3}
      - {ratio: 4.03, gain: 0.1, attack: 0.02, decay: 0.1, release: 0.3}
      - {gain: 0.22, decay: 0.035, fm: {ratio: 2.43, depth: 1.6}}
  marimba:
    voices:
      - {attack: 0.002, decay: 0.22, release: 0.25}
      - {ratio: 4, gain: 0.3, attack: 0.001, decay: 0.045}
      - {ratio: 9.2, gain: 0.05, attack: 0.001, decay: 0.012}
  bell:
    voices:
      - {attack: 0.002, decay: 0.45, release: 0.6}
      - {ratio: 2, gain: 0.25, attack: 0.002, decay: 0.25, release: 0.5}
      - {ratio: 2.76, gain: 0.14, attack: 0.001, decay: 0.09, release: 0.3}
      - {ratio: 5.4, gain: 0.06, attack: 0.001, decay: 0.035}
  brass:
    voices:
      - wave: saw
        attack: 0.025
        sustain: 0.65
        release: 0.12
        scoop: -0.7
        vibrato: {rate: 5.5, depth: 0.12, rise: 0.5}
        sweep: 600
        sweep_time: 0.05
        lowpass: 2600

  # Drums
  kick:
    pitch: A1
    voices:
      - {attack: 0.002, decay: 0.09, scoop: 20, scoop_time: 0.022, release: 0.1}
      - {wave: noise, gain: 0.3, attack: 0.001, decay: 0.008, lowpass: 1800}
  snare:
    pitch: G3
    voices:
      - {gain: 0.5, attack: 0.001, decay: 0.04, scoop: 5, scoop_time: 0.01}
      - {wave: noise, attack: 0.002, decay: 0.065, highpass: 900, lowpass: 5000}
  rim:
    pitch: A4
    voices:
      - {attack: 0.001, decay: 0.016}
      - {ratio: 3.7, gain: 0.5, attack: 0.001, decay: 0.01}
      - {wave: noise, gain: 0.6, attack: 0.001, decay: 0.012, highpass: 1500, lowpass: 6000}
  hat:
    voices:
      - {wave: noise, attack: 0.001, decay: 0.025, highpass: 6000, lowpass: 11000}
  shaker:
    voices:
      - {wave: noise, attack: 0.016, decay: 0.03, highpass: 4500, lowpass: 9000}
  bongo:
    pitch: G4
    voices:
      - {attack: 0.001, decay: 0.055, scoop: 3, scoop_time: 0.012}
      - {ratio: 1.59, gain: 0.35, attack: 0.001, decay: 0.025}
      - {wave: noise, gain: 0.35, attack: 0.001, decay: 0.006, highpass: 800, lowpass: 4000}

  # Effects
  bubble:  # Rises, as a drop does when it falls into water.
    voices:
      - {attack: 0.004, decay: 0.05, release: 0.03, bend: 12}
  pop:
    voices:
      - {attack: 0.001, decay: 0.03, release: 0.03, scoop: -14, scoop_time: 0.01}
      - {wave: noise, gain: 0.3, attack: 0.001, decay: 0.004, highpass: 900, lowpass: 5000}
  thump:
    voices:
      - {attack: 0.002, decay: 0.04, release: 0.05, scoop: 9, scoop_time: 0.015}
      - {ratio: 2.3, gain: 0.35, attack: 0.002, decay: 0.02, scoop: 5, scoop_time: 0.015}
      - {wave: noise, gain: 0.8, attack: 0.002, decay: 0.014, highpass: 120, lowpass: 700}
  spray:
    voices:
      - wave: noise
        attack: 0.012
        decay: 0.08
        release: 0.1
        tremolo: {rate: 33, depth: 0.35}
        highpass: 600
        sweep: 6500
        sweep_time: 0.07
        lowpass: 1800
  surf:  # One wave a note. Hold it for three or four seconds.
    voices:  # The swell, its break, and the foam that drains away.
      - {wave: noise, attack: 1.8, decay: 1.4, sustain: 0.3, release: 3, highpass: 90, lowpass: 500}
      - {wave: noise, gain: 0.45, attack: 2.2, decay: 0.9, release: 2, highpass: 400, lowpass: 1700}
      - {wave: noise, gain: 0.1, attack: 2.8, decay: 1.4, release: 3, highpass: 1800, lowpass: 5500}
