# Only the five smallest fruits are dealt.
steps:
  - times: 30
    repeat:
      - expect: prefab(dropper.supply.current).tier <= 5
      - drag: {from: [100, 400], to: [270, 400], seconds: 0.5}
  - expect: drops == 30
