# The story on Firefly Marsh: chapters 13 to 16, and the errands that open there.
tables:
  chapters:
    rows:
      one_spoon_over: {title: One Spoon Over}
      not_mushroom: {title: Not Mushroom at the Inn}
      loose_ends: {title: Loose Ends}
      keep_a_light_on: {title: Keep a Light On}
  quests:
    rows:
      # Chapter 13: One Spoon Over
      washing_up:
        {from: lisa, thread: story, wants: {reed_bundle: 2}, gold: 30, gift: amulet_shard, why: "Reeds, to scour 212 supper bowls.", lines: [
          [gran, "Lovely supper, dear. I had mine out of the ladle, standing up. Now, why is this spoon still clean?"],
          [lisa, "It's not one of the 212, and it's not the Admiral's. There's no number on it, only a little O."]]}
      follow_the_storm:
        {from: lisa, thread: story, wants: {fruit_basket: 1, reed_bundle: 2}, gold: 50, why: "Pack! Gran is already in the boat.", lines: [
          [gran, "Where there's a spoon there's a somebody, and I've missed them. The storm went by the marsh, so we shall too."],
          [tavita, "Nalani, about that spoon, I really ought to... and she has cast off. Well. It will keep."]]}
      wren_takes_charge:
        {from: lisa, thread: story, wants: {woven_mat: 1}, gold: 35, gift: frogspawn, why: "Aground! The pilot won't board in mud.", lines: [
          [wren, "Welcome to Firefly Marsh. You're parked on a tree. I'm Wren: pilot, lamplighter, ten. Questions at the end."],
          [lisa, "We're looking for somebody the storm carried off. Is there a grown-up we could ask?"],
          [wren, "They slow things down. I'll come myself. With me doing the timetable, producers recharge twice as fast."]]}
      creeper_trouble:
        {from: lisa, thread: story, wants: {plank_stack: 2, reed_bundle: 2}, gold: 70, gift: hatchet, why: "The creepers have eaten the jetty.", lines: [
          [koa, "I said sorry to that creeper, and it came straight back. Nobody's ever accepted before."]]}
      ferry_landing:
        {from: lisa, thread: story, wants: {crate: 1, woven_mat: 2}, gold: 115, energy: 15, gift: silver_chest, why: "A ticket office, and a mat to queue on.", lines: [
          [wren, "Ferry landing open, four minutes early. Now, your question. One boat came through in the storm. One aboard."],
          [wren, "I was little, and I was in the water. A giant picked me out with one hand, put me up a tree and rowed on."],
          [gran, "So there was somebody. All alone in that, and I never counted them."],
          [tavita, "There was? That is to say: there was! How very unexpected."]]}
      # Chapter 14: Not Mushroom at the Inn
      bar_stools:
        {from: lisa, thread: story, wants: {toadstool: 3}, gold: 35, gift: amulet_shard, why: "Ask at the inn. It has no stools.", lines: [
          [wren, "The inn used to be a bungalow, but it's been a wet year. Don't lean on the walls, they bruise."]]}
      guest_beds:
        {from: lisa, thread: story, wants: {woven_mat: 2}, gold: 55, why: "Make up beds. Nobody can sleep anyway.", lines: [
          [lisa, "Gran, you've never said what happened to you that night, after the boats had gone."],
          [gran, "Nothing, dear. I went for a row. Rescued a cat, shouted at a wall, lost my glasses and a good jam jar."]]}
      the_regulars:
        {from: lisa, thread: story, wants: {mushroom_cluster: 1, coconut_drink: 2}, gold: 75, gift: tadpole, why: "Get the regulars talking.", lines: [
          [marina, "I've questioned the whole bar. The giant was nine feet tall, or twelve, and my best witness is a frog."]]}
      soup_of_the_day:
        {from: lisa, thread: story, wants: {mushroom_soup: 2}, gold: 40, why: "Soup of the day. It's always this one.", lines: [
          [barnaby, "Don't mind me, I followed the smell. Do sit, Nalani. D'you know, I don't believe I've ever seen you fold."],
          [gran, "I'll sit down when everybody's been served, Barnaby."]]}
      mushroom_inn:
        {from: lisa, thread: story, wants: {glowcap: 1, mushroom_pie: 1}, gold: 115, energy: 15, gift: jade_amulet, why: "A porch light and a pie to open the inn.", lines: [
          [koa, "The Mushroom Inn is open. It's the first building I've ever had to water."],
          [wren, "Now there's a lost property box, I can hand this in. The giant wrapped me in it. I've only slept with it a bit."],
          [lisa, "A cardigan! Or it was, before the marsh turned it green. There's one button missing."],
          [gran, "Shocking knitting. But that was somebody's only warm thing, and I should like a word with them."]]}
      # Chapter 15: Loose Ends
      mend_the_loom:
        {from: lisa, thread: story, wants: {plank_stack: 2, reed_bundle: 3}, gold: 75, gift: sawhorse, why: "The weavers could read that cardigan.", lines: [
          [koa, "The loom's mended. I was still inside it when they started, so I'm afraid I'm partly a rug."]]}
      three_sisters:
        {from: lisa, thread: story, wants: {straw_hat: 1}, gold: 75, why: "The weavers expect callers to wear hats.", lines: [
          [tavita, "The sisters are Over, Under and Maud. I paid each a compliment, and Maud has sent hers back for alterations."]]}
      close_work:
        {from: lisa, thread: story, wants: {firefly_jar: 3}, gold: 35, gift: amulet_shard, why: "Close work needs a good light.", lines: [
          [wren, "They do twenty minutes in the jar, then ten off. I negotiated it. I was acting for both sides."]]}
      o_for_what:
        {from: lisa, thread: story, wants: {paper_lantern: 2}, gold: 55, why: "Take a proper look at that spoon.", lines: [
          [marina, "O for Oswald? Olive? Octopus? It's beautifully carved, anyway. Somebody spent YEARS on this."],
          [tavita, "Fourteen. At a guess. One would imagine. Is it warm in this swamp?"]]}
      weavers_hut:
        {from: lisa, thread: story, wants: {peacock_chair: 1}, gold: 195, energy: 15, gift: silver_chest, why: "A seat of honour for the weavers' hut.", lines: [
          [lisa, "The weavers' hut is humming! They offered Gran the best chair, and she's dusting it."],
          [wren, "Maud's read the cardigan. She says it's been hugged a great deal, mostly by people with jam on them."],
          [koa, "It's odd, though. If it's a giant's, why does it only just go round my arm?"],
          [wren, "It shrank. I know what I saw."]]}
      # Chapter 16: Keep a Light On
      tower_ladder:
        {from: lisa, thread: story, wants: {plank_stack: 3, reed_bundle: 2}, gold: 90, gift: sawhorse, why: "The lantern tower has no ladder.", lines: [
          [koa, "Then how has Wren been getting up it? Oh. The outside. I'm going to look at this mud for a while."]]}
      every_night:
        {from: lisa, thread: story, wants: {paper_lantern: 2, firefly_jar: 2}, gold: 70, why: "Wren lights every lamp, every night.", lines: [
          [wren, "I never said thank you. I had a mouthful of marsh. So I keep the lamps lit, in case the giant comes back."]]}
      lamplighters_supper:
        {from: lisa, thread: story, wants: {mushroom_pie: 1, fruit_basket: 1}, gold: 75, gift: energy_juice, why: "Wren always works through supper.", lines: [
          [gran, "Any giant would be proud of you, child. Elbows. It's funny, you put me in mind of a cat I once met."]]}
      where_the_tide_goes:
        {from: lisa, thread: story, wants: {storm_lamp: 1, bobber: 3}, gold: 95, why: "Float a lamp to see where the tide goes.", lines: [
          [marina, "It went south, fast, and I followed it till my teeth rattled. Lisa, the sea's got LUMPS in it."]]}
      lantern_tower:
        {from: lisa, thread: story, wants: {chandelier: 1}, gold: 195, energy: 15, gift: jade_amulet, why: "The biggest lamp the marsh has seen.", lines: [
          [wren, "Lantern tower lit, and every firefly in the marsh has clocked on. You can see for forty miles."],
          [lisa, "There's something huge and white, just where the tide took our giant. Is that an iceberg? In the tropics?"],
          [gran, "And the poor soul with no cardigan. Vests on, everybody."],
          [wren, "I've left the frog in charge. This is the Penguin Rock service, calling at Penguin Rock. Set sail!"]]}
      # Errands of the crew
      whisper_lesson:
        {from: marina, thread: crew, opens: 61, wants: {reed_bundle: 3}, gold: 35, gift: frogspawn, why: "Marina is learning to whisper.", lines: [
          [marina, "I've stuffed my snorkel with reeds. HOW'S THIS? Oh. It just makes the reeds come out."]]}
      haggling_hat:
        {from: tavita, thread: crew, opens: 63, wants: {woven_mat: 1, pineapple: 1}, gold: 55, why: "The goat ate Tavita's haggling hat.", lines: [
          [tavita, "A mat is not the same. This morning I told a man the true price of a pineapple. I had to lie down."]]}
      frog_test:
        {from: marina, thread: crew, opens: 66, wants: {toadstool: 2, bongo: 1}, gold: 35, gift: frogspawn, why: "Whispering, week two: don't wake a frog.", lines: [
          [marina, "I said hello in my tiniest voice. He's fine. He's just in a different tree now, and he's left us the children."]]}
      hatters_fee:
        {from: tavita, thread: crew, opens: 68, wants: {mushroom_soup: 2}, gold: 40, energy: 5, why: "Pay the hatter. She takes soup.", lines: [
          [tavita, "She asked for one bowl, and I talked her up to two. Hurry, child. I can feel a refund coming on."]]}
      mothers_visit:
        {from: koa, thread: crew, opens: 71, wants: {barbecue: 1}, gold: 135, gift: sawhorse, why: "Koa's mother is coming to lunch.", lines: [
          [koa, "She looked it all over and said \"Hm.\" That's the good \"Hm\". I haven't had that one since I learnt to walk."]]}
      hat_restored:
        {from: tavita, thread: crew, opens: 73, wants: {straw_hat: 1}, gold: 75, gift: coin_pouch, why: "The new haggling hat is ready.", lines: [
          [tavita, "Ah, I am myself again. Take this purse. It was to have been a larger purse, but the hat has begun to work."]]}
      one_quiet_minute:
        {from: marina, thread: crew, opens: 76, wants: {firefly_jar: 3}, gold: 35, energy: 10, why: "Whispering, last go: fireflies.", lines: [
          [marina, "One landed on my nose, and I didn't speak for a whole minute. Is it always that nice? Why did nobody SAY?"]]}
      night_light:
        {from: koa, thread: crew, opens: 78, wants: {paper_lantern: 1, shell_chime: 1}, gold: 50, gift: amulet_shard, why: "Somebody would like a night light.", lines: [
          [koa, "It isn't for me, it's for the Admiral. He just prefers it on my side of the room."]]}
      # Errands of the neighbours
      that_corner:
        {from: gran, thread: neighbours, opens: 61, wants: {reed_bundle: 2, log: 1}, gold: 35, gift: flower_bed, why: "Gran has inspected your tidying.", lines: [
          [gran, "It's a lovely job, dear. I only want a broom so that I have something to lean on while I look at that corner."]]}
      ferry_inspection:
        {from: wren, thread: neighbours, opens: 64, wants: {woven_mat: 2}, gold: 55, gift: tadpole, why: "Wren's ferry is due for inspection.", lines: [
          [wren, "I'm also the inspector. I failed myself on cushions. It was a hard conversation, but I took it well."]]}
      looking_thin:
        {from: gran, thread: neighbours, opens: 66, wants: {toadstool: 2, fish: 1, clay_jug: 1}, gold: 70, energy: 5, why: "Gran says you're looking thin.", lines: [
          [gran, "Eat that. Now that. I've missed three and a half thousand of your suppers, and I mean to catch up."]]}
      loose_tooth:
        {from: wren, thread: neighbours, opens: 69, wants: {pearl_clam: 2}, gold: 55, gift: coin_stack, why: "Wren has a loose tooth to get valued.", lines: [
          [wren, "Same size as these, and one careful owner. I'm told there's a fairy. I've written to ask for her rates."]]}
      night_exercises:
        {from: admiral, thread: neighbours, opens: 72, wants: {firefly_jar: 2}, gold: 30, gift: frogspawn, why: "The navy is holding night exercises.", lines: [
          [admiral, "(He signals \"advance\" by firefly. It means something else in firefly. Nine hundred arrive, hoping to marry.)"]]}
      fairy_runway:
        {from: wren, thread: neighbours, opens: 74, wants: {firefly_jar: 2, mushroom_cluster: 1}, gold: 50, why: "Mark a landing strip for the fairy.", lines: [
          [wren, "One coin, no paperwork, and she lets herself in at night? I'm staying up. I want to see her licence."]]}
      fairy_watch:
        {from: wren, thread: neighbours, opens: 77, wants: {mushroom_pie: 1, paper_lantern: 1}, gold: 75, energy: 5, gift: tadpole, why: "Supplies for the night watch.", lines: [
          [wren, "I only shut my eyes to rest them. She left a coin, a receipt and some sawdust. She's got enormous feet."],
          [koa, "I expect she does her best."]]}
      fairy_house:
        {from: wren, thread: neighbours, opens: 79, wants: {birdhouse: 1, hibiscus: 2}, gold: 70, gift: flower_bed, why: "A thank-you for the tooth fairy.", lines: [
          [wren, "I know it was Koa. But he made wings, Lisa, and I wasn't even awake. So we're all going to go on believing."]]}
