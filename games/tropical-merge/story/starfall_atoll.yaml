# The story on Starfall Atoll: chapters 21 to 24, and the errands that open there.
tables:
  chapters:
    rows:
      the_late_post: {title: The Late Post}
      handle_with_care: {title: Handle with Care}
      lost_and_found: {title: Lost and Found}
      where_counting_starts: {title: Where the Counting Starts}
  quests:
    rows:
      # Chapter 21: The Late Post
      night_mail:
        {from: lisa, thread: story, wants: {letter: 2}, gold: 30, gift: amulet_shard, why: "The beach is knee-deep in lost post.", lines: [
          [lisa, "Starfall Atoll! Midnight at noon, letters all along the tideline, and a star has just landed in my tea."]]}
      sorting_office:
        {from: lisa, thread: story, wants: {parcel: 2}, gold: 55, why: "Dig a way through to the counter.", lines: [
          [koa, "I've stacked the parcels by size. The long one in the nightcap is snoring, so I've marked it fragile."]]}
      orin_wakes:
        {from: lisa, thread: story, wants: {teapot: 1, letter: 2}, gold: 50, gift: energy_juice, why: "Wake the long parcel. Try strong tea.", lines: [
          [orin, "Mm? We're closed. Or open. I'm Orin: astronomer by night, postmaster by day. It's been night for some time."],
          [marina, "Orin with an O! IS THIS YOUR SPOON?"],
          [orin, "No, I'm a fork man. But I'll come along. I know where the sky is thin, so clouds cost a quarter fewer stars."]]}
      write_to_everyone:
        {from: lisa, thread: story, wants: {letter: 3, parcel: 1}, gold: 55, why: "Lisa has some secret letters to send.", lines: [
          [lisa, "\"Come at once. Bring a lamp. Don't tell Gran.\" Two hundred times. I shall taste of stamps for ever."]]}
      post_office:
        {from: lisa, thread: story, wants: {postbox: 1, plank_stack: 2}, gold: 115, energy: 15, gift: silver_chest, why: "A postbox and a counter, and we're open.", lines: [
          [orin, "The post office is open. How nice, there was a floor. Now, from the storm I had one item: a jar, with a note in."],
          [wren, "I'll sign for it. I've brought my own pen."],
          [orin, "I put it somewhere safe, on the reef. Then the reef grew. It's a very secure sort of filing."],
          [gran, "A jar, you say. Well. Lots of people have jars."]]}
      # Chapter 22: Handle with Care
      coral_cots:
        {from: lisa, thread: story, wants: {sea_fan: 2}, gold: 30, gift: rock_pool, why: "Move the baby coral before we dig.", lines: [
          [marina, "Every one of these has to be carried by hand and tucked in. Koa's reading to them. He does the voices."]]}
      night_dive:
        {from: lisa, thread: story, wants: {starfish: 1, storm_lamp: 1}, gold: 95, why: "Light the reef for a night dive.", lines: [
          [orin, "The stars that fall in the lagoon turn into these. That isn't science. I just find it helps me sleep."]]}
      cold_feet:
        {from: lisa, thread: story, wants: {cake_stand: 1}, gold: 75, gift: amulet_shard, why: "Gran has gone quiet. Try cake.", lines: [
          [gran, "Perhaps we should go home, dear. Some people don't care to be found. They may have written something silly."],
          [lisa, "Then we'll be the sort of people who don't mind."]]}
      ask_the_coral:
        {from: lisa, thread: story, wants: {coral_garden: 1, rockery: 1}, gold: 90, why: "Give the coral somewhere better to be.", lines: [
          [sigrid, "I offered the pickaxe. Instead we invited the coral to move. It took a week. I have grown. So has it."]]}
      coral_nursery:
        {from: lisa, thread: story, wants: {aquarium: 1}, gold: 195, energy: 15, gift: rock_pool, why: "A tank for the smallest corals.", lines: [
          [marina, "The coral nursery's open, and look what was under the very last sprig. One jam jar. You read it, Lisa."],
          [lisa, "\"To anybody. All the others are safe, I counted twice. I am in a small boat and it is very dark.\""],
          [lisa, "\"I don't like to be a bother. But if somebody has a moment, I should like to be found.\""],
          [gran, "Dreadful handwriting. Excuse me, dears. I'm just going to go and look at the sea."]]}
      # Chapter 23: Lost and Found
      light_the_path:
        {from: lisa, thread: story, wants: {amethyst: 3}, gold: 35, gift: pickaxe, why: "Gran has walked off into the dark.", lines: [
          [lisa, "She planted a whole path once, so that I could find my way home. I think she's got lost on purpose."]]}
      search_party:
        {from: lisa, thread: story, wants: {star_lamp: 3}, gold: 55, why: "A search party needs lamps.", lines: [
          [wren, "I know where she is. She's by the old gate, I can see her from here. But we're going to search. She asked."]]}
      gate_stones:
        {from: lisa, thread: story, wants: {geode: 2, bricks: 2}, gold: 95, gift: pickaxe, why: "Raise the gate, so boats can find it.", lines: [
          [koa, "Small and tough outside, and all that going on in the middle. I'm talking about the rock. Mostly."]]}
      steer_them_in:
        {from: lisa, thread: story, wants: {compass: 3}, gold: 35, why: "There are sails outside the reef.", lines: [
          [sigrid, "Forty boats, each with a lamp. We have met before. This time I will be the one to shout left."]]}
      crystal_gate:
        {from: lisa, thread: story, wants: {crystal_spire: 1, moon_mobile: 1, paper_lantern: 2}, gold: 155, energy: 15, gift: jade_amulet, why: "Light the gate with all we've got.", lines: [
          [marina, "The crystal gate's alight, and here they come! Two hundred people, all calling her name. Even I can't hear me."],
          [lisa, "Found you, Gran. You were a fool to manage alone, you've been missed, and you're to sit down and be fussed over."],
          [wren, "Your cardigan. Thank you for the tree. I'm the cat."],
          [gran, "Oh, my dears. You had a moment."]]}
      # Chapter 24: Where the Counting Starts
      gran_sits_down:
        {from: lisa, thread: story, wants: {woven_mat: 2, teapot: 1, bobble_hat: 1}, gold: 95, gift: hatchling, why: "Gran is going to be fussed over.", lines: [
          [gran, "So this is sitting. I can see why Barnaby speaks so well of it. I did think it odd that a wall gave me tea."],
          [admiral, "(He settles on her knee. He was under the seat all that night, holding on to a button. She was never alone.)"]]}
      spoon_under_glass:
        {from: lisa, thread: story, wants: {spyglass: 2}, gold: 55, why: "That still leaves the spoon.", lines: [
          [orin, "That's not an O, it's a nought. It comes before 1. Nobody counts it, but it's where the counting starts."],
          [lisa, "So it was Gran's all along, and she never sat down to use it! But who... Tavita. Come out from under that hat."]]}
      tavita_declares:
        {from: lisa, thread: story, wants: {bouquet: 1, pearl_clam: 1}, gold: 95, gift: coin_pouch, why: "Tavita has something to declare.", lines: [
          [tavita, "I carved it, and I laid it at your place. I have been trying to say so for three islands."],
          [tavita, "It is a nought, Nalani, yes. But it is also, if one looks at it in a hopeful light, a ring."],
          [gran, "I shall have to think about it."]]}
      second_supper:
        {from: lisa, thread: story, wants: {fish_platter: 1, mushroom_cluster: 1, toadstool: 2}, gold: 90, why: "Supper again. Gran is not to help.", lines: [
          [barnaby, "Served first, sitting down, with her own spoon. I've never so enjoyed watching food go to somebody else."],
          [gran, "I've thought, Tavita. Yes. I would have taken the usual fifty years, but this is getting cold."]]}
      observatory:
        {from: lisa, thread: story, wants: {telescope: 1, star_lamp: 1}, gold: 205, energy: 15, gift: silver_chest, why: "A telescope, to see what comes next.", lines: [
          [orin, "The observatory's finished, and I've named a star Nought. It's small, it never sets, and the rest go round it."],
          [koa, "I came up all the stairs, and I'm looking. There are islands out there, Lisa. No end of them, and none on the map."],
          [lisa, "And not a light on any of them. There could be anybody out there, Gran, hoping that somebody has a moment."],
          [gran, "Then bring the spoons, dear. All of them. You steer. I shall be sitting down."]]}
      # Errands of the crew
      nothing_going_on:
        {from: koa, thread: crew, opens: 101, wants: {letter: 3}, gold: 35, gift: sawhorse, why: "Invitations. Koa can't say what to.", lines: [
          [koa, "They aren't about anything, and it isn't a surprise. Oh dear. Could you ask me something about wood?"]]}
      asking_for_a_friend:
        {from: marina, thread: crew, opens: 104, wants: {parcel: 1, pearl_clam: 2}, gold: 75, gift: rock_pool, why: "It's for a friend. You don't know her.", lines: [
          [marina, "She's about your height, mends islands, talks to crabs. What's her favourite colour? JUST GUESS FOR HER."]]}
      the_distraction:
        {from: sigrid, thread: crew, opens: 106, wants: {sea_fan: 3}, gold: 35, energy: 5, why: "Sigrid has been sent to distract you.", lines: [
          [sigrid, "I am to keep you here for one hour. Look at this coral. Good. Fifty-nine minutes remain."]]}
      full_price:
        {from: tavita, thread: crew, opens: 109, wants: {painted_vase: 1, starfish: 1}, gold: 95, gift: coin_pouch, why: "Tavita is buying somebody a present.", lines: [
          [tavita, "I paid the asking price. There are people one does not haggle over. You have not met her. Do you like blue?"]]}
      just_thirsty:
        {from: marina, thread: crew, opens: 111, wants: {juice_fountain: 1}, gold: 135, gift: energy_juice, why: "Drinks, for no party whatsoever.", lines: [
          [marina, "It's all for me. I'm very thirsty. In two hundred separate cups."]]}
      under_the_sheet:
        {from: koa, thread: crew, opens: 114, wants: {moon_mobile: 1, plank_stack: 1}, gold: 75, gift: amulet_shard, why: "Decorations for nothing in particular.", lines: [
          [koa, "If you should see a sheet with something under it, that's always been there. It's a local custom."]]}
      surprised_face:
        {from: sigrid, thread: crew, opens: 116, wants: {compass: 2, teapot: 1}, gold: 50, energy: 10, why: "Be on the beach at six. Be surprised.", lines: [
          [sigrid, "Walk north until people jump out. This is my ordinary face. This is my surprised face. Do it like that."]]}
      the_bent_nail:
        {from: koa, thread: crew, opens: 119, wants: {shell_harp: 1}, gold: 135, gift: jade_amulet, why: "Music, and then you may lift the sheet.", lines: [
          [koa, "Surprise. It's the first nail you bent, in a frame. If you'd hit it straight, I'd never have come."],
          [lisa, "I fetched every single thing for this party, and it's the best I've ever had. And it was bent when I met it."]]}
      # Errands of the neighbours
      a_sort_of_beige:
        {from: barnaby, thread: neighbours, opens: 101, wants: {letter: 2, coconut_drink: 1}, gold: 50, gift: wicker_hamper, why: "Barnaby is writing home about the dark.", lines: [
          [barnaby, "No sun at all! I've stopped peeling. It turns out I'm a sort of beige. I'm writing to tell everybody."]]}
      orins_comet:
        {from: orin, thread: neighbours, opens: 104, wants: {teapot: 2}, gold: 55, energy: 5, why: "Orin must stay awake for his comet.", lines: [
          [orin, "It comes every twelve years, and I've slept through it four times. We've never met, but I feel we're close."]]}
      alarm_clock:
        {from: orin, thread: neighbours, opens: 106, wants: {steel_drum: 1}, gold: 75, gift: berry_cluster, why: "Orin needs a better alarm clock.", lines: [
          [orin, "Marvellous. It woke the whole atoll and some of the coral. They all came round later and told me about it."]]}
      later_and_pillow:
        {from: wren, thread: neighbours, opens: 108, wants: {parcel: 2, letter: 3}, gold: 75, gift: hatchling, why: "Wren is seeing to Orin's backlog.", lines: [
          [wren, "He had two trays, \"Later\" and \"Pillow\". I've delivered the lot. A lady of ninety has just won a skipping rope."]]}
      comet_night:
        {from: orin, thread: neighbours, opens: 111, wants: {star_lamp: 1, amethyst: 2}, gold: 40, why: "The comet is due tonight.", lines: [
          [orin, "I have a hard chair, a bright lamp and a crystal in each slipper. This time nothing can possibly... mm."]]}
      pocket_comet:
        {from: orin, thread: neighbours, opens: 114, wants: {orrery: 1}, gold: 135, gift: jade_amulet, why: "He missed it. Build him a small one.", lines: [
          [orin, "You all stayed up, and took notes, and made it go round on a stick? I don't think the real one can be as good."]]}
      mission_accomplished:
        {from: admiral, thread: neighbours, opens: 116, wants: {spyglass: 2}, gold: 55, energy: 5, gift: hermit_crab, why: "The Admiral has sighted something.", lines: [
          [admiral, "(On the horizon: a log. It is his first flagship, back from its secret mission. He looks at nobody, at length.)"]]}
      honorary_crab:
        {from: admiral, thread: neighbours, opens: 119, wants: {pearl_necklace: 1, compass: 1, mango: 1}, gold: 90, gift: hermit_crab, why: "Full dress. There is to be a promotion.", lines: [
          [admiral, "(He climbs on to your shoe and pins a limpet to it. For the first time in his career, he salutes first.)"],
          [lisa, "I think I've just been made a crab. I shall try to deserve it."]]}
