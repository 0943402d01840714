# Three worlds of ten levels, and the tune as each of the later two plays it.
worlds:
  meadow:
    from: first_wobble
    title: Jelly Meadow
    color: "#74d9a8"
    sights: [sights/lollipops.svg, sights/pudding.svg, sights/cupcake.svg]
  sunset:
    from: double_dip
    title: Soda Shore
    color: "#ffb877"
    sights: [sights/sundae.svg, sights/melon_boat.svg, sights/soda.svg]
    backdrop: {shader: soda_shore.glsl, without: uniforms}
    music: soda_sway
  midnight:
    from: moonlit_pond
    title: Midnight Peaks
    color: "#4b3fa3"
    sights: [sights/gingerbread.svg, sights/cookie_moon.svg, sights/candy_fir.svg]
    backdrop: {shader: midnight_peaks.glsl, without: uniforms}
    music: sugar_lullaby

songs:
  soda_sway:   # A calypso on the steel drum.
    extends: wobble_walk
    tempo: 102
    swing: 0
    tracks:
      melody: {instrument: steel_drum, gain: 0.7}
      toy: {instrument: marimba, gain: 0.55, transpose: -12}
      rim: {instrument: bongo, gain: 0.3}
    form: [stroll, home]
    sections:
      stroll: {kick: x . . x? . . x ., rim: . . x? . . x . x?}
      home: {kick: x . . x? . . x ., rim: x? . x x? . x . x?}
  sugar_lullaby:   # A music box, a third lower, with no drums.
    extends: wobble_walk
    tempo: 88
    swing: 0.2
    room: 2.8
    tracks:
      melody: {instrument: toy_piano, gain: 0.6, reverb: 0.5, transpose: -4}
      toy: {instrument: bell, gain: 0.3, reverb: 0.55, transpose: -4}
      strum: {instrument: electric_piano, gain: 0.24, reverb: 0.35, transpose: -4}
      pad: {gain: 0.22, transpose: -4}
      bass: {gain: 0.38, transpose: -4}
      drip: {transpose: -4}
      shaker: {gain: 0.2}
    form: [daydream, home]
    sections:
      daydream: {kick: .}
      home: {kick: ., rim: .}
