models:
  _producer_lawn:
    - {use: _producer_base}
    - {size: [0.84, 0.08, 0.84], at: [0, 0.08, 0], sides: 20, color: "#8fdc48"}
