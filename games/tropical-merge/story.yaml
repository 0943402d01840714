# The story: twelve chapters of five requests.
tables:
  chapters:
    columns: {title: text}
    rows:
      homecoming: {title: Homecoming}
      plank_by_plank: {title: Plank by Plank}
      open_for_business: {title: Open for Business}
      first_light: {title: The First Light}
      pearl_lagoon: {title: Pearl Lagoon}
      freshly_squeezed: {title: Freshly Squeezed}
      something_fishy: {title: Something Fishy}
      second_light: {title: The Second Light}
      ember_peak: {title: Ember Peak}
      strike_up: {title: Strike Up the Band}
      winds_of_change: {title: Winds of Change}
      third_light: {title: The Third Light}
  quests:
    columns: {want: text, count: number, gold: number, energy: number, gift: text, why: text, lines: list}
    rows:
      # Chapter 1: Homecoming
      first_breakfast:
        {want: banana_bunch, count: 1, gold: 20, why: "Breakfast first, then the roof.", lines: [
          [lisa, "Banana Cay! Ten years away, and it still smells like breakfast. Gran? Anybody home?"]]}
      crab_tax:
        {want: banana_bunch, count: 2, gold: 25, why: "A crab just walked off with breakfast.", lines: [
          [lisa, "One bunch for me, one for the crab. He has a very commanding stare. I shall call him the Admiral."]]}
      door_bribe:
        {want: fruit_basket, count: 1, gold: 35, why: "Lure the Admiral out of the doorway.", lines: [
          [lisa, "He was sitting on Gran's notebook! The big storm has soaked half the pages together."]]}
      notebook_picnic:
        {want: fruit_basket, count: 2, gold: 55, why: "Pack a picnic while the pages dry.", lines: [
          [lisa, "\"Lost my treasure in the storm, all 212 pieces. Gone to fetch it. Tidy up, dear. Love, Gran.\""],
          [lisa, "Treasure? This is a woman who used every tea bag twice."]]}
      beach_hut:
        {want: tiki_totem, count: 1, gold: 70, energy: 15, gift: coin_stack, why: "The beach hut needs its totem back.", lines: [
          [lisa, "The beach hut stands again! A roof, a hammock, and only one crab in the hammock."],
          [lisa, "Another page has come unstuck: \"Light my three lights, and I can steer the treasure home.\""],
          [lisa, "Three islands, three lights. All right, Gran. But first I need somewhere to tie a boat."]]}
      # Chapter 2: Plank by Plank
      dock_posts:
        {want: log, count: 2, gold: 25, why: "The old dock is mostly gaps.", lines: [
          [lisa, "Two posts in, and one of them is nearly straight."]]}
      first_planks:
        {want: plank_stack, count: 1, gold: 35, gift: amulet_shard, why: "Something to stand on would be nice.", lines: [
          [lisa, "A chip of jade, wedged under the boards! It's just like the amulet Gran used to wear."],
          [lisa, "And here comes a canoe, sitting very low in the water."]]}
      koa_arrives:
        {want: log, count: 3, gold: 35, why: "Help a large stranger land his canoe.", lines: [
          [koa, "Hello. I'm Koa, a carpenter. I heard your hammering from the next island, and I got worried."],
          [lisa, "I'm Lisa, and that nail was bent when I met it. Would you like a job?"],
          [koa, "Gladly. With me along, clearing weeds and vines costs half the energy. I do say sorry to them."]]}
      carpenters_lunch:
        {want: fruit_basket, count: 1, gold: 35, gift: amulet_shard, why: "Koa is too polite to say he's hungry.", lines: [
          [koa, "Thank you. I was born here, you know. We all had to leave after the storm, every family."]]}
      dock:
        {want: plank_stack, count: 2, gold: 55, energy: 15, gift: coin_stack, why: "Lay the last boards of the dock.", lines: [
          [koa, "One dock. You could dance on it. I won't, but you could."],
          [lisa, "What's that wooden tag on your tool belt? It says 47, in Gran's handwriting!"],
          [koa, "I've had it since I was a baby. I always thought it was my hat size."]]}
      # Chapter 3: Open for Business
      conch_call:
        {want: conch, count: 2, gold: 25, why: "Every market opens with a conch call.", lines: [
          [koa, "I blew it as softly as I could. I'm sorry about the coconuts."]]}
      stubborn_clam:
        {want: pearl_clam, count: 1, gold: 35, gift: amulet_shard, why: "Find something pretty for the counter.", lines: [
          [lisa, "The notebook says, \"Number 90 is loud, but priceless.\" What kind of treasure is loud?"]]}
      stall_counter:
        {want: crate, count: 1, gold: 70, why: "The stall needs a sturdy counter.", lines: [
          [koa, "Rounded corners, so nobody bumps a knee. And a little ramp for the Admiral."]]}
      stock_up:
        {want: banana_bunch, count: 3, gold: 35, gift: amulet_shard, why: "A fruit stall should have some fruit.", lines: [
          [lisa, "\"Number 12 must be kept out of the sun and away from cake.\" Gran, what have you been collecting?"]]}
      fruit_stall:
        {want: fruit_basket, count: 2, gold: 55, energy: 15, gift: coin_stack, why: "Fill the shelves for opening day.", lines: [
          [lisa, "The fruit stall is open! Our first customer paid with a button and left sideways."],
          [koa, "A fisherman stopped by, too. He saw an old lady in a red boat, asking at every harbour."],
          [lisa, "That's Gran! She's out there hunting for it. Koa, we have to get that lighthouse working."]]}
      # Chapter 4: The First Light
      cliff_path:
        {want: hibiscus, count: 2, gold: 25, why: "Replant the path to the lighthouse.", lines: [
          [lisa, "Gran planted these so I could find my way home at bedtime. I used to get lost on purpose."]]}
      under_the_pot:
        {want: flower_pot, count: 1, gold: 35, gift: amulet_shard, why: "Gran always hid her key under a pot.", lines: [
          [koa, "You needed a pot so you could look under it? That can't possibly... oh. There's the key."]]}
      spiral_stairs:
        {want: plank_stack, count: 2, gold: 55, why: "Mend the lighthouse stairs.", lines: [
          [koa, "Ninety-nine steps, all mended. I've just learned something about myself and heights."]]}
      lamp_mirror:
        {want: pearl_clam, count: 2, gold: 55, gift: amulet_shard, why: "Pearl shell will make the lamp shine.", lines: [
          [lisa, "There's writing on the lamp: \"Second light, Pearl Lagoon. Bring a towel.\""]]}
      lighthouse:
        {want: bouquet, count: 1, gold: 70, energy: 15, gift: jade_amulet, why: "Flowers for the lighting of the lamp.", lines: [
          [lisa, "The lighthouse is shining! One light down, Gran, and two to go."],
          [koa, "Look, on the horizon. Something blinked back. I'd point, but I'm holding on with both hands."],
          [lisa, "She's seen us! Down the stairs and up with the sail, Koa. We're off to Pearl Lagoon!"]]}
      # Chapter 5: Pearl Lagoon
      stepping_stones:
        {want: rock_pile, count: 2, gold: 25, why: "Lay stepping stones over the shallows.", lines: [
          [lisa, "Pearl Lagoon! The water's so clear I can see Gran's kitchen. It used to be higher up."]]}
      firm_footing:
        {want: bricks, count: 1, gold: 35, gift: amulet_shard, why: "The stilts need a firm footing.", lines: [
          [koa, "Lisa, the Admiral stowed away in my toolbox. Also, those bubbles are following us."]]}
      marina_surfaces:
        {want: pearl_clam, count: 1, gold: 35, why: "Make peace with whoever is down there.", lines: [
          [marina, "Lovely bricks. You put them on my lunch. I'm Marina, best diver in the lagoon. Also the only one."],
          [lisa, "Sorry! We're looking for a treasure in 212 pieces, and a light. Want to help?"],
          [marina, "You had me at treasure. I find things lying about down there, so with me one spawn in five is free."]]}
      new_stilts:
        {want: plank_stack, count: 2, gold: 55, gift: coin_stack, why: "Lift the house out of the lagoon.", lines: [
          [marina, "I've told the octopus he has to move out of the oven. He's packing. It's quick, with eight arms."]]}
      stilt_house:
        {want: stone_pillar, count: 1, gold: 70, energy: 15, gift: amulet_shard, why: "One last pillar for the stilt house.", lines: [
          [koa, "The stilt house is high, dry and level. The octopus left it very clean."],
          [marina, "Hey, big guy, where did you get that tag? I have one too. Number 90."],
          [lisa, "Ninety? \"Loud, but priceless.\" It must be a claim ticket for something. A gong, maybe?"],
          [marina, "A GONG? I'VE ALWAYS WANTED A GONG!"]]}
      # Chapter 6: Freshly Squeezed
      coconut_cups:
        {want: coconut_half, count: 3, gold: 35, why: "The juice bar has no cups.", lines: [
          [marina, "Koa opens coconuts by asking nicely and squeezing. I'm going to be very polite to Koa."]]}
      secret_recipe:
        {want: coconut_drink, count: 1, gold: 35, why: "Try the recipe in Gran's notebook.", lines: [
          [lisa, "\"Coconut, lime and a pinch of salt. Serves 212.\" Well, that explains the size of the jug."]]}
      taste_test:
        {want: coconut_drink, count: 2, gold: 55, gift: amulet_shard, why: "Marina insists on further testing.", lines: [
          [marina, "Needs more research. Bring me another and a small umbrella. For science."]]}
      banana_special:
        {want: fruit_basket, count: 3, gold: 80, why: "Put a taste of home on the menu.", lines: [
          [koa, "I named this one the Quiet Afternoon. Marina has renamed it the Banananator."]]}
      juice_bar:
        {want: layer_cake, count: 1, gold: 160, energy: 15, gift: jade_amulet, why: "A grand opening calls for cake.", lines: [
          [lisa, "The juice bar is open! There are boats pulling in from all round the reef."],
          [marina, "One old fellow ate half the cake, got sunburnt and sailed off. He had a tag like ours. Number 12."],
          [lisa, "Sun and cake... I'm sure I've read that somewhere. How many of these tags are there?"]]}
      # Chapter 7: Something Fishy
      salvage_crate:
        {want: crate, count: 1, gold: 70, gift: amulet_shard, why: "Salvage what's left of the boathouse.", lines: [
          [marina, "There's a chest under the slipway! Too deep in the mud, even for me. We'll have to hook it."]]}
      mark_the_spot:
        {want: bobber, count: 3, gold: 35, why: "Mark the spot where the chest lies.", lines: [
          [koa, "Three floats, right on the spot. The Admiral is riding the middle one. He looks so proud."]]}
      wrong_catch:
        {want: fish, count: 2, gold: 55, gift: coin_stack, why: "Fish for the sunken chest.", lines: [
          [marina, "Two fish and a boot. The boot put up the best fight."]]}
      chest_ahoy:
        {want: fish_bucket, count: 1, gold: 70, gift: amulet_shard, why: "Clear the fish away from the chest.", lines: [
          [lisa, "Got it! It's heavy, it clinks, and it's absolutely full of... spoons."]]}
      boathouse:
        {want: plank_stack, count: 3, gold: 80, energy: 15, gift: coin_pouch, why: "Put a roof on the boathouse.", lines: [
          [koa, "The boathouse is done. I made the door extra wide, in case your gran's treasure is bulky."],
          [marina, "I've counted the spoons twice. There are 212. If this is the treasure, I want my breath back."],
          [lisa, "No, Gran went away to fetch it, and these were here all along. So who are the spoons for?"]]}
      # Chapter 8: The Second Light
      fountain_basin:
        {want: bricks, count: 2, gold: 55, why: "Patch the basin of the old fountain.", lines: [
          [lisa, "\"Second light: just add water.\" Gran, a fountain is the opposite of a lamp."]]}
      traders_price:
        {want: pearl_necklace, count: 1, gold: 70, gift: amulet_shard, why: "A passing trader has the missing pipe.", lines: [
          [marina, "He wanted two necklaces for it, so I haggled. Somehow he now owns my flippers."]]}
      tavita_trades:
        {want: coconut_drink, count: 2, gold: 55, gift: coin_pouch, why: "Invite the old trader in for a drink.", lines: [
          [tavita, "Ah, that is Nalani's recipe. And you have her chin! I am Tavita, your grandmother's oldest friend."],
          [lisa, "You know Gran? Then you know what the treasure is!"],
          [tavita, "I do, and a promise is the one thing I never sell. But I will come along and do your bargaining."],
          [tavita, "With old Tavita at the scales, requests pay a quarter more gold. Here, child, have your flippers."]]}
      moon_pearls:
        {want: pearl_clam, count: 3, gold: 80, why: "Line the fountain with moon pearls.", lines: [
          [tavita, "My tag? Number 2. I was number 1 for many years, until somebody smaller came along."]]}
      shell_fountain:
        {want: shell_crown, count: 1, gold: 160, energy: 15, gift: jade_amulet, why: "Crown the shell fountain.", lines: [
          [marina, "The shell fountain is catching the moon! The whole lagoon's glowing. That's your second light!"],
          [koa, "It's blinking on the horizon again. Only now there are lots of blinks."],
          [tavita, "Then she is nearly done, and we must hurry. The last light is the hearth of your family's lodge."],
          [lisa, "All aboard, crabs included. Set sail for Ember Peak!"]]}
      # Chapter 9: Ember Peak
      hot_sand:
        {want: beach_ball, count: 2, gold: 25, gift: amulet_shard, why: "Stretch your legs after the voyage.", lines: [
          [marina, "Ember Peak! Black sand, warm sea, smoking mountain. Is it supposed to do that?"],
          [tavita, "It is only snoring. Play quietly."]]}
      castle_plans:
        {want: sandcastle, count: 1, gold: 35, why: "Model the old shrine in sand.", lines: [
          [koa, "It was meant to be a model of the shrine, but the Admiral has moved in and raised a flag."]]}
      shrine_steps:
        {want: bricks, count: 2, gold: 55, gift: amulet_shard, why: "Rebuild the steps to the shrine.", lines: [
          [tavita, "The night of the storm, Nalani stood on these steps and counted every soul into the boats."]]}
      cross_the_cove:
        {want: surfboard, count: 1, gold: 70, why: "Fetch the shrine bell from the cove.", lines: [
          [marina, "Got the bell! I also fell off eleven times, but when a diver does it, it's called work."]]}
      stone_shrine:
        {want: stone_pillar, count: 1, gold: 70, energy: 15, gift: coin_pouch, why: "Raise the pillar of the stone shrine.", lines: [
          [lisa, "The stone shrine is whole again. There are numbers carved all round it, from 1 to 212."],
          [koa, "There's a tiny handprint next to 47. It's hard to believe, but I think it's mine."],
          [lisa, "And beside number 1 there's only a heart. The notebook says, \"The best piece. Went off to the city.\""]]}
      # Chapter 10: Strike Up the Band
      stage_boards:
        {want: plank_stack, count: 3, gold: 80, gift: amulet_shard, why: "The bandstand needs a new stage.", lines: [
          [tavita, "I asked Nalani to dance on this very spot. She said she would think about it. That was fifty years ago."]]}
      four_strings:
        {want: ukulele, count: 2, gold: 55, why: "There's a tune in Gran's notebook.", lines: [
          [koa, "It's called \"Come Home for Supper\". My mother used to hum it. Sorry. Sawdust in my eye."]]}
      steel_beat:
        {want: steel_drum, count: 1, gold: 70, why: "Marina wants something louder.", lines: [
          [marina, "It's not a gong, but it'll do. WHAT? NO, I THINK THE MOUNTAIN LIKES IT!"]]}
      stage_flowers:
        {want: flower_pot, count: 3, gold: 80, gift: amulet_shard, why: "Dress the stage for the first concert.", lines: [
          [tavita, "Red hibiscus, her favourite. I have no reason for knowing that. A trader simply notices things."]]}
      bandstand:
        {want: gramophone, count: 1, gold: 160, energy: 15, gift: jade_amulet, why: "Play Gran's record across the water.", lines: [
          [lisa, "The bandstand is back! And the sound carries right out to sea."],
          [marina, "Shh! Yes, I know, me saying shh. Listen. Somebody out there is singing the second verse."],
          [koa, "That's a lot of somebodies."],
          [lisa, "Tavita, why is the treasure singing? Don't you hide under that hat."]]}
      # Chapter 11: Winds of Change
      millstones:
        {want: bricks, count: 3, gold: 80, why: "Shore up the old windmill.", lines: [
          [lisa, "The next page is a shopping list. Ten sacks of flour! We're going to need that windmill."]]}
      mill_sails:
        {want: surfboard, count: 2, gold: 130, gift: amulet_shard, why: "Marina has an idea for the mill's sails.", lines: [
          [koa, "Surfboards on a windmill. It goes against all my training, and I'm upset at how well it works."]]}
      big_catch:
        {want: fish_bucket, count: 2, gold: 130, gift: coin_pouch, why: "Gran's list says fish. Lots of fish.", lines: [
          [lisa, "A jug for 212. Spoons for 212. Number 12 loves cake, and number 90 is loud..."],
          [marina, "Why is everybody looking at me?"]]}
      penny_drops:
        {want: sundae, count: 1, gold: 70, why: "Lisa needs a sit-down and a think.", lines: [
          [lisa, "The tags aren't claim tickets. They're places at the table. Gran's treasure is the neighbours!"],
          [tavita, "Every one the storm scattered. And note that I did not tell you. I merely wept and nodded."]]}
      windmill:
        {want: layer_cake, count: 1, gold: 160, energy: 15, gift: amulet_shard, why: "Bake with the windmill's first flour.", lines: [
          [koa, "The windmill's turning, and the cake has risen. She really called me a treasure?"],
          [lisa, "\"Number 47: solid gold, right through.\" She's been sailing from port to port to find you all."],
          [marina, "So I'm the gong. I'm priceless! Nobody talk to me, my mask is filling up from the inside."],
          [lisa, "They're all on their way, and they'll be hungry. One light left. To the lodge!"]]}
      # Chapter 12: The Third Light
      long_table:
        {want: crate, count: 2, gold: 130, why: "Build a table with 212 places.", lines: [
          [koa, "It goes out of the door, round the mango tree and back in through the window. Pass the salt early."]]}
      lodge_hearth:
        {want: stone_pillar, count: 2, gold: 130, why: "Rebuild the hearth of the family lodge.", lines: [
          [lisa, "Here's the very last page. \"Number 1 will come home by herself. She always did, eventually.\""]]}
      welcome_flowers:
        {want: bouquet, count: 2, gold: 130, gift: amulet_shard, why: "Flowers for everyone coming home.", lines: [
          [marina, "Sails! Forty at least, waiting outside the reef, with a little red boat bossing them about!"]]}
      supper_song:
        {want: ukulele, count: 3, gold: 80, why: "Tune up the welcome band.", lines: [
          [tavita, "Is my hat straight? I thought I might ask whether she has finished thinking about that dance."]]}
      family_lodge:
        {want: lei, count: 1, gold: 160, energy: 15, gift: coin_pouch, why: "A lei for Gran. Light the last light!", lines: [
          [koa, "The lodge is finished and the hearth is lit. Three lights, and here they come. There's my mother!"],
          [tavita, "Nalani says yes to the dance! And this tag is yours, Lisa. She has kept it since the day you left."],
          [lisa, "Number 1. The best piece... it's me? Oh, Gran. I'm home, and I'm staying. I even tidied up."],
          [marina, "Supper, everybody! And somebody carve a 213. The Admiral's brought his own spoon."]]}
