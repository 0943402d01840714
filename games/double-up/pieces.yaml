# The tiles, from stardust to the universe. Rims are silver from 128 and gold from 2048.
# The art is the whole tile, so `color` is only for its sparks.
prefabs:
  number_tile:
    radius: 54
    piece:
    tile: {box: false, reach: 1.11}
    label: {text: "{it.data.number}", size: 42, offset: [0, 23], outline: "#1d1450"}
  radiant_tile:
    extends: number_tile
    label: {size: 34, offset: [0, 25]}
    emitter: {effect: twinkle, every: 0.35}
  undo_sign: {extends: token, sphere: {face: undo.svg}}   # for the help page
  rush_sign: {extends: token, sphere: {color: "#e0407f", face: stopwatch.svg}}

chains:
  numbers:
    tiers:
      tile_2:
        extends: number_tile
        title: Stardust
        data: {number: 2}
        tile: {art: tiles/2.svg, color: "#eef0ff"}
      tile_4:
        extends: number_tile
        title: Meteor
        data: {number: 4}
        tile: {art: tiles/4.svg, color: "#a5f3dc"}
      tile_8:
        extends: number_tile
        title: Comet
        data: {number: 8}
        tile: {art: tiles/8.svg, color: "#6cc8ff"}
      tile_16:
        extends: number_tile
        title: Moon
        data: {number: 16}
        tile: {art: tiles/16.svg, color: "#b391ff"}
      tile_32:
        extends: number_tile
        title: Red Planet
        data: {number: 32}
        tile: {art: tiles/32.svg, color: "#ffbe5c"}
      tile_64:
        extends: number_tile
        title: Ocean World
        data: {number: 64}
        tile: {art: tiles/64.svg, color: "#9fe85c"}
      tile_128:
        extends: number_tile
        title: Ringed Giant
        data: {number: 128}
        tile: {art: tiles/128.svg, color: "#ff8fc4"}
      tile_256:
        extends: number_tile
        title: Ice Giant
        data: {number: 256}
        tile: {art: tiles/256.svg, color: "#2fd3d6"}
      tile_512:
        extends: number_tile
        title: Red Star
        data: {number: 512}
        tile: {art: tiles/512.svg, color: "#ff6257"}
      tile_1024:
        extends: number_tile
        title: Blue Star
        data: {number: 1024}
        tile: {art: tiles/1024.svg, color: "#4f6bff"}
        label: {size: 34, offset: [0, 25]}
      tile_2048:
        extends: radiant_tile
        title: Sun
        data: {number: 2048}
        tile: {art: tiles/2048.svg, color: "#fff07a"}
      tile_4096:
        extends: radiant_tile
        title: Supernova
        data: {number: 4096}
        tile: {art: tiles/4096.svg, color: "#d63be0"}
      tile_8192:
        extends: radiant_tile
        title: Pulsar
        data: {number: 8192}
        tile: {art: tiles/8192.svg, color: "#14a67d"}
      tile_16384:
        extends: radiant_tile
        title: Nebula
        data: {number: 16384}
        tile: {art: tiles/16384.svg, color: "#7d2358"}
      tile_32768:
        extends: radiant_tile
        title: Black Hole
        data: {number: 32768}
        tile: {art: tiles/32768.svg, color: "#3a3550"}
      tile_65536:
        extends: radiant_tile
        title: Galaxy
        data: {number: 65536}
        tile: {art: tiles/65536.svg, color: "#1f4fa8"}
      tile_131072:
        extends: radiant_tile
        title: Universe
        data: {number: 131072}
        tile: {art: tiles/131072.svg, color: "#ffffff"}
