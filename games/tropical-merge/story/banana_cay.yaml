# The story on Banana Cay: chapters 1 to 4, and the errands that open there.
tables:
  chapters:
    rows:
      homecoming: {title: Homecoming}
      plank_by_plank: {title: Plank by Plank}
      open_for_business: {title: Open for Business}
      first_light: {title: The First Light}
  quests:
    rows:
      # Chapter 1: Homecoming
      first_breakfast:
        {from: lisa, thread: story, wants: {banana_bunch: 1}, gold: 20, why: "Breakfast first, then the roof.", lines: [
          [lisa, "Banana Cay! Ten years away, and it still smells like breakfast. Gran? Anybody home?"]]}
      crab_tax:
        {from: lisa, thread: story, wants: {banana_bunch: 2}, gold: 25, why: "A crab just walked off with breakfast.", lines: [
          [lisa, "One bunch for me, one for the crab. He has a very commanding stare. I shall call him the Admiral."]]}
      door_bribe:
        {from: lisa, thread: story, wants: {fruit_basket: 1}, gold: 35, why: "Lure the Admiral out of the doorway.", lines: [
          [lisa, "He was sitting on Gran's notebook! The big storm has soaked half the pages together."]]}
      notebook_picnic:
        {from: lisa, thread: story, wants: {fruit_basket: 2}, gold: 55, why: "Pack a picnic while the pages dry.", lines: [
          [lisa, "\"Lost my treasure in the storm, all 212 pieces. Gone to fetch it. Tidy up, dear. Love, Gran.\""],
          [lisa, "Treasure? This is a woman who used every tea bag twice."]]}
      beach_hut:
        {from: lisa, thread: story, wants: {tiki_totem: 1}, gold: 70, energy: 15, gift: coin_stack, why: "The beach hut needs its totem back.", lines: [
          [lisa, "The beach hut stands again! A roof, a hammock, and only one crab in the hammock."],
          [lisa, "Another page has come unstuck: \"Light my three lights, and I can steer the treasure home.\""],
          [lisa, "Three islands, three lights. All right, Gran. But first I need somewhere to tie a boat."]]}
      # Chapter 2: Plank by Plank
      dock_posts:
        {from: lisa, thread: story, wants: {log: 2}, gold: 25, why: "The old dock is mostly gaps.", lines: [
          [lisa, "Two posts in, and one of them is nearly straight."]]}
      first_planks:
        {from: lisa, thread: story, wants: {plank_stack: 1}, gold: 35, gift: amulet_shard, why: "Something to stand on would be nice.", lines: [
          [lisa, "A chip of jade, wedged under the boards! It's just like the amulet Gran used to wear."],
          [lisa, "And here comes a canoe, sitting very low in the water."]]}
      koa_arrives:
        {from: lisa, thread: story, wants: {log: 3}, gold: 35, why: "Help a large stranger land his canoe.", lines: [
          [koa, "Hello. I'm Koa, a carpenter. I heard your hammering from the next island, and I got worried."],
          [lisa, "I'm Lisa, and that nail was bent when I met it. Would you like a job?"],
          [koa, "Gladly. With me along, clearing weeds and vines costs half the energy. I do say sorry to them."]]}
      carpenters_lunch:
        {from: lisa, thread: story, wants: {fruit_basket: 1}, gold: 35, gift: amulet_shard, why: "Koa is too polite to say he's hungry.", lines: [
          [koa, "Thank you. I was born here, you know. We all had to leave after the storm, every family."]]}
      dock:
        {from: lisa, thread: story, wants: {plank_stack: 2}, gold: 55, energy: 15, gift: coin_stack, why: "Lay the last boards of the dock.", lines: [
          [koa, "One dock. You could dance on it. I won't, but you could."],
          [lisa, "What's that wooden tag on your tool belt? It says 47, in Gran's handwriting!"],
          [koa, "I've had it since I was a baby. I always thought it was my hat size."]]}
      # Chapter 3: Open for Business
      conch_call:
        {from: lisa, thread: story, wants: {conch: 2}, gold: 25, why: "Every market opens with a conch call.", lines: [
          [koa, "I blew it as softly as I could. I'm sorry about the coconuts."]]}
      stubborn_clam:
        {from: lisa, thread: story, wants: {pearl_clam: 1}, gold: 35, gift: amulet_shard, why: "Find something pretty for the counter.", lines: [
          [lisa, "The notebook says, \"Number 90 is loud, but priceless.\" What kind of treasure is loud?"]]}
      stall_counter:
        {from: lisa, thread: story, wants: {crate: 1}, gold: 70, why: "The stall needs a sturdy counter.", lines: [
          [koa, "Rounded corners, so nobody bumps a knee. And a little ramp for the Admiral."]]}
      stock_up:
        {from: lisa, thread: story, wants: {banana_bunch: 3}, gold: 35, gift: amulet_shard, why: "A fruit stall should have some fruit.", lines: [
          [lisa, "\"Number 12 must be kept out of the sun and away from cake.\" Gran, what have you been collecting?"]]}
      fruit_stall:
        {from: lisa, thread: story, wants: {fruit_basket: 2}, gold: 55, energy: 15, gift: coin_stack, why: "Fill the shelves for opening day.", lines: [
          [lisa, "The fruit stall is open! Our first customer paid with a button and left sideways."],
          [koa, "A fisherman stopped by, too. He saw an old lady in a red boat, asking at every harbour."],
          [lisa, "That's Gran! She's out there hunting for it. Koa, we have to get that lighthouse working."]]}
      # Chapter 4: The First Light
      cliff_path:
        {from: lisa, thread: story, wants: {hibiscus: 2}, gold: 25, why: "Replant the path to the lighthouse.", lines: [
          [lisa, "Gran planted these so I could find my way home at bedtime. I used to get lost on purpose."]]}
      under_the_pot:
        {from: lisa, thread: story, wants: {flower_pot: 1}, gold: 35, gift: amulet_shard, why: "Gran always hid her key under a pot.", lines: [
          [koa, "You needed a pot so you could look under it? That can't possibly... oh. There's the key."]]}
      spiral_stairs:
        {from: lisa, thread: story, wants: {plank_stack: 2}, gold: 55, why: "Mend the lighthouse stairs.", lines: [
          [koa, "Ninety-nine steps, all mended. I've just learned something about myself and heights."]]}
      lamp_mirror:
        {from: lisa, thread: story, wants: {pearl_clam: 2}, gold: 55, gift: amulet_shard, why: "Pearl shell will make the lamp shine.", lines: [
          [lisa, "There's writing on the lamp: \"Second light, Pearl Lagoon. Bring a towel.\""]]}
      lighthouse:
        {from: lisa, thread: story, wants: {bouquet: 1}, gold: 70, energy: 15, gift: jade_amulet, why: "Flowers for the lighting of the lamp.", lines: [
          [lisa, "The lighthouse is shining! One light down, Gran, and two to go."],
          [koa, "Look, on the horizon. Something blinked back. I'd point, but I'm holding on with both hands."],
          [lisa, "She's seen us! Down the stairs and up with the sail, Koa. We're off to Pearl Lagoon!"]]}
      # Errands of the crew
      gentle_susan:
        {from: koa, thread: crew, opens: 8, wants: {log: 2}, gold: 30, gift: stone_axe, why: "Koa's mallet has lost its head.", lines: [
          [koa, "A new mallet, thank you. Have my old stone axe. Her name is Gentle Susan, and she doesn't like to be rushed."]]}
      toolbox_lodger:
        {from: koa, thread: crew, opens: 9, wants: {log: 1, banana_bunch: 1}, gold: 30, gift: chopping_block, why: "A bird has nested in Koa's toolbox.", lines: [
          [koa, "She was there first, so I'm making another toolbox. Could you take this block? The chopping wakes her."]]}
      mrs_dovetail:
        {from: koa, thread: crew, opens: 11, wants: {mango: 2}, gold: 30, gift: berry_cluster, why: "Koa's lodger is looking peckish.", lines: [
          [koa, "I've called her Mrs Dovetail. She ate the mangoes and threw these berries at me. I think we're friends."]]}
      table_for_one:
        {from: koa, thread: crew, opens: 12, wants: {bird_feeder: 1}, gold: 30, gift: sand_pail, why: "Mrs Dovetail needs a table of her own.", lines: [
          [koa, "She's been eating off my plate. I didn't mind, but she'd started sending things back."],
          [koa, "This pail's for you. She tried it as a bath and found it common."]]}
      three_cots:
        {from: koa, thread: crew, opens: 14, wants: {plank_stack: 1}, gold: 35, energy: 5, gift: chopping_block, why: "Three eggs! Koa is building cots.", lines: [
          [koa, "I've been up all night. She did the laying, but I did the pacing."]]}
      hatching_day:
        {from: koa, thread: crew, opens: 15, wants: {hibiscus: 1, conch: 1}, gold: 30, gift: watering_can, why: "The eggs have hatched. Bring presents.", lines: [
          [koa, "Meet Mortise, Tenon and Keith. Take my watering can, would you? I seem to be managing without it."]]}
      chick_lullaby:
        {from: koa, thread: crew, opens: 17, wants: {shell_chime: 1}, gold: 30, gift: hatchet, why: "The chicks won't go to sleep.", lines: [
          [koa, "It worked at once. I woke up four hours later with Keith in my ear."]]}
      empty_nest:
        {from: koa, thread: crew, opens: 19, wants: {bird_feeder: 1, banana_bunch: 2}, gold: 40, energy: 5, gift: wooden_chest, why: "A packed lunch. The chicks are leaving.", lines: [
          [koa, "They've flown. I made them a trunk, but they wouldn't take it, so it's yours. They never even looked back."],
          [lisa, "Koa, they're on your head."]]}
      # Errands of the neighbours
      the_navy_recruits:
        {from: admiral, thread: neighbours, opens: 3, wants: {banana_bunch: 1}, gold: 20, gift: tiny_crab, why: "The Admiral is recruiting.", lines: [
          [admiral, "(He holds the bananas aloft. A very small crab climbs out of the sand and enlists.)"],
          [lisa, "He's posted the recruit to me. I think I'm a training exercise."]]}
      first_flagship:
        {from: admiral, thread: neighbours, opens: 5, wants: {log: 1, banana_bunch: 1}, gold: 30, gift: wicker_hamper, why: "A navy needs a ship, and rations.", lines: [
          [admiral, "(He boards the log. He names it, privately. He awards you a hamper, which is plainly Gran's.)"]]}
      scurvy_drill:
        {from: admiral, thread: neighbours, opens: 7, wants: {mango: 1}, gold: 20, gift: banana_shoot, why: "The navy must be kept free of scurvy.", lines: [
          [admiral, "(He inspects the mango. It is not a lime. He salutes it anyway, and issues you one banana shoot.)"]]}
      secret_mission:
        {from: admiral, thread: neighbours, opens: 9, wants: {log: 2}, gold: 30, gift: spark_berry, why: "The flagship has sailed without him.", lines: [
          [admiral, "(He watches the old log drift over the horizon. He lets it be understood that it is on a secret mission.)"]]}
      navy_helmets:
        {from: admiral, thread: neighbours, opens: 11, wants: {conch: 2}, gold: 30, energy: 5, gift: tiny_crab, why: "The recruits need helmets.", lines: [
          [admiral, "(Helmets are issued. The navy disappears entirely. One helmet wanders over and sits on your foot.)"]]}
      gull_war:
        {from: admiral, thread: neighbours, opens: 13, wants: {bird_feeder: 1, mango: 1}, gold: 35, gift: speckled_egg, why: "A gull has declared war. Set a trap.", lines: [
          [admiral, "(The gull lands, eats, and forgets what the war was about. She leaves an egg as a hostage.)"]]}
      navy_medals:
        {from: admiral, thread: neighbours, opens: 16, wants: {hibiscus: 2, banana_bunch: 1}, gold: 35, gift: banana_shoot, why: "Medals, for the Battle of the Gull.", lines: [
          [admiral, "(He decorates himself twice. After a struggle with his conscience, he names a small tree after you.)"]]}
      fleet_review:
        {from: admiral, thread: neighbours, opens: 18, wants: {plank_stack: 1, conch: 1}, gold: 40, energy: 5, gift: tiny_crab, why: "A grandstand, to review the fleet.", lines: [
          [admiral, "(The fleet goes past, sideways. He has something in his eye. It is on a stalk, so everyone can see.)"]]}
