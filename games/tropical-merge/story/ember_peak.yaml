# The story on Ember Peak: chapters 9 to 12, and the errands that open there.
tables:
  chapters:
    rows:
      ember_peak: {title: Ember Peak}
      strike_up: {title: Strike Up the Band}
      winds_of_change: {title: Winds of Change}
      third_light: {title: The Third Light}
  quests:
    rows:
      # Chapter 9: Ember Peak
      hot_sand:
        {from: lisa, thread: story, wants: {beach_ball: 2}, gold: 25, gift: amulet_shard, why: "Stretch your legs after the voyage.", lines: [
          [marina, "Ember Peak! Black sand, warm sea, smoking mountain. Is it supposed to do that?"],
          [tavita, "It is only snoring. Play quietly."]]}
      castle_plans:
        {from: lisa, thread: story, wants: {sandcastle: 1}, gold: 35, why: "Model the old shrine in sand.", lines: [
          [koa, "It was meant to be a model of the shrine, but the Admiral has moved in and raised a flag."]]}
      shrine_steps:
        {from: lisa, thread: story, wants: {bricks: 2}, gold: 55, gift: amulet_shard, why: "Rebuild the steps to the shrine.", lines: [
          [tavita, "The night of the storm, Nalani stood on these steps and counted every soul into the boats."]]}
      cross_the_cove:
        {from: lisa, thread: story, wants: {surfboard: 1}, gold: 70, why: "Fetch the shrine bell from the cove.", lines: [
          [marina, "Got the bell! I also fell off eleven times, but when a diver does it, it's called work."]]}
      stone_shrine:
        {from: lisa, thread: story, wants: {stone_pillar: 1}, gold: 70, energy: 15, gift: coin_pouch, why: "Raise the pillar of the stone shrine.", lines: [
          [lisa, "The stone shrine is whole again. There are numbers carved all round it, from 1 to 212."],
          [koa, "There's a tiny handprint next to 47. It's hard to believe, but I think it's mine."],
          [lisa, "And beside number 1 there's only a heart. The notebook says, \"The best piece. Went off to the city.\""]]}
      # Chapter 10: Strike Up the Band
      stage_boards:
        {from: lisa, thread: story, wants: {plank_stack: 3}, gold: 80, gift: amulet_shard, why: "The bandstand needs a new stage.", lines: [
          [tavita, "I asked Nalani to dance on this very spot. She said she would think about it. That was fifty years ago."]]}
      four_strings:
        {from: lisa, thread: story, wants: {ukulele: 2}, gold: 55, why: "There's a tune in Gran's notebook.", lines: [
          [koa, "It's called \"Come Home for Supper\". My mother used to hum it. Sorry. Sawdust in my eye."]]}
      steel_beat:
        {from: lisa, thread: story, wants: {steel_drum: 1}, gold: 70, why: "Marina wants something louder.", lines: [
          [marina, "It's not a gong, but it'll do. WHAT? NO, I THINK THE MOUNTAIN LIKES IT!"]]}
      stage_flowers:
        {from: lisa, thread: story, wants: {flower_pot: 3}, gold: 80, gift: amulet_shard, why: "Dress the stage for the first concert.", lines: [
          [tavita, "Red hibiscus, her favourite. I have no reason for knowing that. A trader simply notices things."]]}
      bandstand:
        {from: lisa, thread: story, wants: {gramophone: 1}, gold: 160, energy: 15, gift: jade_amulet, why: "Play Gran's record across the water.", lines: [
          [lisa, "The bandstand is back! And the sound carries right out to sea."],
          [marina, "Shh! Yes, I know, me saying shh. Listen. Somebody out there is singing the second verse."],
          [koa, "That's a lot of somebodies."],
          [lisa, "Tavita, why is the treasure singing? Don't you hide under that hat."]]}
      # Chapter 11: Winds of Change
      millstones:
        {from: lisa, thread: story, wants: {bricks: 3}, gold: 80, why: "Shore up the old windmill.", lines: [
          [lisa, "The next page is a shopping list. Ten sacks of flour! We're going to need that windmill."]]}
      mill_sails:
        {from: lisa, thread: story, wants: {surfboard: 2}, gold: 130, gift: amulet_shard, why: "Marina has an idea for the mill's sails.", lines: [
          [koa, "Surfboards on a windmill. It goes against all my training, and I'm upset at how well it works."]]}
      big_catch:
        {from: lisa, thread: story, wants: {fish_bucket: 2}, gold: 130, gift: coin_pouch, why: "Gran's list says fish. Lots of fish.", lines: [
          [lisa, "A jug for 212. Spoons for 212. Number 12 loves cake, and number 90 is loud..."],
          [marina, "Why is everybody looking at me?"]]}
      penny_drops:
        {from: lisa, thread: story, wants: {sundae: 1}, gold: 70, why: "Lisa needs a sit-down and a think.", lines: [
          [lisa, "The tags aren't claim tickets. They're places at the table. Gran's treasure is the neighbours!"],
          [tavita, "Every one the storm scattered. And note that I did not tell you. I merely wept and nodded."]]}
      windmill:
        {from: lisa, thread: story, wants: {layer_cake: 1}, gold: 160, energy: 15, gift: amulet_shard, why: "Bake with the windmill's first flour.", lines: [
          [koa, "The windmill's turning, and the cake has risen. She really called me a treasure?"],
          [lisa, "\"Number 47: solid gold, right through.\" She's been sailing from port to port to find you all."],
          [marina, "So I'm the gong. I'm priceless! Nobody talk to me, my mask is filling up from the inside."],
          [lisa, "They're all on their way, and they'll be hungry. One light left. To the lodge!"]]}
      # Chapter 12: The Third Light
      long_table:
        {from: lisa, thread: story, wants: {crate: 2}, gold: 130, why: "Build a table with 212 places.", lines: [
          [koa, "It goes out of the door, round the mango tree and back in through the window. Pass the salt early."]]}
      lodge_hearth:
        {from: lisa, thread: story, wants: {stone_pillar: 2}, gold: 130, why: "Rebuild the hearth of the family lodge.", lines: [
          [lisa, "Here's the very last page. \"Number 1 will come home by herself. She always did, eventually.\""]]}
      welcome_flowers:
        {from: lisa, thread: story, wants: {bouquet: 2}, gold: 130, gift: amulet_shard, why: "Flowers for everyone coming home.", lines: [
          [marina, "Sails! Forty at least, waiting outside the reef, with a little red boat bossing them about!"]]}
      supper_song:
        {from: lisa, thread: story, wants: {ukulele: 3}, gold: 80, why: "Tune up the welcome band.", lines: [
          [tavita, "Is my hat straight? I thought I might ask whether she has finished thinking about that dance."]]}
      family_lodge:
        {from: lisa, thread: story, wants: {lei: 1}, gold: 160, energy: 15, gift: coin_pouch, why: "A lei for Gran. Light the last light!", lines: [
          [koa, "The lodge is finished and the hearth is lit. Three lights, and here they come. There's my mother!"],
          [tavita, "Nalani says yes to the dance! And this tag is yours, Lisa. She has kept it since the day you left."],
          [lisa, "Number 1. The best piece... it's me? Oh, Gran. I'm home, and I'm staying. I even tidied up."],
          [marina, "Supper, everybody! And somebody carve a 213. The Admiral's brought his own spoon."]]}
      # Errands of the crew
      heights_plank:
        {from: koa, thread: crew, opens: 41, wants: {plank_stack: 2}, gold: 55, gift: chisel, why: "Koa is tackling heights. Start low.", lines: [
          [koa, "I stood on a plank for a whole minute. It was lying on the sand, but I knew what it was capable of."]]}
      steady_income:
        {from: tavita, thread: crew, opens: 43, wants: {clay_bowl: 2}, gold: 30, gift: coin_stack, why: "The goat is back, and she is thirsty.", lines: [
          [tavita, "Six times I have sold this goat, and she always swims home. Her name is Steady Income. Here is your share."]]}
      heights_box:
        {from: koa, thread: crew, opens: 45, wants: {crate: 1}, gold: 75, energy: 5, gift: chisel, why: "Heights, lesson two: a box.", lines: [
          [koa, "The air's thinner up here, isn't it? I've dropped my chisel. Keep it. It belongs to the ground now."]]}
      goat_damages:
        {from: tavita, thread: crew, opens: 48, wants: {clay_jug: 1, bongo: 1, flower_pot: 1}, gold: 60, why: "The goat has eaten a customer's order.", lines: [
          [tavita, "The jug and the flowers I can forgive. But now, when she has hiccups, people get up and dance."]]}
      heights_ladder:
        {from: koa, thread: crew, opens: 50, wants: {birdhouse: 1}, gold: 55, gift: speckled_egg, why: "Heights, lesson three: a ladder.", lines: [
          [koa, "Keith wanted his house six rungs up, so up I went. It's funny. You don't look down when it's for somebody."]]}
      goat_comes_home:
        {from: tavita, thread: crew, opens: 53, wants: {watermelon: 1, clay_bowl: 1}, gold: 80, why: "Somebody means to keep the goat.", lines: [
          [tavita, "He had a fence, child. A good one. She could never have come home. I bought her back at a loss. Tell no one."]]}
      marina_sings:
        {from: marina, thread: crew, opens: 56, wants: {shell_mirror: 1, ukulele: 1}, gold: 75, energy: 10, why: "Marina has decided to be a singer.", lines: [
          [marina, "I've practised underwater for years and never had one complaint. Where's everybody going?"]]}
      heights_exam:
        {from: koa, thread: crew, opens: 58, wants: {bonsai: 1}, gold: 55, gift: chisel, why: "Heights, final exam: the top of a tree.", lines: [
          [koa, "I have touched the very top of a tree. Nobody said what size."],
          [lisa, "Full marks. Come down when you're ready."]]}
      # Errands of the neighbours
      barnabys_shade:
        {from: barnaby, thread: neighbours, opens: 40, wants: {beach_ball: 2}, gold: 30, why: "Barnaby needs some shade.", lines: [
          [barnaby, "Dozed off under them. I'm now scarlet with two white circles, and a ship has stopped to ask what I mean."]]}
      mud_pack:
        {from: barnaby, thread: neighbours, opens: 44, wants: {clay_bowl: 2, coconut_half: 1}, gold: 35, gift: gravel_sack, why: "A mud pack, for the sunburn.", lines: [
          [barnaby, "Wonderfully cooling. Then I sat in the sun to dry. Give me a tap, would you? I appear to be crockery."]]}
      crab_mutiny:
        {from: admiral, thread: neighbours, opens: 46, wants: {bongo: 2, sandcastle: 1}, gold: 50, gift: hermit_crab, why: "Mutiny! Sound the drums, man the fort.", lines: [
          [admiral, "(The navy is demanding to try walking forwards. He withdraws to the fort, appalled by the young.)"]]}
      peace_talks:
        {from: admiral, thread: neighbours, opens: 49, wants: {fish_platter: 1, clay_jug: 1}, gold: 75, energy: 5, why: "Peace talks, with a buffet.", lines: [
          [admiral, "(Both sides approach the table. Being crabs, they miss it. Talks continue some way down the beach.)"]]}
      one_step_forwards:
        {from: admiral, thread: neighbours, opens: 52, wants: {surfboard: 1}, gold: 75, gift: hermit_crab, why: "The mutineers are adrift. Rescue them!", lines: [
          [admiral, "(He goes out through the surf for every one. Later, when he thinks nobody is looking, he tries a step forwards.)"]]}
      barnaby_bakes:
        {from: barnaby, thread: neighbours, opens: 54, wants: {clay_bowl: 2, fruit_basket: 1, coconut_drink: 1}, gold: 70, why: "Barnaby is going to bake his own.", lines: [
          [barnaby, "Seventy years I've been eating cake, and I had no idea it started out wet."]]}
      load_bearing_cake:
        {from: barnaby, thread: neighbours, opens: 57, wants: {bricks: 3}, gold: 75, gift: gravel_sack, why: "The first cake has broken the oven.", lines: [
          [barnaby, "It went through the shelf, the oven and part of the floor. Koa has asked for the recipe. He wants it for a wall."]]}
      the_last_slice:
        {from: barnaby, thread: neighbours, opens: 59, wants: {punch_bowl: 1, pineapple: 1}, gold: 75, energy: 10, gift: banana_plant, why: "Barnaby's cake has risen. Come to tea!", lines: [
          [barnaby, "Cut it in eight, handed it round and clean forgot to keep a slice. D'you know, it's the best I never tasted."]]}
