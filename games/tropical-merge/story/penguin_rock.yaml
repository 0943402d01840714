# The story on Penguin Rock: chapters 17 to 20, and the errands that open there.
tables:
  chapters:
    rows:
      a_cold_reception: {title: A Cold Reception}
      storm_in_a_teacup: {title: Storm in a Teacup}
      a_good_yarn: {title: A Good Yarn}
      clear_as_a_bell: {title: Clear as a Bell}
  quests:
    rows:
      # Chapter 17: A Cold Reception
      mooring_spikes:
        {from: lisa, thread: story, wants: {icicle: 2}, gold: 30, gift: matchbox, why: "Something to tie the boat to.", lines: [
          [lisa, "Penguin Rock! Flying fish on one side, snow on the other, and four hundred head waiters staring at us."]]}
      penguin_customs:
        {from: lisa, thread: story, wants: {fish: 2, icicle: 2}, gold: 70, why: "The penguins won't let us by unfed.", lines: [
          [admiral, "(He inspects the guard of honour. It is a queue for the fish. It is still the finest he has ever seen.)"]]}
      sigrid_reports:
        {from: lisa, thread: story, wants: {snowball_pile: 1}, gold: 35, gift: amulet_shard, why: "Knock on the wheelhouse. It's high up.", lines: [
          [sigrid, "Good throw. I am Sigrid. I pilot this iceberg. We are slightly off course. It has been mentioned."],
          [lisa, "By about six thousand miles! We're following a giant in a rowing boat. Will you help?"],
          [sigrid, "Yes. I am thrilled. This is the face. I keep a blade cold and dry, so with me tools last twice as long."]]}
      harbour_wall:
        {from: lisa, thread: story, wants: {snowball_pile: 2, bricks: 1}, gold: 75, why: "Build a harbour wall out of the weather.", lines: [
          [koa, "I like working in ice. If you make a mistake you just wait, and it's a drink."]]}
      ice_harbour:
        {from: lisa, thread: story, wants: {igloo: 1, plank_stack: 2}, gold: 115, energy: 15, gift: silver_chest, why: "A jetty, and a harbour office.", lines: [
          [sigrid, "The ice harbour is open. Now, your giant. It was the storm, and I saw nothing. But I heard a voice."],
          [sigrid, "It said LEFT. I have never been so spoken to. I went left. I have been going left ever since."],
          [marina, "One voice turned a whole ICEBERG? I've got so much to learn."],
          [gran, "I don't hold with shouting. There's never any call for it."]]}
      # Chapter 18: Storm in a Teacup
      thaw_the_crew:
        {from: lisa, thread: story, wants: {teacup: 3}, gold: 35, gift: fire_torch, why: "Tea, before Marina sets solid.", lines: [
          [sigrid, "Here the tea is iced by the time it reaches the cup. So this is steam. I had read about it."]]}
      pilots_log:
        {from: lisa, thread: story, wants: {teapot: 2}, gold: 55, why: "Steam open Sigrid's frozen logbook.", lines: [
          [sigrid, "\"Went left. Lightning. Saw forty small boats, just where I had been going.\" It is underlined. I do not underline."],
          [koa, "Forty boats. That was us. I had my mother on my knee, and we never even knew."]]}
      out_on_the_ice:
        {from: lisa, thread: story, wants: {ice_skate: 2}, gold: 40, gift: penguin_chick, why: "Something is glinting out on the ice.", lines: [
          [marina, "Spectacles, frozen in, right where the voice was! I found them with my chin, at thirty miles an hour."]]}
      thaw_the_spectacles:
        {from: lisa, thread: story, wants: {teapot: 1, paper_lantern: 2}, gold: 75, why: "Thaw out the spectacles, gently.", lines: [
          [gran, "Hideous frames. I had a pair just like them. And caked in salt! The poor fool can't have seen a thing."]]}
      tea_house:
        {from: lisa, thread: story, wants: {samovar: 1}, gold: 195, energy: 15, gift: jade_amulet, why: "An urn to keep the tea house warm.", lines: [
          [lisa, "The tea house is open! Barnaby was queueing before we'd decided where the door went."],
          [sigrid, "This reminds me. I lowered the voice a cup of tea. It sent back the bag. It said there was another go in it."],
          [gran, "Well, that's only sense. I'm warming to this giant."],
          [lisa, "Yes. I'm starting to feel I've known them all my life."]]}
      # Chapter 19: A Good Yarn
      cold_thumbs:
        {from: lisa, thread: story, wants: {mitten: 2}, gold: 30, gift: spinning_wheel, why: "Koa can't feel his thumbs.", lines: [
          [koa, "Thank you. I hit one of them an hour ago, and I'd like to be there for it when it finds out."]]}
      fetch_the_fleece:
        {from: lisa, thread: story, wants: {sledge: 1, mitten: 2}, gold: 70, why: "Haul the fleeces down to the mill.", lines: [
          [sigrid, "There are thirty sheep. They came aboard in a fog. They believe this is still Norway. We do not discuss it."]]}
      wash_day:
        {from: lisa, thread: story, wants: {bobble_hat: 2, mitten: 2}, gold: 70, gift: amulet_shard, why: "Wrap Wren up. The cardigan needs a wash.", lines: [
          [wren, "I've authorised one wash. I'll wait here by the tub. It isn't worry, it's supervision."],
          [lisa, "The green's coming out! Underneath, it's red. Hibiscus red."]]}
      the_missing_button:
        {from: lisa, thread: story, wants: {jumper: 1}, gold: 75, why: "Turn out the woollies for a button.", lines: [
          [lisa, "Here's one. The Admiral paid with it, the day we opened the fruit stall. It matches. It matches exactly."],
          [admiral, "(He looks at the button. He looks across the ice at Gran. He looks at you, for as long as it takes.)"]]}
      wool_mill:
        {from: lisa, thread: story, wants: {patchwork_quilt: 1}, gold: 195, energy: 15, gift: spinning_wheel, why: "The mill's first order: a quilt.", lines: [
          [koa, "The wool mill's running. Lisa, you've gone the same colour as the island. Is it the sheep?"],
          [lisa, "A cat, Koa. A wall. She counted everybody into the boats, and there was nobody left to count her."],
          [koa, "Oh. Oh, Lisa. She's come all this way to rescue... Should we tell her?"],
          [lisa, "She'd only say it was nothing. No. Nobody's ever gone looking for Gran. We're going to do it properly."]]}
      # Chapter 20: Clear as a Bell
      tower_blocks:
        {from: lisa, thread: story, wants: {igloo: 1, icicle: 3}, gold: 95, gift: fire_torch, why: "Cut ice for the bell tower.", lines: [
          [marina, "Koa's told me. I CAN keep a secret! I'm keeping it underwater, where I can scream."]]}
      dig_out_the_bell:
        {from: lisa, thread: story, wants: {sledge: 1, log: 3}, gold: 75, why: "Drag the old bell out of the snow.", lines: [
          [sigrid, "Bad news. The storm has flattened it. It is now wide, round and useless. You would have to hit it with a stick."],
          [marina, "Nobody move. That's a gong."]]}
      good_puss:
        {from: lisa, thread: story, wants: {cake_stand: 1}, gold: 75, gift: amulet_shard, why: "Wren has worked it out. Bring cake.", lines: [
          [wren, "The giant said \"good puss\". I left that out of my report. She's so small, Lisa. How did she lift me?"],
          [lisa, "I don't think it occurred to her that she couldn't."]]}
      night_watch:
        {from: lisa, thread: story, wants: {teapot: 1, bobble_hat: 1, mushroom_cluster: 1}, gold: 75, why: "Gran is keeping watch out in the cold.", lines: [
          [lisa, "What will you say to them, Gran, when we find them?"],
          [gran, "That they were a fool to manage alone, that they've been missed, and that they're to sit down and be fussed over."]]}
      bell_tower:
        {from: lisa, thread: story, wants: {ice_swan: 1, icicle: 2}, gold: 205, energy: 15, gift: jade_amulet, why: "A swan and two spires top the tower.", lines: [
          [marina, "The bell tower's up, and I have rung the gong. I don't want anything else now. I might take up reading."],
          [sigrid, "It has shaken loose a memory. The voice threw something in the sea. Lost things wash up at Starfall Atoll."],
          [gran, "Littering, too. Well, don't all stand there gazing at me. Anyone would think I'd done something."],
          [sigrid, "Set sail. It is to the right. I have been looking forward to this for years."]]}
      # Errands of the crew
      cold_dip:
        {from: marina, thread: crew, opens: 81, wants: {icicle: 2, coconut_drink: 1}, gold: 50, gift: blue_egg, why: "Marina has tried diving under the ice.", lines: [
          [marina, "It's l-lovely once you're in. Could somebody bend my arm towards the drink?"]]}
      fun_with_a_ball:
        {from: sigrid, thread: crew, opens: 83, wants: {beach_ball: 3}, gold: 35, gift: matchbox, why: "Sigrid has been advised to try fun.", lines: [
          [sigrid, "I threw the ball. A penguin brought it back. We are where we started. Explain it again."]]}
      fun_with_sand:
        {from: sigrid, thread: crew, opens: 86, wants: {sandcastle: 2}, gold: 55, energy: 5, why: "Fun, second attempt: sandcastles.", lines: [
          [sigrid, "They had no drains and the tide was coming. I ordered an evacuation. That part I enjoyed."]]}
      koa_on_ice:
        {from: koa, thread: crew, opens: 88, wants: {ice_skate: 2}, gold: 40, gift: matchbox, why: "Koa has always wanted to glide.", lines: [
          [koa, "I did a spin, a leap and a figure of eight. I was only trying to get to the bench."]]}
      fun_with_music:
        {from: sigrid, thread: crew, opens: 91, wants: {steel_drum: 1, ukulele: 1}, gold: 95, why: "Fun, third attempt: a party.", lines: [
          [sigrid, "I stood near the music for a quarter of an hour. One foot moved. I have spoken to it."]]}
      ice_to_penguins:
        {from: tavita, thread: crew, opens: 93, wants: {snowball_pile: 2, icicle: 2}, gold: 70, gift: blue_egg, why: "Tavita means to sell ice to penguins.", lines: [
          [tavita, "The summit of my profession! They paid with this egg. Somebody must sit on it. I begin to wonder who won."]]}
      fun_with_a_hill:
        {from: sigrid, thread: crew, opens: 96, wants: {sledge: 1, bobble_hat: 1}, gold: 75, gift: knitting_basket, why: "Fun, last attempt: a steep hill.", lines: [
          [sigrid, "A noise came out of me on the way down. It was \"whee\". You will not put it in the log."]]}
      fun_explained:
        {from: sigrid, thread: crew, opens: 98, wants: {ice_yacht: 1}, gold: 135, energy: 10, gift: amulet_shard, why: "Sigrid wishes to check her findings.", lines: [
          [sigrid, "I did the hill again alone. Nothing. Then this, with all of you screaming. I see. It was not the hill."]]}
      # Errands of the neighbours
      iced_island:
        {from: barnaby, thread: neighbours, opens: 81, wants: {icicle: 3}, gold: 35, why: "Barnaby has heard the island is iced.", lines: [
          [barnaby, "A whole island, iced! I've been at it since Tuesday, and I'm starting to think there isn't any sponge."]]}
      outranked:
        {from: admiral, thread: neighbours, opens: 84, wants: {snowball_pile: 2}, gold: 55, gift: matchbox, why: "The penguins have better uniforms.", lines: [
          [admiral, "(Four hundred of them, all in full dress, before breakfast. It can only be an insult. He lays in ammunition.)"]]}
      tea_bag_retires:
        {from: gran, thread: neighbours, opens: 86, wants: {teacup: 2, rockery: 1}, gold: 40, gift: flower_bed, why: "Gran's best tea bag is being retired.", lines: [
          [gran, "I use them twice, dear. Twice a day. This one stopped making tea in March, but it kept the water company."]]}
      dawn_raid:
        {from: admiral, thread: neighbours, opens: 89, wants: {ice_skate: 3}, gold: 55, energy: 5, why: "The navy attacks at dawn, on skates.", lines: [
          [admiral, "(Eight legs, three skates. He passes through the enemy at speed, revolving. They throw flowers.)"]]}
      claw_warmers:
        {from: gran, thread: neighbours, opens: 92, wants: {mitten: 2, teapot: 1}, gold: 50, gift: knitting_basket, why: "Gran thinks the Admiral looks chilly.", lines: [
          [gran, "Two good mittens, and he's snipped the ends off both. Take my basket, dear, before I say something naval."]]}
      enemy_egg:
        {from: admiral, thread: neighbours, opens: 94, wants: {bobble_hat: 1}, gold: 35, gift: blue_egg, why: "An egg has been left out in the cold.", lines: [
          [admiral, "(It is an enemy egg. He looks left. He looks right. He puts the hat on it, climbs on top, and stays all night.)"]]}
      armistice:
        {from: admiral, thread: neighbours, opens: 97, wants: {igloo: 1, fish: 1}, gold: 95, gift: penguin_chick, why: "It has hatched. The war is off.", lines: [
          [admiral, "(The chick salutes and walks off sideways. Its parents are concerned. He has never been so proud.)"]]}
      ten_jumpers:
        {from: gran, thread: neighbours, opens: 99, wants: {jumper: 1}, gold: 75, energy: 10, gift: knitting_basket, why: "Gran needs a pattern in your size.", lines: [
          [gran, "I knitted you one every year you were away, and had to guess. Stand still. It's so nice to have you to measure."]]}
