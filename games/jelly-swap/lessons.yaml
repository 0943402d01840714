# A card for each special and obstacle, when the board first comes to rest with one. Rows are named by tag.
tables:
  lessons:
    rows:
      stain: {title: Stain, text: Match jellies on top of it to wipe it away.}
      thick_stain: {title: Thick stain, text: Match on top of it twice to wipe it away.}
      wafer: {title: Wafer, text: Match beside it to break it.}
      iced_wafer: {title: Iced wafer, text: Match beside it twice. The icing goes first.}
      cherry: {title: Cherry, text: "Clear the way beneath it, down to a plate."}
      cage: {title: Cage, text: "Match the jelly inside to open the cage."}
      rock: {title: Rock sugar, text: Nothing breaks it. Jellies slip round it.}
      fudge: {title: Fudge, text: "Match beside it each move, or it spreads."}
      prism: {title: Prism, text: Swap it with a jelly to clear all of that colour.}
      striped: {title: Striped jelly, text: Match it to clear a line along its stripes., shows: blue_row}
      wrapped: {title: Wrapped jelly, text: Match it to blast the eight cells around it., shows: red_wrapped}
      pair: {title: Two specials, text: Swap one with the other for a bigger blast., shows: green_column}

formulas:
  goes_on: moves > 0 and (score < target or any(values(goals)))   # A card at the end would not be seen.
  is_met(name): >
    goes_on and (any(p.data.power > 0 for one in tagged('special') for p in near(one)) if name == 'pair' else tagged(name))

rules:
  look_for_lesson: {when: calmed}

widgets:
  lesson:   # between the board and the buttons
    at: [270, 817]
    children:
      card:
        size: [516, 64]
        children:
          well: {at: [-220, 0], size: [52, 52], fill: "#453f8f"}
          picture: {at: [-220, 0], size: [42, 42]}
          name: {at: [32, -13], size: [432, 26]}
          words: {at: [32, 13], size: [432, 24]}
          flag: {at: [212, -20], size: [72, 28]}
