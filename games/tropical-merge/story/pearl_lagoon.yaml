# The story on Pearl Lagoon: chapters 5 to 8, and the errands that open there.
tables:
  chapters:
    rows:
      pearl_lagoon: {title: Pearl Lagoon}
      freshly_squeezed: {title: Freshly Squeezed}
      something_fishy: {title: Something Fishy}
      second_light: {title: The Second Light}
  quests:
    rows:
      # Chapter 5: Pearl Lagoon
      stepping_stones:
        {from: lisa, thread: story, wants: {rock_pile: 2}, gold: 25, why: "Lay stepping stones over the shallows.", lines: [
          [lisa, "Pearl Lagoon! The water's so clear I can see Gran's kitchen. It used to be higher up."]]}
      firm_footing:
        {from: lisa, thread: story, wants: {bricks: 1}, gold: 35, gift: amulet_shard, why: "The stilts need a firm footing.", lines: [
          [koa, "Lisa, the Admiral stowed away in my toolbox. Also, those bubbles are following us."]]}
      marina_surfaces:
        {from: lisa, thread: story, wants: {pearl_clam: 1}, gold: 35, why: "Make peace with whoever is down there.", lines: [
          [marina, "Lovely bricks. You put them on my lunch. I'm Marina, best diver in the lagoon. Also the only one."],
          [lisa, "Sorry! We're looking for a treasure in 212 pieces, and a light. Want to help?"],
          [marina, "You had me at treasure. I find things lying about down there, so with me one spawn in five is free."]]}
      new_stilts:
        {from: lisa, thread: story, wants: {plank_stack: 2}, gold: 55, gift: coin_stack, why: "Lift the house out of the lagoon.", lines: [
          [marina, "I've told the octopus he has to move out of the oven. He's packing. It's quick, with eight arms."]]}
      stilt_house:
        {from: lisa, thread: story, wants: {stone_pillar: 1}, gold: 70, energy: 15, gift: amulet_shard, why: "One last pillar for the stilt house.", lines: [
          [koa, "The stilt house is high, dry and level. The octopus left it very clean."],
          [marina, "Hey, big guy, where did you get that tag? I have one too. Number 90."],
          [lisa, "Ninety? \"Loud, but priceless.\" It must be a claim ticket for something. A gong, maybe?"],
          [marina, "A GONG? I'VE ALWAYS WANTED A GONG!"]]}
      # Chapter 6: Freshly Squeezed
      coconut_cups:
        {from: lisa, thread: story, wants: {coconut_half: 3}, gold: 35, why: "The juice bar has no cups.", lines: [
          [marina, "Koa opens coconuts by asking nicely and squeezing. I'm going to be very polite to Koa."]]}
      secret_recipe:
        {from: lisa, thread: story, wants: {coconut_drink: 1}, gold: 35, why: "Try the recipe in Gran's notebook.", lines: [
          [lisa, "\"Coconut, lime and a pinch of salt. Serves 212.\" Well, that explains the size of the jug."]]}
      taste_test:
        {from: lisa, thread: story, wants: {coconut_drink: 2}, gold: 55, gift: amulet_shard, why: "Marina insists on further testing.", lines: [
          [marina, "Needs more research. Bring me another and a small umbrella. For science."]]}
      banana_special:
        {from: lisa, thread: story, wants: {fruit_basket: 3}, gold: 80, why: "Put a taste of home on the menu.", lines: [
          [koa, "I named this one the Quiet Afternoon. Marina has renamed it the Banananator."]]}
      juice_bar:
        {from: lisa, thread: story, wants: {layer_cake: 1}, gold: 160, energy: 15, gift: jade_amulet, why: "A grand opening calls for cake.", lines: [
          [lisa, "The juice bar is open! There are boats pulling in from all round the reef."],
          [marina, "One old fellow ate half the cake, got sunburnt and sailed off. He had a tag like ours. Number 12."],
          [lisa, "Sun and cake... I'm sure I've read that somewhere. How many of these tags are there?"]]}
      # Chapter 7: Something Fishy
      salvage_crate:
        {from: lisa, thread: story, wants: {crate: 1}, gold: 70, gift: amulet_shard, why: "Salvage what's left of the boathouse.", lines: [
          [marina, "There's a chest under the slipway! Too deep in the mud, even for me. We'll have to hook it."]]}
      mark_the_spot:
        {from: lisa, thread: story, wants: {bobber: 3}, gold: 35, why: "Mark the spot where the chest lies.", lines: [
          [koa, "Three floats, right on the spot. The Admiral is riding the middle one. He looks so proud."]]}
      wrong_catch:
        {from: lisa, thread: story, wants: {fish: 2}, gold: 55, gift: coin_stack, why: "Fish for the sunken chest.", lines: [
          [marina, "Two fish and a boot. The boot put up the best fight."]]}
      chest_ahoy:
        {from: lisa, thread: story, wants: {fish_bucket: 1}, gold: 70, gift: amulet_shard, why: "Clear the fish away from the chest.", lines: [
          [lisa, "Got it! It's heavy, it clinks, and it's absolutely full of... spoons."]]}
      boathouse:
        {from: lisa, thread: story, wants: {plank_stack: 3}, gold: 80, energy: 15, gift: coin_pouch, why: "Put a roof on the boathouse.", lines: [
          [koa, "The boathouse is done. I made the door extra wide, in case your gran's treasure is bulky."],
          [marina, "I've counted the spoons twice. There are 212. If this is the treasure, I want my breath back."],
          [lisa, "No, Gran went away to fetch it, and these were here all along. So who are the spoons for?"]]}
      # Chapter 8: The Second Light
      fountain_basin:
        {from: lisa, thread: story, wants: {bricks: 2}, gold: 55, why: "Patch the basin of the old fountain.", lines: [
          [lisa, "\"Second light: just add water.\" Gran, a fountain is the opposite of a lamp."]]}
      traders_price:
        {from: lisa, thread: story, wants: {pearl_necklace: 1}, gold: 70, gift: amulet_shard, why: "A passing trader has the missing pipe.", lines: [
          [marina, "He wanted two necklaces for it, so I haggled. Somehow he now owns my flippers."]]}
      tavita_trades:
        {from: lisa, thread: story, wants: {coconut_drink: 2}, gold: 55, gift: coin_pouch, why: "Invite the old trader in for a drink.", lines: [
          [tavita, "Ah, that is Nalani's recipe. And you have her chin! I am Tavita, your grandmother's oldest friend."],
          [lisa, "You know Gran? Then you know what the treasure is!"],
          [tavita, "I do, and a promise is the one thing I never sell. But I will come along and do your bargaining."],
          [tavita, "With old Tavita at the scales, requests pay a quarter more gold. Here, child, have your flippers."]]}
      moon_pearls:
        {from: lisa, thread: story, wants: {pearl_clam: 3}, gold: 80, why: "Line the fountain with moon pearls.", lines: [
          [tavita, "My tag? Number 2. I was number 1 for many years, until somebody smaller came along."]]}
      shell_fountain:
        {from: lisa, thread: story, wants: {shell_crown: 1}, gold: 160, energy: 15, gift: jade_amulet, why: "Crown the shell fountain.", lines: [
          [marina, "The shell fountain is catching the moon! The whole lagoon's glowing. That's your second light!"],
          [koa, "It's blinking on the horizon again. Only now there are lots of blinks."],
          [tavita, "Then she is nearly done, and we must hurry. The last light is the hearth of your family's lodge."],
          [lisa, "All aboard, crabs included. Set sail for Ember Peak!"]]}
      # Errands of the crew
      skimming_stones:
        {from: koa, thread: crew, opens: 21, wants: {rock_pile: 3}, gold: 35, gift: gravel_sack, why: "Koa would like to learn to skim stones.", lines: [
          [koa, "Mine didn't stop. If anyone from the next island asks, I'm very sorry. You'd better take the rest of the sack."]]}
      quiet_corner:
        {from: koa, thread: crew, opens: 23, wants: {rockery: 1}, gold: 30, energy: 5, why: "Somewhere quiet, for no special reason.", lines: [
          [koa, "I like Marina very much. I'm just going to sit with these rocks for a bit, and like her from here."]]}
      gerald_moves_in:
        {from: marina, thread: crew, opens: 25, wants: {plank_stack: 1, conch: 2}, gold: 50, gift: turtle_egg, why: "The octopus needs somewhere to live.", lines: [
          [marina, "Gerald's been sleeping in my wetsuit since the oven. Yesterday it went for a swim without me."]]}
      gerald_sulks:
        {from: marina, thread: crew, opens: 28, wants: {banana_smoothie: 1, mango: 1}, gold: 35, why: "Gerald is sulking. Take him a treat.", lines: [
          [marina, "He took the smoothie, the straw and my watch, and shut the door. That's the most we've talked all week."]]}
      diving_match:
        {from: marina, thread: crew, opens: 30, wants: {pearl_clam: 2}, gold: 55, gift: sand_pail, why: "Gerald has challenged Marina to a dive.", lines: [
          [marina, "Most pearls in one grab. He won, eight to two. I'm asking for a rule about arms. Have the loser's pail."]]}
      juggling_match:
        {from: marina, thread: crew, opens: 33, wants: {bobber: 2, coconut_half: 3}, gold: 50, energy: 10, why: "A rematch! Gerald picks the sport.", lines: [
          [marina, "I don't know why I agreed to juggling."],
          [koa, "He did a crossword at the same time. I thought that was unkind."]]}
      gerald_makes_up:
        {from: marina, thread: crew, opens: 35, wants: {fish_skewer: 2}, gold: 40, gift: turtle_egg, why: "Make it up with Gerald over supper.", lines: [
          [marina, "He hugged me! It took Koa twenty minutes to undo. I never knew how quiet it was, being the only diver."]]}
      trading_lesson:
        {from: tavita, thread: crew, opens: 38, wants: {pineapple: 1, conch: 2, coconut_half: 1}, gold: 55, gift: coin_pouch, why: "Tavita offers a lesson in trading.", lines: [
          [tavita, "I traded these for a net, the net for a goat, and the goat for this purse. Now we wait for the goat."]]}
      # Errands of the neighbours
      a_seat_for_two:
        {from: admiral, thread: neighbours, opens: 20, wants: {rock_pile: 1, conch: 2}, gold: 35, why: "The Admiral has met someone.", lines: [
          [admiral, "(He builds a seat for two. Beside him, gleaming and aloof, he arranges a pair of sugar tongs.)"],
          [lisa, "Oh, Admiral. Well, she does have lovely claws."]]}
      crab_courtship:
        {from: admiral, thread: neighbours, opens: 23, wants: {flower_pot: 1, shell_chime: 1}, gold: 50, gift: watering_can, why: "The Admiral is going courting.", lines: [
          [admiral, "(He presents the flowers. He rings the chime. She says nothing. He has never met such a good listener.)"]]}
      crab_proposal:
        {from: admiral, thread: neighbours, opens: 26, wants: {pearl_clam: 1}, gold: 35, energy: 5, why: "He is going to ask her tonight.", lines: [
          [admiral, "(He offers her the pearl. She picks it up and drops it in somebody's tea. It is all she has ever known.)"]]}
      married_to_the_sea:
        {from: admiral, thread: neighbours, opens: 29, wants: {banana_smoothie: 2}, gold: 40, gift: hermit_crab, why: "It's over. He would like a drink.", lines: [
          [admiral, "(She has her career; he has the sea. He drinks both smoothies and promotes somebody, to feel better.)"]]}
      diet_day_one:
        {from: barnaby, thread: neighbours, opens: 31, wants: {pineapple: 1, mango: 2}, gold: 50, gift: banana_plant, why: "The man who ate the cake is on a diet.", lines: [
          [barnaby, "Barnaby, how d'you do. The doctor says more fruit. He was careless enough not to say on top of what."]]}
      diet_day_two:
        {from: barnaby, thread: neighbours, opens: 34, wants: {fish: 2}, gold: 55, why: "The diet, day two: something light.", lines: [
          [barnaby, "Steamed fish! Delicious. And you'd hardly know it was there, under the icing."]]}
      iron_will:
        {from: barnaby, thread: neighbours, opens: 36, wants: {plank_stack: 1, fish_skewer: 1}, gold: 50, gift: wicker_hamper, why: "Barnaby wants the cake boarded up.", lines: [
          [barnaby, "Nailed the larder shut myself. Iron will, you see. Could you pass the fish through the gap? I'm on the inside."]]}
      diet_called_off:
        {from: barnaby, thread: neighbours, opens: 39, wants: {sundae: 1}, gold: 75, energy: 5, gift: turtle_egg, why: "The diet is over, on medical advice.", lines: [
          [barnaby, "Nine days, and all I lost was my temper. The doctor came round in person and begged me to stop."]]}
