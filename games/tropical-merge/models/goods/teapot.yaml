models:
  teapot:
    - {use: _teapot, size: [0.95, 1.05, 0.95]}
