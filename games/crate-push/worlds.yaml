# Three worlds of ten levels, and the shanty as each of the later two plays it.
worlds:
  harbour:
    from: first_shift
    title: The Harbour
    color: "#35bcd0"
    sights: [sights/tug.svg, sights/cargo.svg, sights/buoy.svg]
  lagoon:
    from: hourglass
    title: Sunset Lagoon
    color: "#f59a8c"
    sights: [sights/palm.svg, sights/crab.svg, sights/sloop.svg]
    backdrop: {shader: lagoon.glsl, without: uniforms}
    music: trade_wind
  ice:
    from: compass_rose
    title: Polar Night
    color: "#27408b"
    sights: [sights/lighthouse.svg, sights/igloo.svg, sights/whale.svg]
    backdrop: {shader: floes.glsl, without: uniforms}
    music: night_watch

songs:
  trade_wind:   # Brisker and a fourth higher, on the steel drum.
    extends: slack_water
    tempo: 116
    tracks:
      box: {instrument: steel_drum, gain: 0.6, transpose: 5}
      whistle: {instrument: marimba, gain: 0.6, transpose: -7}
      marimba: {instrument: ukulele, gain: 0.45, transpose: 5}
      ukulele: {transpose: 5}
      pad: {transpose: 5}
      bass: {transpose: 5}
      block: {instrument: bongo, gain: 0.3, transpose: 0}
    form: [haul, open_sea, reply]
    sections:
      haul: {block: x . x? . x x?}
  night_watch:   # Slow and a tone lower, on bells, with no drums.
    extends: slack_water
    tempo: 72
    room: 3
    tracks:
      box: {instrument: electric_piano, gain: 0.55, reverb: 0.45, transpose: -2}
      whistle: {gain: 0.28, reverb: 0.6, transpose: -2}
      marimba: {instrument: bell, gain: 0.34, reverb: 0.55, transpose: -2}
      ukulele: {instrument: electric_piano, gain: 0.26, transpose: -2}
      pad: {gain: 0.24, transpose: -2}
      bass: {gain: 0.4, transpose: -2}
      shaker: {gain: 0.15}
    form: [open_sea, lull]
    sections:
      open_sea: {kick: ., block: .}
