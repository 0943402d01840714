# The book pays once for a finished chain.
given:
  set: {found: [banana, banana_bunch, fruit_basket, tiki_totem]}
steps:
  - click: book
  - click: claim
  - expect: gold == 100 and not full_pages
