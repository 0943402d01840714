# The mode `reef`: a current that turns, and creatures that act. It uses no dice, so all can be foreseen.
# Nothing stirs while the overflow alarm is on, and a falling fish is never pushed off its guide.
include: [reef_look.yaml, reef_audio.yaml]

modes:
  reef:
    before: daily
    title: Reef
    blurb: Currents, and fish that act up
    icon: coral.svg
    deal: steady
    systems:
      timers:
    chains:
      creatures:
        tiers:
          shrimp_cat: {data: {thrust: 0, lean: 0}}   # strokes that are left, and its side
          squid: {data: {thrust: 0, lean: 0}}
    variables:
      flow: 1   # 1 to the right, -1 to the left
      cues: 0
    entities:
      tide: {timer: {seconds: 12, repeat: true}}    # turns the current
      ripple: {timer: {seconds: 0.1, repeat: true}} # shows it
      beat: {timer: {seconds: 0.05, repeat: true}}  # pushes
      cue: {timer: {seconds: 2, repeat: true}}      # gives one creature its turn
    tables:
      ratings:
        rows: {B: {least: 4500}, A: {least: 7500}, S: {least: 11000}}
      lessons:
        rows:
          tide: {title: Water flow, shows: current_token, text: "It rolls the pile. A bell rings before it turns."}
          shrimp_cat: {text: At times it hops toward another shrimp.}
          squid: {text: "It jets up, and others sink into its place."}
          shark: {text: Feed it clownfish for points and room!}
          golden_pufferfish: {text: "It puffs up and shoves its neighbours away."}
    formulas:
      tide_age: tide.timer.ticks / 60
      turn_in: tide.timer.seconds - tide_age
      turning: turn_in <= 3
      surge: 0 if turning else min(1, tide_age) * (0.7 + 0.3 * sin(tide_age * 160))   # in waves
      lively: outcome == 'playing' and jar.zone.longest < jar.zone.alarm
      pile: "[fish for fish in tagged('creatures') if fish.velocity.y < 250 and fish.top > jar.y]"   # not those that fall
      ready(kind): "[fish for fish in pile if fish.prefab == kind and fish.scale == 1 and fish.speed < 120]"
      mates(fish): "sorted([other for other in tagged(fish.prefab) if other != fish], key=distance(it.at, fish.at))"
      lean_of(fish): "clamp((mates(fish)[0].x - fish.x) / 120, -1, 1) if mates(fish) else flow * 0.6"
    rules:
      drift:   # It lifts a little too, which loosens the pile.
        when: rang
        if: event.entity == beat and surge and lively
        do:
          - let: {kick: "[38 * flow * surge, -16 * surge]"}
          - push: {target: pile, by: kick}
      turn_tide: {when: rang, if: event.entity == tide and outcome == 'playing', do: [set: {flow: -flow}]}
      wind_up:   # The highest shrimp, the deepest squid, or a pufferfish shrinks as a warning.
        when: rang
        if: event.entity == cue and lively
        do:
          - add: {cues: 1}
          - let: {kind: "['golden_pufferfish', 'shrimp_cat', 'squid', 'shrimp_cat'][cues % 4]"}
          - each: "sorted(ready(kind), key=-it.y if kind == 'squid' else it.y)[:1]"
            do:
              - tween: {target: it, scale: 0.87, seconds: 0.6}
              - float: {text: "!", at: "it.at - [0, it.radius * 0.6]", style: startle, seconds: 0.7}
              - sound: {name: wind_up, at: it.at, pitch: 1.5 - it.radius / 160}
      act:
        when: arrived
        about: creatures
        if: creatures.scale < 1
        let: {fish: creatures}
        do:
          - tween: {target: fish, scale: 1, seconds: 0.15, ease: out}
          - {if: lively, emit: {event: acted, with: {fish: fish}}}
      hop:
        when: acted
        if: event.fish.prefab == 'shrimp_cat'
        do:
          - change: {target: event.fish, set: {data.thrust: 2, data.lean: 200 * lean_of(event.fish)}}
          - burst: {effect: sand, at: "event.fish.at + [0, 30]"}
          - sound: {name: hop, at: event.fish.at}
          - emit: stroke
      jet:
        when: acted
        if: event.fish.prefab == 'squid'
        do:
          - change: {target: event.fish, set: {data.thrust: 7, data.lean: 150 * lean_of(event.fish)}}
          - sound: {name: jet, at: event.fish.at}
          - rumble: 0.12
          - emit: stroke
      swim:   # A steady thrust shoulders through a pile, where one push would be lost in it.
        when: stroke
        each: "[fish for fish in tagged('shrimp_cat') + tagged('squid') if fish.data.thrust]"
        do:
          - {if: it.top > jar.y + 130, push: {target: it, by: "[it.data.lean, -470] - it.velocity"}}
          - change: {target: it, set: {data.thrust: it.data.thrust - 1}}
          - {if: it.prefab == 'squid', burst: {effect: ink, at: "it.at + [0, 44]"}}
          - {if: it.data.thrust, emit: {event: stroke, delay: 0.05}}
      puff:
        when: acted
        if: event.fish.prefab == 'golden_pufferfish'
        let: {fish: event.fish}
        do:
          - tween: {target: fish, scale: 1.08, seconds: 0.22, ease: out}
          - each: "[other for other in pile if other != fish and distance(other.at, fish.at) < fish.radius + other.radius + 50]"
            do: [push: {target: it, by: "(it.at - fish.at) * 420 / max(1, distance(it.at, fish.at))"}]
          - burst: {effect: shockwave, at: fish.at, color: gold, scale: 5}
          - burst: {effect: spines, at: fish.at}
          - sound: {name: puff, at: fish.at}
          - shake: 6
          - rumble: 0.15
      breathe_out:
        when: arrived
        about: creatures
        if: creatures.scale > 1
        do: [tween: {target: creatures, scale: 1, seconds: 0.5}]
      eat:
        when: touched
        about: [shark, clownfish]
        if: outcome == 'playing' and clownfish in tagged('clownfish')
        do:
          - add: {score: 25}
          - float: {text: Chomp! +25, at: clownfish.at, style: points}
          - burst: {effect: scales, at: clownfish.at}
          - burst: {effect: bubbles, at: event.at}
          - sound: {name: chomp, at: event.at}
          - rumble: 0.06
          - remove: clownfish
      look_for_lesson: {when: rang, if: event.entity == cue}
    events:
      acted: [fish]
      stroke:
