# The jellies, the specials and the obstacles, and the letters that maps write them with.
prefabs:
  thing:
    radius: 32
    piece: {groups: false}
    tile: {box: false, depth: 0}
    data:
      sort: ""       # of a special, for `combinations`
      power: 0       # two neighbours whose powers add up to 2 can be swapped without a line
      rows: 0        # when it pops, it strikes so many rows,
      columns: 0     # so many columns,
      square: 0      # and a square with this side
      brittle: 0     # hits that it takes; a line beside it is one
      leaves: ""     # the prefab that takes its place when it pops
  plain: {extends: thing, tags: jelly, piece: {groups: true}, tile: {reach: 1.02}}
  row_stripes: {extends: plain, tags: [jelly, special, striped], data: {sort: striped, power: 1, rows: 1}}
  column_stripes: {extends: plain, tags: [jelly, special, striped], data: {sort: striped, power: 1, columns: 1}}
  wrapper: {extends: plain, tags: [jelly, special, wrapped], data: {sort: wrapped, power: 1, square: 3}}

  red: {extends: plain, piece: {kind: red}, tile: {color: "#ff3b5c", art: jellies/red.svg}}
  red_row: {extends: row_stripes, piece: {kind: red}, tile: {color: "#ff3b5c", art: jellies/red_row.svg}}
  red_column: {extends: column_stripes, piece: {kind: red}, tile: {color: "#ff3b5c", art: jellies/red_column.svg}}
  red_wrapped: {extends: wrapper, piece: {kind: red}, tile: {color: "#ff3b5c", art: jellies/red_wrapped.svg}}

  blue: {extends: plain, piece: {kind: blue}, tile: {color: "#2aa5ff", art: jellies/blue.svg}}
  blue_row: {extends: row_stripes, piece: {kind: blue}, tile: {color: "#2aa5ff", art: jellies/blue_row.svg}}
  blue_column: {extends: column_stripes, piece: {kind: blue}, tile: {color: "#2aa5ff", art: jellies/blue_column.svg}}
  blue_wrapped: {extends: wrapper, piece: {kind: blue}, tile: {color: "#2aa5ff", art: jellies/blue_wrapped.svg}}

  green: {extends: plain, piece: {kind: green}, tile: {color: "#4fd838", art: jellies/green.svg}}
  green_row: {extends: row_stripes, piece: {kind: green}, tile: {color: "#4fd838", art: jellies/green_row.svg}}
  green_column: {extends: column_stripes, piece: {kind: green}, tile: {color: "#4fd838", art: jellies/green_column.svg}}
  green_wrapped: {extends: wrapper, piece: {kind: green}, tile: {color: "#4fd838", art: jellies/green_wrapped.svg}}

  yellow: {extends: plain, piece: {kind: yellow}, tile: {color: "#ffdf29", art: jellies/yellow.svg}}
  yellow_row: {extends: row_stripes, piece: {kind: yellow}, tile: {color: "#ffdf29", art: jellies/yellow_row.svg}}
  yellow_column: {extends: column_stripes, piece: {kind: yellow}, tile: {color: "#ffdf29", art: jellies/yellow_column.svg}}
  yellow_wrapped: {extends: wrapper, piece: {kind: yellow}, tile: {color: "#ffdf29", art: jellies/yellow_wrapped.svg}}

  purple: {extends: plain, piece: {kind: purple}, tile: {color: "#b558ff", art: jellies/purple.svg}}
  purple_row: {extends: row_stripes, piece: {kind: purple}, tile: {color: "#b558ff", art: jellies/purple_row.svg}}
  purple_column: {extends: column_stripes, piece: {kind: purple}, tile: {color: "#b558ff", art: jellies/purple_column.svg}}
  purple_wrapped: {extends: wrapper, piece: {kind: purple}, tile: {color: "#b558ff", art: jellies/purple_wrapped.svg}}

  orange: {extends: plain, piece: {kind: orange}, tile: {color: "#ff9022", art: jellies/orange.svg}}
  orange_row: {extends: row_stripes, piece: {kind: orange}, tile: {color: "#ff9022", art: jellies/orange_row.svg}}
  orange_column: {extends: column_stripes, piece: {kind: orange}, tile: {color: "#ff9022", art: jellies/orange_column.svg}}
  orange_wrapped: {extends: wrapper, piece: {kind: orange}, tile: {color: "#ff9022", art: jellies/orange_wrapped.svg}}

  prism:   # Clears a colour: its `prey`, or else the commonest.
    extends: thing
    tags: special
    tile: {color: "#ffffff", art: prism.svg, reach: 1.1}
    emitter: {effect: twinkle, every: 0.3}
    data: {sort: prism, power: 2, prey: ""}
  cherry: {extends: thing, tile: {color: "#e0143c", art: cherry.svg}, data: {power: -2}}

  rock: {extends: thing, piece: {fixed: true, pops: false}, tile: {art: rock.svg}}
  wafer: {extends: thing, piece: {fixed: true}, tile: {color: "#f2bd6b", art: wafer.svg}, data: {brittle: 1}}
  iced_wafer: {extends: wafer, tile: {color: "#fff4f8", art: iced_wafer.svg}, data: {brittle: 2, leaves: wafer}}
  fudge: {extends: wafer, tile: {color: "#7d4226", art: fudge.svg}}
  cage:
    radius: 32
    cover: {hides: false, holds: true}
    tile: {box: false, depth: 0, art: cage.svg}
  stain: {radius: 32, tags: syrup, floor: , tile: {box: false, depth: 0, art: stain.svg}}
  thick_stain: {extends: stain, tile: {art: thick_stain.svg}}
  plate: {radius: 32, floor: , tile: {box: false, depth: 0, art: plate.svg, reach: 1.5}}

tables:
  combinations:   # What two specials strike when they are swapped. A prism with a jelly is the rule `aim_prism`.
    columns: {of: list, rows: number, columns: number, square: number}
    rows:
      cross: {of: [striped, striped], rows: 1, columns: 1}
      wide_cross: {of: [striped, wrapped], rows: 3, columns: 3}
      big_blast: {of: [wrapped, wrapped], square: 5}
      everything: {of: [prism, prism], square: 999}

legend:
  R: red
  B: blue
  G: green
  Y: yellow
  P: purple
  O: orange
  r: [red, cage]
  b: [blue, cage]
  g: [green, cage]
  y: [yellow, cage]
  p: [purple, cage]
  o: [orange, cage]
  "R=": red_row
  "R!": red_column
  "R+": red_wrapped
  "B=": blue_row
  "B!": blue_column
  "B+": blue_wrapped
  "G=": green_row
  "G!": green_column
  "G+": green_wrapped
  "Y=": yellow_row
  "Y!": yellow_column
  "Y+": yellow_wrapped
  "P=": purple_row
  "P!": purple_column
  "P+": purple_wrapped
  "O=": orange_row
  "O!": orange_column
  "O+": orange_wrapped
  "*": prism
  C: cherry
  X: rock
  w: wafer
  W: iced_wafer
  F: fudge
  s: stain
  S: [stain, thick_stain]
  v: plate
