# Swapping exchanges the two balls, and fires nothing.
level: {entities: {cannon: {supply: {opening: [lion, bear]}}}}
steps:
  - click: swap
  - expect: cannon.supply.current == 'bear' and cannon.supply.next == 'lion' and not has_fired
