# All of a drop game's systems and rules, with balls that never merge, so that their number stays.
format: 2
title: Pile
extends: watermelon-drop

prefabs:
  filler:
    extends: grape
    radius: 8
    piece: {groups: false}
    body: {bounce: 0.4, friction: 0.5}
