models:
  _post_office_parcel:
    - {shape: box, size: [1, 0.8, 1], at: [0, 0.4, 0], round: 0.06, color: "#b8702e", color_to: "#e8a858"}
    - {shape: box, size: [0.15, 0.82, 1.03], at: [0, 0.41, 0], copies: 2, spin: [0, 90, 0], color: "#fffaf0"}
