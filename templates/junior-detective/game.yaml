# Junior Detective. SPOILERS: this file says what every clue card holds.
# Printed boxes rely on the cards, the suspects' traits and the Solve card: those never change.
format: 1
system: junior-detective
title: Junior Detective

# Each trait has a portrait layer in art/traits/, drawn in this order, and an icon in
# art/trait-icons/. The sentences are alike in length, since length shows without the spyglass.
traits:
  hat: {name: Hat, has: The culprit wore a hat., lacks: The culprit wore no hat.}
  glasses: {name: Glasses, has: The culprit wore glasses., lacks: The culprit wore no glasses.}
  freckles: {name: Freckles, has: The culprit had freckles., lacks: The culprit had no freckles.}
  scarf: {name: Scarf, has: The culprit wore a scarf., lacks: The culprit wore no scarf.}
  badge: {name: Badge, has: The culprit wore a badge., lacks: The culprit wore no badge.}
  balloon: {name: Balloon, has: The culprit had a balloon., lacks: The culprit had no balloon.}

# Any two clues leave at least two of these people, so nobody can be named from fewer than three.
suspects:
  1:
    name: Amara
    traits: [hat, freckles, scarf, badge]
    picture: suspects/amara
    skin: deep
    styles: {hat: bobble, scarf: teal}
  2:
    name: Bruno
    traits: [hat, glasses, scarf, badge, balloon]
    picture: suspects/bruno
    skin: tan
    styles: {hat: bowler, glasses: square, scarf: green, balloon: teal}
  3:
    name: David
    traits: [scarf]
    picture: suspects/david
    skin: fair
    styles: {scarf: blue}
  4:
    name: Elsie
    traits: [freckles, balloon]
    picture: suspects/elsie
    skin: fair
    styles: {balloon: pink}
  5:
    name: Farid
    traits: [glasses, balloon]
    picture: suspects/farid
    skin: tan
    styles: {glasses: round, balloon: orange}
  6:
    name: Greta
    traits: [hat, glasses, freckles, badge, balloon]
    picture: suspects/greta
    skin: fair
    styles: {hat: cowboy, glasses: red, balloon: blue}
  7:
    name: Hugo
    traits: [hat, badge, balloon]
    picture: suspects/hugo
    skin: bronze
    styles: {hat: cap, balloon: red}
  8:
    name: Imani
    traits: [glasses, scarf, badge]
    picture: suspects/imani
    skin: deep
    styles: {glasses: cat-eye, scarf: purple}
  9:
    name: Kenji
    traits: [glasses, freckles, scarf, badge, balloon]
    picture: suspects/kenji
    skin: golden
    styles: {glasses: square, scarf: red, balloon: purple}
  10:
    name: Lucia
    traits: [glasses, freckles]
    picture: suspects/lucia
    skin: golden
    styles: {glasses: purple}
  11:
    name: Otis
    traits: [hat, glasses, scarf]
    picture: suspects/otis
    skin: deep
    styles: {hat: fedora, glasses: square, scarf: orange}
  12:
    name: Priya
    traits: [hat, freckles]
    picture: suspects/priya
    skin: bronze
    styles: {hat: sun}

# Pictures go by id: art/hiding/ and art/hiding-icons/.
hiding-places:
  mascot: {name: School Mascot}
  clown: {name: Clown}
  pizza-boxes: {name: Pizza Boxes}
  library-cart: {name: Library Cart}

# Pictures go by id: art/witnesses/ and art/buildings/.
witnesses:
  chip:
    name: Chip Scoops
    location: Ice Cream Truck
    colour: pink
    cards:
      13: has hat
      19: has balloon
      23: has glasses
      28: lacks glasses
      33: nothing
      40: has freckles
      55: lacks balloon
      64: nothing
      75: lacks freckles
      89: lacks hat
  jackie:
    name: Jackie Russell
    location: Pet Store
    colour: green
    cards:
      18: has freckles
      27: nothing
      34: lacks glasses
      39: lacks scarf
      43: has badge
      49: has scarf
      57: has glasses
      68: lacks freckles
      76: lacks badge
      88: nothing
  sweeps:
    name: Mr. Sweeps
    location: School
    colour: blue
    cards:
      16: nothing
      26: has badge
      30: has scarf
      35: lacks freckles
      44: lacks hat
      58: has freckles
      63: lacks scarf
      71: nothing
      80: has hat
      86: lacks badge
  peppy:
    name: Peppy Roni
    location: Pizza Place
    colour: red
    cards:
      17: has badge
      36: lacks scarf
      42: lacks balloon
      48: nothing
      52: has hat
      60: has scarf
      67: nothing
      78: lacks hat
      84: has balloon
      93: lacks badge
  dottie:
    name: Dottie Drip
    location: Coffee Shop
    colour: brown
    cards:
      11: lacks balloon
      22: lacks glasses
      37: lacks hat
      46: nothing
      54: nothing
      61: lacks scarf
      65: has balloon
      70: has hat
      81: has scarf
      91: has glasses
  ferris:
    name: Ferris the Great
    location: Carnival
    colour: orange
    cards:
      14: lacks badge
      20: has freckles
      29: nothing
      38: has badge
      41: lacks freckles
      51: has glasses
      56: nothing
      69: lacks balloon
      74: has balloon
      82: lacks glasses

wise:
  name: Mrs. Wise
  location: Library
  colour: purple
  cards:
    15: {lying: []}
    21: {lying: [peppy]}
    24: {lying: [sweeps]}
    32: {lying: []}
    45: {lying: [ferris]}
    53: {lying: [jackie]}
    66: {lying: [dottie]}
    72: {lying: [chip]}
    77: {lying: []}
    87: {lying: []}
    92: {lying: []}
    95: {lying: []}

spy:
  name: The Spy
  location: Playground
  colour: teal
  cards:
    12: {hiding: mascot}
    25: {hiding: clown}
    31: {hiding: mascot}
    47: {hiding: pizza-boxes}
    59: {hiding: mascot}
    62: {hiding: clown}
    73: {hiding: library-cart}
    79: {hiding: pizza-boxes}
    83: {hiding: library-cart}
    85: {hiding: pizza-boxes}
    90: {hiding: clown}
    94: {hiding: library-cart}

# How each deck hides its messages: red, mirror, light, flap or keyhole.
decoders: {witnesses: red, wise: mirror, spy: light}

# Holes are [column, row]. Rows 4 to 6 are left whole for the card's title.
solve-card:
  grid: [8, 9]
  holes: [[3, 1], [7, 2], [5, 3], [2, 7], [7, 7], [4, 8]]

# Pictures go by id: art/detectives/.
detectives:
  ruby: {name: Ruby, colour: red}
  ollie: {name: Ollie, colour: orange}
  sunny: {name: Sunny, colour: yellow}
  ivy: {name: Ivy, colour: green}
  skye: {name: Skye, colour: blue}
  violet: {name: Violet, colour: purple}

# What each effect does is worded once, under `words`.
# Tuned with `pnp playtest`. Whispers help the last seat, which otherwise wins least.
sleuth-cards:
  - title: Whoosh!
    effect: move-token
    text: The wind has decided to rearrange the neighborhood.
    picture: sleuth/gust
  - title: No Brakes!
    effect: move-token
    text: Who parked a hiding place on a skateboard? On a hill?
    picture: sleuth/skateboard
  - title: Ants at Work
    effect: move-token
    text: They thought it was a picnic. Hup, two, three, four, five, six!
    picture: sleuth/ants
  - title: No Parking
    effect: move-token
    text: Sorry, folks. This is a ten-minute hiding zone.
    picture: sleuth/tow-truck
  - title: Holy Moley!
    effect: move-token
    text: A mole would like that thing off her front door, please.
    picture: sleuth/mole
  - title: Mega Magnet
    effect: move-token
    text: "Good news: your science project works. It works a LOT."
    picture: sleuth/magnet
  - title: Ah-ah-CHOO!
    effect: move-token
    text: One small feather. One very large sneeze.
    picture: sleuth/elephant
  - title: Just Borrowing
    effect: move-token
    text: The aliens put it back. Well, they got the right planet.
    picture: sleuth/saucer
  - title: Follow That Nose
    effect: visit
    text: He smells a witness! Or a sandwich. Hold on to the leash!
    picture: sleuth/hound
  - title: Rocket Wagon
    effect: visit
    text: It’s just like a regular wagon, only with more yelling.
    picture: sleuth/rocket-wagon
  - title: Kangaroo Cab
    effect: visit
    text: Hop in! Anywhere in town, but the ride’s a little bumpy.
    picture: sleuth/kangaroo
  - title: New Sneakers
    effect: roll-again
    text: They’re so fast, your socks can hardly keep up.
    picture: sleuth/sneaker
  - title: Turbo Snail
    effect: roll-again
    text: A snail just passed you. Are you going to stand for that?
    picture: sleuth/snail
  - title: A Helping Paw
    effect: roll-again
    text: The cat swats your die. She says it was an accident.
    picture: sleuth/cat
  - title: Banana Boost
    effect: roll-again
    text: Wheee! You totally meant to do that.
    picture: sleuth/banana
  - title: Up Periscope!
    effect: peek
    text: Nothing to see here. Just a perfectly ordinary bush.
    picture: sleuth/periscope
  - title: A Tall Friend
    effect: peek
    text: She’s not nosy. She just can’t help seeing over things.
    picture: sleuth/giraffe
  - title: Owl Eyes
    effect: peek
    text: Whooo lent you a telescope? You get one guess.
    picture: sleuth/owl
  - title: Blabber Beak
    effect: share
    text: “SQUAWK! Top secret! Don’t tell anybody! SQUAWK!”
    picture: sleuth/parrot
  - title: Spill the Beans
    effect: share
    text: Oops. There’s no getting those back in the can.
    picture: sleuth/beans
  - title: Is This Thing On?
    effect: whisper
    text: You sat on your walkie-talkie, and somebody is listening.
    picture: sleuth/walkie-talkie
  - title: Pigeon Post
    effect: whisper
    text: The note says, “Top secret!” The pigeon says, “Got any bread?”
    picture: sleuth/pigeon
  - title: Cloudburst
    effect: go-home
    text: Lovely weather for ducks. You are not a duck.
    picture: sleuth/duck
  - title: Cookie Emergency
    effect: go-home
    text: A squirrel has found the secret snack stash. Run!
    picture: sleuth/squirrel

cases:
  - number: 1
    title: Four Hundred Ducks
    cards: [28, 68, 30, 60, 37, 69, 77, 62]
    picture: cases/rubber-ducks
    story: >-
      We interrupt your day with a news flash! Four hundred rubber ducks have been dumped in the
      Maple Hollow fountain. Mayor Bumble waded in to restore order and squeaked with every step.
      With me now is Gerald, the town’s one real duck, who has said good morning four hundred times
      and thinks they are all terribly rude. Gerald, who did this? “Quack.” Strong words. Back to
      you in the treehouse.
    ending: >-
      “Gerald looked so lonely that I ordered him four friends. I must have leaned on the zero.”
      The culprit fishes out three hundred and ninety-nine ducks and gives one to every bathtub in
      town. Gerald keeps the last. He says she is a wonderful listener.
  - number: 2
    title: A Statement from the Dog
    cards: [40, 34, 80, 36, 61, 82, 24, 83]
    picture: cases/dog-bone
    story: >-
      Hello! I am Waffles! I am a good dog! I buried my best bone in my best hole, and today I dug
      it up, and it was BROCCOLI. I buried it again, to give it another chance. Still broccoli. A
      person did this! I would sniff that person out myself, because I have an excellent nose and I
      never, ever get distra... SQUIRREL! Sorry. You had better do it. Who’s a good detective? You
      are! Yes, you are! Fetch!
    ending: >-
      “I was digging a spot for my broccoli, and there was a perfect hole all ready! I thought the
      bone was litter.” The culprit brings it back with a bow on it. Waffles forgives everybody!
      Waffles loves everybody! Waffles has no idea what this is about!
  - number: 3
    title: The Lullaby Truck
    cards: [64, 43, 58, 42, 22, 82, 77, 47]
    picture: cases/sleepy-truck
    story: >-
      Chip Scoops here, wide awake. My ice cream truck’s jingle got switched to a lullaby, and now
      the whole town nods off when I drive by. The baseball team is snoring on second base. My only
      customer ordered a double scoop and used it as a pillow. Luckily, it doesn’t (yawn) work on
      me. You go catch that tune switcher, and I’ll just rest my... zzz... five more minutes,
      Mommy... zzz... SPRINKLES! I’m up!
    ending: >-
      “My baby cousin had not slept for nine days, and I had run out of songs. I meant to switch
      it back, but then I... (yawn).” The jingle is fixed, and Chip now plays the lullaby just
      once, at bedtime. The baseball game is still tied.
  - number: 4
    title: Pretty in Pink
    cards: [28, 49, 44, 78, 37, 82, 53, 79]
    picture: cases/pink-sheep
    story: |-
      Farmer Fern had a sheep, name of Lou,

      Who was muddy and smelled like a shoe.

      Then a sneak, in a wink, shampooed him bright pink,

      And curled him, and perfumed him too.

      Now he won’t go outside in the rain.

      He blows kisses at each passing train.

      And he doesn’t say “Baa,” he says “Ooh la la laa!”

      Oh, who made that poor sheep so vain?
    ending: |-
      “I am learning to style people’s hair,

      But no one would sit in my chair.

      Then along trotted Lou. Oh, what else could I do?”

      Lou forgives. He’s booked Tuesdays. So there!
  - number: 5
    title: The Juiciest Goal
    cards: [28, 49, 86, 60, 46, 41, 87, 12]
    picture: cases/melon-goal
    story: >-
      Ten seconds left in the big game, folks, and the ball is looking rather green today. Here
      comes the kick, it’s up, it’s... SPLAT! Oh, my! That was a WATERMELON! Half of it is in the
      net! The goalie is eating the other half! The referee is calling for napkins! We may never
      know who swapped that ball, folks, unless those kids over there can tell us. Final score: one
      half to nothing.
    ending: >-
      “I had the ball under one arm and my picnic under the other, and I handed over the wrong
      one. I found out when I tried to slice it.” The culprit buys both teams a new ball. The
      goalie asks if they can go on using the old kind.
  - number: 6
    title: Polly Wants a Phone Call
    cards: [19, 49, 80, 60, 65, 56, 24, 94]
    picture: cases/parrot-phone
    story: >-
      BEEP. It’s Jackie Russell at the Pet Store. Some joker has taught my parrot to ring like a
      telephone. I’ve picked up ninety times today and... RING, RING! Hold on. Hello? Hello? Oh,
      very funny, Pickles. Now he’s learned to answer, too. He just had a long chat with himself
      and ordered fifty pounds of crackers. Please find out who gave him lessons, and call me back.
      No, wait! Don’t call!
    ending: >-
      “Nobody ever calls me, so I asked Pickles to ring now and then. I only wanted to feel
      popular.” Jackie Russell writes the culprit’s number on the wall, and now the whole town
      phones to say hello. Pickles calls the most. He wants help with the crackers.
  - number: 7
    title: A Note from the Tooth Fairy
    cards: [19, 34, 63, 36, 22, 14, 72, 94]
    picture: cases/giant-tooth
    story: >-
      Dear Detectives, last night I reached under a pillow and found a tooth as big as a toaster.
      Rules are rules, so I paid by the pound. It took eleven trips and I have sprained a wing. Now
      the museum says its T. rex has a gap and is telling visitors, “I’m a thcary Tyrannothauruth!
      Thtop laughing!” Kindly find out who tricked me.


      Yours crossly, the Tooth Fairy


      P.S. Floss.
    ending: >-
      “It fell out while I was dusting the T. rex, and I only know one place to put a loose
      tooth!” The culprit returns every coin and glues the tooth back in. The Tooth Fairy is not
      cross any more. “Thank you tho much,” says the T. rex, out of habit.
  - number: 8
    title: Sock It to Me
    cards: [19, 43, 63, 36, 70, 51, 45, 85]
    picture: cases/sock-snake
    story: >-
      LOST from the clothesline: one red sock, one bed sock, one lucky sock, one yucky sock, and
      ninety-six other socks, all lefts.


      FOUND in the park: one very long sock snake. Googly eyes. Friendly smile. Breath like old
      cheese. Please do not let it kiss you.


      WANTED: whoever sewed it. The whole town is hopping mad, and will go on hopping until its
      other foot warms up.
    ending: >-
      “I lost one sock, so I borrowed one. It didn’t match, so I borrowed another. By a hundred I
      was too embarrassed to stop, so I gave them a face.” Everyone gets a sock back, and both
      feet on the ground. The snake keeps the yucky one, and is now a worm.
  - number: 9
    title: Suspiciously Clean
    cards: [55, 57, 35, 42, 46, 38, 92, 47]
    picture: cases/shiny-bucket
    story: >-
      Complaints, by Mr. Sweeps. One: my school has been cleaned, and not by me. Two: the hall is
      so shiny that the principal slid all the way to the gym. Three: she went back for another
      turn. Four: the gum under desk nine is gone, and we had been together for thirty years. Five:
      I have one crumb left to sweep, and I’m saving it for Friday. Find that scrubber. Six: WIPE
      YOUR FEET.
    ending: >-
      Confessions, by the culprit. “One: Mr. Sweeps never gets a day off. Two: I wanted to give
      him one. Three: I’m sorry about the gum. Four: I kept it in a jar.” Mr. Sweeps blows his
      nose. The culprit kindly tracks mud down the whole hall, and they are friends for life.
  - number: 10
    title: The Dough That Wouldn’t Stop
    cards: [23, 68, 80, 42, 11, 56, 95, 59]
    picture: cases/runaway-dough
    story: >-
      It began as a little lump in a bowl. But a mysterious hand had changed one spoonful of yeast
      to one BUCKETFUL. By nine, it had filled the kitchen. By ten, it had burped. By eleven, it
      had oozed out the door, looked both ways, and crossed the street. Can Peppy Roni stop it with
      one small jar of sauce? No! Whose hand was it? See THE DOUGH! Coming soon to a theater near
      you. Very near. BEHIND YOU!
    ending: >-
      “The recipe said ‘a bit of yeast,’ but there was sauce on it, and I read ‘a bucket.’ I was
      only trying to help!” The culprit lures the dough onto the hot parking lot, and Peppy Roni
      follows with the cheese. Don’t miss THE DOUGH 2: FREE LUNCH FOR EVERYBODY.
  - number: 11
    title: Double Bubble Trouble
    cards: [19, 88, 35, 60, 81, 74, 32, 62]
    picture: cases/bubble-coffee
    story: >-
      My review of Dottie Drip’s Coffee Shop: I asked for extra foam. I did not know that a
      prankster had filled the machine with bubble bath. I have now lost my cocoa, my chess set,
      and my husband. Dottie swam by in a snorkel and offered me a muffin. When I hiccup, bubbles
      come out of my nose. I hope whoever did it comes clean. I certainly have. Two stars. (Found a
      husband. Not mine. One star.)
    ending: >-
      “Dottie always says that what she needs is a nice hot bubble bath, but she can never leave
      the shop. So I brought it to her.” The culprit mops up and minds the counter while Dottie
      has a real one. All husbands are returned to their owners. Five stars.
  - number: 12
    title: The Horse at the Bus Stop
    cards: [89, 49, 35, 93, 54, 41, 53, 47]
    picture: cases/carousel-horse
    story: >-
      Step right up! I, Ferris the Great, the Amazing, the Extremely Modest, have been ROBBED!
      Buttercup, my finest wooden horse, has been whisked off the carousel and left at the bus
      stop! Gasp at her suitcase! Marvel at her ticket to the beach! After forty years of going in
      circles, she may throw up if the bus goes straight. For my next trick, I shall turn some
      ordinary people into detectives. Ta-da!
    ending: >-
      “Forty years on the go, and she had never been anywhere! I thought she should see the sea.”
      Ferris the Great bursts into the Greatest Tears on Earth and takes everybody to the beach.
      Buttercup has a lovely time. She goes around and around one sandcastle.
  - number: 13
    title: And Then What Happened?
    cards: [89, 49, 44, 17, 65, 51, 66, 59]
    picture: cases/last-page
    story: >-
      Shhh! Read this one in a whisper. The last page of every book in the library is gone. The
      dragon is stuck halfway through a sneeze. Nobody lives happily ever anything. The dictionary
      has run out of zebras. Mrs. Wise is so upset that she very nearly raised her voice. Thank
      goodness the page snatcher never got near this case file! Now tiptoe off, and whatever you
      do, never, ever, EVER
    ending: >-
      “I can’t stand it when a good story is over. I thought that with no last page, it never
      would be.” Mrs. Wise hands over the tape and explains that you are allowed to start again.
      The dragon sneezes. The zebras come home. And they all live happily ever AFTER.
  - number: 14
    title: Pumpkin for Rent
    cards: [75, 49, 86, 52, 11, 56, 87, 83]
    picture: cases/pumpkin-house
    story: >-
      FOR RENT: roomy, round, and very orange. Until last night, this charming home was Farmer
      Fern’s prize pumpkin. Now it has a door, a chimney, and two and a half bathrooms! Sleeps
      forty mice or most of a cat. Hungry at bedtime? Just nibble a wall. Must move out by
      Thanksgiving, when the home will be a pie. Will the builder please come forward? Farmer Fern
      would like a word. It is quite a loud word.
    ending: >-
      “A family of mice had nowhere to spend the winter. I only meant to make a door, but then
      they asked about bathrooms.” Farmer Fern has her loud word, and it is “ADORABLE!” The mice
      may stay. The culprit grows her a new pumpkin, with no plumbing.
  - number: 15
    title: The Snowman in July
    cards: [13, 39, 35, 17, 54, 29, 77, 90]
    picture: cases/july-snowman
    story: >-
      Good news! There’s a snowman in the town square. Bad news: it’s July. Good news! He isn’t
      snow, he’s vanilla. Bad news: whoever built him used every last drop of Chip Scoops’s ice
      cream, and Chip wants a name. Good news! Waffles the dog has offered to guard the evidence.
      Bad news: the evidence used to have a bottom. Good news! You’re on the case. Bad news: you’re
      standing in it.
    ending: >-
      “I had a cold last winter and missed the only snow day. I just wanted my turn.” Bad news:
      the culprit has to wash Chip’s truck all summer. Good news! Chip forgives everything and
      hands out spoons. Bad news: Waffles got there first. Good news, says Waffles.
  - number: 16
    title: The Speeding Tortoise
    cards: [28, 88, 80, 36, 46, 38, 72, 85]
    picture: cases/skating-tortoise
    story: >-
      Officer Buckle’s report. At noon I stopped a tortoise for speeding. Name: Mortimer. Age: one
      hundred and two. An unknown person had set him on a skateboard at the top of Huckleberry
      Hill. He passed two bicycles, a bus, and a very embarrassed hare. I told him to go straight
      home. He pulled his head in. When I knocked and asked what he had to say for himself, he
      thought for an hour and said, “Again.”
    ending: >-
      “Mortimer told me he was on his way to a birthday party. He set out when he was ninety-six.
      I only gave him a lift!” Officer Buckle lets them both off with a warning and a very small
      helmet. Mortimer gets to the party. They have saved him some cake.
  - number: 17
    title: The Well-Dressed Hens
    cards: [28, 18, 16, 60, 11, 29, 95, 73]
    picture: cases/sweater-hens
    story: >-
      On Monday, Farmer Fern’s hens were chilly. On Tuesday, every one of them had a tiny woolly
      sweater. On Wednesday, the eggs had sweaters. On Thursday, so did the tractor, and a worm had
      a sleeve. Today is Friday, and the pig is waiting at the gate with a tape measure, holding
      his tummy in. The hens would like to thank the secret knitter. The pig would like something
      in blue.
    ending: >-
      “On Sunday I learned how to start knitting. The lesson on how to stop is not until next
      week.” The hens lay a thank-you omelet, and Farmer Fern gently takes away the needles. But
      not before Saturday, when the pig gets something in blue. He looks magnificent.
  - number: 18
    title: The Backward Clock
    cards: [33, 76, 58, 42, 70, 29, 24, 25]
    picture: cases/backward-clock
    story: >-
      The end. That’s how this story starts, because the town clock has been set to run backward.
      This morning we all got up, put on pajamas, and unbrushed our teeth. The cow said, “Oom!” The
      dog threw a stick and the mayor fetched it. Nobody wants to talk about what happened at
      lunch. Catch that clock fiddler by yesterday at the latest! Go, set, ready! Time a upon once.
    ending: >-
      “Sorry am I,” says the culprit. “It was the last day of vacation, and I wanted it all over
      again.” The clock is turned the right way around, and everyone is forgiven before they have
      time to be cross. Lunch goes down and stays down. Beginning the. Oops! The end.
  - number: 19
    title: Long May They Wave
    cards: [33, 34, 80, 42, 54, 38, 21, 12]
    picture: cases/flagpole-shorts
    story: |-
      The drums gave a roll, and the town raised its eyes

      To watch our magnificent, noble flag rise.

      It rose up the pole, and it started to dance,

      And that’s when we saw it was Coach Hustle’s PANTS.

      His underpants! Covered in hearts! Rather cute.

      What else could we do? We all gave a salute.

      Now, who made the switch? Hurry up and don’t lag!

      Poor Coach has been forced to go home in the flag.
    ending: |-
      “I washed the town flag, and Coach Hustle’s things too,

      And folded them up in the dark. Wouldn’t you?

      I’m sorry!” Coach laughs. “Well, no harm has been done.

      They’ve never been cheered for before. It was fun!”
  - number: 20
    title: An Elephant in the Garden
    cards: [55, 76, 16, 52, 61, 69, 21, 31]
    picture: cases/hedge-elephant
    story: >-
      To the newspaper: I like my toast square, my lawn square, and my hedge extremely square. Last
      night it was snipped into an ELEPHANT. This is an outrage. I can’t bear to look at her. Her
      name is Petunia. I have been far too angry to sleep, so I read her a story. I demand that the
      snipper be caught, scolded, and made to give Petunia a baby brother.


      Furiously, Mr. Grumble
    ending: >-
      “I was trimming it square as a favor, and I sneezed. That made a trunk. After that, there
      was only one way to go.” Mr. Grumble scolds the culprit for nearly four seconds, then holds
      out the clippers. The baby’s name is Herbert. Mr. Grumble is furiously happy.
  - number: 21
    title: Oom-Pah-Pop!
    cards: [33, 76, 63, 52, 46, 82, 15, 79]
    picture: cases/popcorn-tuba
    story: >-
      Tweedle, tweedle, went the flutes. Ting, went the triangle. It was the quietest, prettiest
      part of the whole concert. Then Mr. Puffin took a deep breath, and the tuba went mmf. He took
      a deeper one. Mmmmf. He turned pink. He turned purple. He turned plaid. FOOMP! It snowed
      popcorn for five whole minutes. The audience wants to know who loaded that tuba, and whether
      the trombone does lemonade.
    ending: >-
      “You can’t bring snacks into the concert, so I left my popcorn kernels in a big shiny bin. I
      didn’t know Mr. Puffin had so much hot air!” The culprit polishes the tuba inside and out.
      The band has never sold so many tickets. The trombone is working on the lemonade.
  - number: 22
    title: Recipe for Disaster
    cards: [23, 18, 80, 17, 70, 38, 72, 62]
    picture: cases/hollow-cake
    story: >-
      Take one birthday cake, three layers tall. Leave it by an open window. Add one sneak with one
      spoon. Let the sneak tunnel in and eat the whole inside. Now light ninety candles and have
      Granny Pickett blow. Watch the frosting sail over the fence, closely followed by Granny’s
      teeth. Allow Granny to cool for twenty minutes. Sprinkle the town with detectives and stir
      well. Serves nobody.
    ending: >-
      Take one red-faced culprit. Add one confession: “I only wanted to check that it was good
      enough for Granny. It was. So was the next bit.” Stir in a big sorry. Bake a new cake
      together, with a middle. Fetch the teeth from next door and rinse well. Serves everybody.
  - number: 23
    title: Diary of a Goldfish
    cards: [40, 43, 26, 52, 65, 51, 87, 12]
    picture: cases/goldfish-castle
    story: >-
      Dear Diary, swam around the bowl. Somebody has taken my castle! What a terrible shock! Swam
      around the bowl. Lovely day. Lots of room in here. Wait! Somebody has taken my castle! Swam
      around the bowl. Thought how nice it would be to own a castle. HEY! Have sent for detectives.
      Swam around the bowl. Ooh, detectives! I wonder what happened. Swam around the bowl. Ooh, a
      diary!
    ending: >-
      “The goldfish asked me to take it away and clean it! I’ve brought it back three times, and
      every time I’m told it must be somebody else’s.” Dear Diary, have forgiven someone. Can’t
      think what for. Swam around the bowl. WOW! Somebody has given me a castle!
  - number: 24
    title: Pancakes, Heavy at Times
    cards: [89, 68, 71, 67, 11, 51, 53, 90]
    picture: cases/pancake-rain
    story: >-
      And now, the weather. Expect scattered pancakes this morning, heavy at times, with a light
      drizzle of syrup. This is due to a breakfast catapult, which some inventor has left running.
      Roads will be sticky, with patches of butter. If you must go out, carry an umbrella and a
      fork. Unless the flipper is caught, tonight brings a ninety percent chance of meatballs,
      turning to spaghetti by dawn.
    ending: >-
      “I wanted breakfast in bed, but my bed is a long way from the kitchen. My aim needs work.”
      The culprit switches off the catapult and helps to lick the town clean. And now, the
      weather: warm feelings all around, clearing up by evening, with one last, lonely meatball.
  - number: 25
    title: By Order of the Cat
    cards: [64, 57, 30, 60, 37, 74, 15, 85]
    picture: cases/royal-cat
    story: >-
      Silence, humans. I, Duchess Fluffington the Third, am displeased. A villain has taken my
      cardboard box and left a velvet bed with golden tassels. It is soft. It is warm. It is
      exactly my size. I have never been so insulted. Until the thief is brought before me, I shall
      push one thing off the table every hour. CRASH. That was for practice. Now open the door. No,
      I do not wish to go out. I just wanted to see you do it.
    ending: >-
      “It had a hole in it, Your Majesty. I thought you deserved the best, so I saved up all
      year.” The Duchess considers this. She pushes the culprit’s pencil off the table, which is a
      royal pardon. Then she moves into the box that the velvet bed came in.
  - number: 26
    title: A Most Unusual Burglary
    cards: [40, 34, 63, 48, 11, 82, 92, 31]
    picture: cases/missing-key
    story: >-
      Bad luck, gang. A crook ran off with a button from my typing contraption! Which button? I
      can’t say. It sits just past D in your ABCs. Without it, our zoo has a big gray “lphant,” our
      farm has a woolly “shp,” and a bird can only go “twt twt.” Don’t laugh! Look hard: it’s
      missing from all of this story, too! Hurry and grab that bandit by lunch. I am starving, and
      nobody knows what a “chs” sandwich is.
    ending: >-
      “It was me! I needed it to spell ‘Eeeeeeeeeek’ in my ghost story, and it got stuck on my
      finger.” The culprit gives back the letter E. Wheee! Three cheers! The elephant feels
      better, the sheep bleeps, the geese sneeze, and everyone gets extra cheese.
  - number: 27
    title: The Hole Truth
    cards: [23, 76, 44, 84, 61, 29, 92, 83]
    picture: cases/doughnut-holes
    story: >-
      “What was stolen?” asked Officer Buckle. “Nothing!” sobbed Dottie Drip. “Then what’s wrong?”
      “It’s GONE! Sixty round bits of nothing, right out of my doughnuts! The thief plugged every
      hole with a cherry!” “Can you describe these holes?” Dottie opened her mouth. “Found one!”
      said Officer Buckle. He has since arrested two nostrils and a golf course, so perhaps you had
      better take over.
    ending: >-
      “I thought they were leaks! I didn’t want the flavor to run out.” Dottie Drip dries her eyes
      and tries one, and it is the best mistake she has ever eaten. The culprit pokes out the
      other fifty-nine cherries. Officer Buckle lets the nostrils go, and they run.
  - number: 28
    title: The Mustache Masterpiece
    cards: [75, 49, 35, 52, 70, 14, 45, 31]
    picture: cases/mustache-painting
    story: >-
      This way, please, and no touching. Here we have the museum’s greatest treasure, Portrait of a
      Pear. Notice the graceful stem. Notice the golden light. Notice the enormous curly mustache,
      which... oh dear. That is new. And the bananas have one! And the sunset! Who has been
      sticking these on? Nobody panic! They even got this dusty old statue, look, I’ll just pull
      it... Oh. I do beg your pardon, sir.
    ending: >-
      “Everyone walks right past that pear, and it tries so hard. I wanted it to be noticed. Then
      the bananas felt left out.” The culprit peels off every mustache but that one, which experts
      now call a work of genius. The dusty old statue accepts an apology and catches his bus home.
  - number: 29
    title: Pirates of the Duck Pond
    cards: [28, 76, 71, 52, 46, 20, 21, 31]
    picture: cases/pirate-swan
    story: >-
      Arrr, mateys! Some scallywag has rigged the park’s swan boat as a pirate ship, and Gerald the
      duck has made himself captain. Quackbeard, they call him, Terror of the Pond! He has raided
      three picnics and buried a sandwich. He made a frog walk the plank, and the frog got back in
      line for another go. Bring me the rascal who raised that sail, or ye’ll scrub the poop deck.
      And he’s a DUCK, mateys.
    ending: >-
      “I only hung my beach towel on the boat to dry. Then Gerald looked so proud that I painted a
      skull on it.” Captain Quackbeard sentences the culprit to walk the plank, into four inches
      of water. The picnics are paid back. Nobody wants the buried sandwich.
  - number: 30
    title: The Ghost Who Ate the Roses
    cards: [55, 76, 63, 48, 22, 56, 66, 73]
    picture: cases/ghost-goat
    story: >-
      It was a dark and spooky night. Something white came drifting down Acorn Lane. Clip. Clop. It
      rattled the gate. Clip. Clop. It crept up behind Mr. Grumble, closer... and closer... and
      moaned, “MEH-EH-EH!” Then it ate his roses. To this day, no one knows who put a bedsheet on
      Farmer Fern’s goat. But they say that if you sit very still and listen, you can hear the
      ghost... eating its own costume.
    ending: >-
      “It was a dark and CHILLY night, and the goat was shivering. I was only tucking her in!” The
      culprit plants new roses, and Mr. Grumble comes down from his tree. And they say that on
      still nights you can hear a ghostly voice, burping up a pillowcase.
  - number: 31
    title: One Small Step for a Hamster
    cards: [19, 39, 80, 48, 22, 29, 87, 83]
    picture: cases/hamster-rocket
    story: >-
      Nibbles to Mission Control. I fell asleep in the classroom and woke up in a cardboard rocket.
      I have landed on the moon. It looks a lot like the sandbox. Over. The moon IS made of cheese.
      Over. Correction: the moon WAS made of cheese. Over. I can see aliens. They are huge and
      sticky and they all know my name. Find out who launched me. I will return to Earth when math
      is over. Over.
    ending: >-
      “Nibbles runs five miles a night on that wheel and never gets anywhere. I thought it was
      time for a trip.” Nibbles to Mission Control: the culprit is forgiven. Over. Please send me
      to Mars next. I hear it is made of strawberries. Over and out.
  - number: 32
    title: A Very Serious Meeting
    cards: [40, 88, 86, 78, 37, 74, 32, 25]
    picture: cases/whoopee-cushion
    story: >-
      Notes from the town meeting. Item one: Mayor Bumble said there had been too much silliness
      lately. Item two: she sat down. PFFFRRRT. Item three: she said it was a whoopee cushion. Item
      four: the council said of course it was, and sat down. PFRT. PFFRRT. Pweeep. Item five: all
      voted to catch whoever hid the cushions. Item six: the cushions were removed. Item seven:
      Pfft. Item eight: a window was opened.
    ending: >-
      Item nine: the culprit stood up and said, “The mayor hasn’t laughed since March, and I
      missed it.” Item ten: the mayor tried to look stern. Item eleven: she laughed until she had
      to sit down. Item twelve: it turned out that one cushion had been missed.
  - number: 33
    title: Wobble at the Deep End
    cards: [23, 27, 63, 48, 70, 74, 15, 90]
    picture: cases/jelly-pool
    story: >-
      TWEEEET! Everybody out of the pool! I mean, everybody OFF the pool! It’s been mixed with a
      thousand packets of lime gelatin, and it has set. So, new rules! No running. No spoons. No
      whipped cream in the shallow end. Coach Hustle did a cannonball at eight o’clock and is still
      bouncing, so wave as he goes by. And nobody swims until I know who did this. TWEEEET! You!
      Stop chewing lane three!
    ending: >-
      “I can’t swim, and I didn’t want anyone to know. I thought that if the water held still, I
      could join in.” TWEEEET! New rule! Free lessons for the culprit, starting just as soon as we
      have eaten the pool. Coach Hustle will teach them, when he comes down.
  - number: 34
    title: Wish You Were Here
    cards: [64, 27, 30, 42, 70, 14, 66, 94]
    picture: cases/flamingo-postcard
    story: >-
      Dear Mr. Grumble, after eleven years in your yard, I needed a vacation. A kind person pulled
      me up and is showing me the sights. So far I have been down the slide, through the car wash,
      and to the beach, where I made a discovery. I have ANOTHER LEG! It was tucked up there the
      whole time! Do not send detectives. We are having too much fun.


      Love, Flo (your plastic flamingo)
    ending: >-
      “Eleven years on one leg, staring at the same fence! I know how I’d feel.” The culprit
      brings Flo home with a suntan and a tiny suitcase. Mr. Grumble grumbles that nobody ever
      takes HIM through the car wash. So next Saturday, all three of them go.
  - number: 35
    title: The Sofa in the Wild
    cards: [19, 88, 71, 78, 81, 51, 21, 73]
    picture: cases/tree-sofa
    story: >-
      Here, high in the treetops, we find a rare and gentle creature: Mayor Bumble’s sofa. See how
      still it sits. In the wild, the sofa feeds on loose change and remote controls. And look,
      this one has two baby cushions! But sofas, despite having four legs, cannot climb. So who
      hoisted it up here? Hush, now. We must not startle it. A frightened sofa may fold out into a
      bed, and that owl has only just got comfy.
    ending: >-
      “The mayor works so hard, and she once said she’d love a seat with a view. I forgot that she
      would need a ladder.” And now, a rare sight: a mayor, climbing. She pats the cushion beside
      her, and the culprit is forgiven. The owl has the remote.
  - number: 36
    title: This Is the Peel
    cards: [23, 18, 44, 84, 54, 29, 53, 59]
    picture: cases/banana-peel
    story: >-
      This is the peel that somebody dropped. This is the baker who slipped and flopped, because of
      the peel that somebody dropped. This is the pie that flew and plopped on top of the mayor,
      who hollered and hopped, and bumped the parade, which suddenly stopped, so the drummer sat
      down on his drum, and it popped, all because of the peel that somebody dropped. Now breathe.
      Who ate the banana?
    ending: >-
      “I am the one who is sorry a lot. I aimed for the trash, and I thought it was caught.” This
      is the hug that the culprit then got, from the baker who slipped and the mayor who hopped.
      And this is the pie that they shared, piping hot. And the peel? It’s picked up. And the poem
      has stopped.
  - number: 37
    title: Knock, Knock, Zucchini
    cards: [23, 18, 44, 36, 37, 56, 32, 47]
    picture: cases/zucchini-door
    story: >-
      Knock, knock. Who’s there? Zucchini. Zucchini who? No, that’s it. It’s just zucchini. It’s on
      every doorstep in town, and whoever leaves it runs away. We have had zucchini soup, zucchini
      cereal, and zucchini birthday cake. The baby next door has named hers Kevin. Please find this
      generous person and make it stop. Knock, knock. Who’s there? Orange. Oh, thank goodness!
      Orange who? Orange you glad it’s more zucchini?
    ending: >-
      “I planted ONE seed. One! They’re in my bathtub. They’re in my bed. I only wanted somewhere
      to sit down.” The town forgives the culprit and enters the rest in a boat race. Kevin wins.
      Knock, knock. Who’s there? Nobody. Oh, what a lovely sound.
  - number: 38
    title: A Tricky Cookie Problem
    cards: [64, 57, 58, 84, 37, 74, 15, 62]
    picture: cases/cookie-jar
    story: >-
      Pencils ready, class. Miss Minus has twenty-four cookies in a jar. A thief takes half. The
      thief feels bad and puts two back, then feels hungry and takes ten more, then takes the last
      four so they won’t be lonely. What does Miss Minus have now? Is it (A) no cookies, (B) a very
      nice jar, or (C) steam coming out of her ears? Correct: all three. For a gold star, name the
      thief. Show your work.
    ending: >-
      “I’m no good at subtraction unless I can practice with real things. And look, I got it
      right!” Miss Minus has to agree, and gives the culprit a gold star. Then she sets some
      homework on addition: two cups of flour, plus one egg, plus twenty-four cookies by Monday.
  - number: 39
    title: Good as New
    cards: [64, 43, 35, 84, 91, 51, 77, 79]
    picture: cases/mended-bear
    story: >-
      My name is Button, and I am a bear. Last week I was left in the park with one eye, a loose
      arm, and hardly any stuffing. Today I woke up on my own front step, washed, stitched, and
      plump. I was offered breakfast, but I was stuffed. My boy hugged me so hard that I squeaked,
      and I haven’t squeaked in years. Please find whoever mended me. I have been saving them a
      hug, and I can’t hold my arms out much longer.
    ending: >-
      “I once lost a bear in that park, and I always hoped that somebody kind had found him. So I
      thought I would be somebody kind.” Button delivers the hug. It lasts a long time, and they
      both squeak. Then he can finally put his arms down.
  - number: 40
    title: Just What I Always Wanted
    cards: [23, 68, 71, 42, 70, 69, 66, 25]
    picture: cases/wrapped-bus
    story: >-
      Here’s a riddle. What has four wheels, goes honk, and is parked where the school bus ought to
      be? “I hope it’s a puppy,” said the driver. Here’s another. What takes nine miles of tape and
      a bow as big as a pony? “A BIG puppy,” said the driver. She likes to save the paper, so
      school should start by spring. Last riddle: who gift wrapped the bus? No, really, we’re
      asking. The driver has bought a leash.
    ending: >-
      “She has driven us for twenty years, and nobody ever gives her a present. I couldn’t afford
      a new bus, so I wrapped the old one.” The driver says it is just her size. One more riddle.
      What’s on the front seat, wagging? The whole town chipped in.

# Lengths are mm from the top left. The picture is drawn from the graph that `pnp check` proves.
board:
  size: [540, 500]
  hq: {name: Treehouse HQ, at: [270, 262], radius: 50}
  sign: [467, 137]
  lots:
    ferris:
      box: [6, 7, 139, 100]
      card: left
      ground: scenery/grounds/sawdust
      fence: scenery/fences/bunting
      yard: scenery/yards/carousel
    wise:
      box: [192, 7, 156, 100]
      card: right
      ground: scenery/grounds/flagstones
      fence: scenery/fences/hedge
      yard: scenery/yards/reading-garden
    spy:
      box: [395, 7, 139, 100]
      card: right
      ground: scenery/grounds/soft-play
      fence: scenery/fences/logs
      yard: scenery/yards/seesaw
    peppy:
      box: [6, 184, 139, 100]
      card: left
      ground: scenery/grounds/checks
      fence: scenery/fences/brick-wall
      yard: scenery/yards/pizza-tables
    dottie:
      box: [395, 205, 139, 100]
      card: right
      ground: scenery/grounds/decking
      fence: scenery/fences/flower-bed
      yard: scenery/yards/terrace
    sweeps:
      box: [6, 393, 139, 100]
      card: left
      ground: scenery/grounds/schoolyard
      fence: scenery/fences/railings
      yard: scenery/yards/school-bus
    chip:
      box: [192, 393, 156, 100]
      card: left
      ground: scenery/grounds/cobbles
      fence: scenery/fences/candy-rail
      yard: scenery/yards/paddling-pool
    jackie:
      box: [395, 393, 139, 100]
      card: left
      ground: scenery/grounds/paddock
      fence: scenery/fences/pickets
      yard: scenery/yards/pet-run
  # The space in front of each corner location, where a hiding token starts.
  starts: {ferris: nw1, spy: ne15, sweeps: sw14, jackie: se1}
  # Each is a sidewalk: a pawn can step between any two neighbours in a list.
  paths:
    - [ferris, nw1, nw2, nw3, nw4, nw5, w1, w2, w3, w5, w6, w7, w8, s1]
    - [nw3, wise]
    - [nw5, nw6, nw7, nw8, nw9, nw10, nw11, nw12, ferris]
    - [nw8, ferris]
    - [nw10, peppy]
    - [nw5, n1, n2, n3, n4, n5, n6, e1, e2, e3, e4, e5, e6, s6]
    - [n4, wise]
    - [spy, ne1, ne2, ne3, ne4, ne5, ne6, n6, n7, hq]
    - [ne3, wise]
    - [ne5, ne7, ne8, ne9, ne10, ne11, ne12, ne13, ne14, spy]
    - [ne7, ne15, spy]
    - [ne10, dottie]
    - [e3, dottie]
    - [w3, peppy]
    - [w5, w4, hq]
    - [sweeps, sw1, sw2, sw3, sw4, sw5]
    - [sw3, chip]
    - [sweeps, sw13, sw12, sw11, sw10, sw9, sw8, sw7, sw6, sw5, s1, s2, s3, s7, hq]
    - [sw9, peppy]
    - [sw7, sw14, sweeps]
    - [s3, s4, s5, s6, se5, se6, se7, se8, se9, se10, se11, jackie]
    - [s4, chip]
    - [se6, jackie]
    - [se8, dottie]
    - [jackie, se1, se2, se3, se4, se5]
    - [se3, chip]
  spaces:
    nw1: {at: [164, 28], kind: red}
    nw2: {at: [163, 58]}
    nw3: {at: [164, 88]}
    nw4: {at: [159, 119], kind: fingerprint}
    nw5: {at: [165, 149]}
    nw6: {at: [137, 151], kind: red}
    nw7: {at: [113, 141], kind: fingerprint}
    nw8: {at: [91, 127]}
    nw9: {at: [73, 146], kind: fingerprint}
    nw10: {at: [55, 164]}
    nw11: {at: [29, 156], kind: fingerprint}
    nw12: {at: [25, 129], kind: red}
    n1: {at: [195, 149], kind: fingerprint}
    n2: {at: [221, 135], kind: red}
    n3: {at: [250, 142], kind: fingerprint}
    n4: {at: [278, 128]}
    n5: {at: [303, 145], kind: fingerprint}
    n6: {at: [320, 171]}
    n7: {at: [305, 198]}
    ne1: {at: [376, 28], kind: red}
    ne2: {at: [377, 57], kind: fingerprint}
    ne3: {at: [376, 86]}
    ne4: {at: [380, 115], kind: red}
    ne5: {at: [374, 143]}
    ne6: {at: [346, 154], kind: fingerprint}
    ne7: {at: [403, 149]}
    ne8: {at: [413, 174], kind: fingerprint}
    ne9: {at: [437, 185], kind: red}
    ne10: {at: [464, 185]}
    ne11: {at: [490, 184], kind: fingerprint}
    ne12: {at: [514, 174]}
    ne13: {at: [521, 149], kind: fingerprint}
    ne14: {at: [511, 126]}
    ne15: {at: [425, 128], kind: red}
    w1: {at: [161, 178], kind: bicycle}
    w2: {at: [165, 206], kind: fingerprint}
    w3: {at: [164, 234]}
    w4: {at: [195, 268]}
    w5: {at: [165, 266]}
    w6: {at: [166, 296], kind: fingerprint}
    w7: {at: [193, 310], kind: red}
    w8: {at: [202, 337], kind: bicycle}
    e1: {at: [345, 192], kind: red}
    e2: {at: [373, 205], kind: bicycle}
    e3: {at: [376, 234]}
    e4: {at: [376, 266], kind: fingerprint}
    e5: {at: [374, 296], kind: bicycle}
    e6: {at: [346, 313], kind: red}
    sw1: {at: [164, 473], kind: red}
    sw2: {at: [163, 446], kind: fingerprint}
    sw3: {at: [164, 419]}
    sw4: {at: [162, 392], kind: red}
    sw5: {at: [165, 364]}
    sw6: {at: [137, 358], kind: fingerprint}
    sw7: {at: [110, 350]}
    sw8: {at: [109, 323], kind: red}
    sw9: {at: [92, 303]}
    sw10: {at: [65, 305], kind: fingerprint}
    sw11: {at: [41, 319]}
    sw12: {at: [28, 344], kind: fingerprint}
    sw13: {at: [31, 373]}
    sw14: {at: [97, 374], kind: red}
    s1: {at: [195, 364]}
    s2: {at: [225, 370], kind: fingerprint}
    s3: {at: [255, 358]}
    s4: {at: [285, 372]}
    s5: {at: [316, 364], kind: fingerprint}
    s6: {at: [343, 345]}
    s7: {at: [260, 329]}
    se1: {at: [376, 473], kind: red}
    se2: {at: [377, 445], kind: fingerprint}
    se3: {at: [376, 417]}
    se4: {at: [377, 388], kind: fingerprint}
    se5: {at: [374, 358]}
    se6: {at: [405, 366]}
    se7: {at: [427, 347], kind: red}
    se8: {at: [445, 325]}
    se9: {at: [473, 328], kind: fingerprint}
    se10: {at: [497, 346]}
    se11: {at: [509, 373], kind: red}
  scenery:
    # Later pictures stand in front of earlier ones. North of the lake:
    - {picture: cases/pink-sheep, at: [55, 124], scale: 0.5}
    - {picture: scenery/picnic, at: [127, 121], scale: 0.72}
    - {picture: scenery/grove, at: [98, 167], scale: 0.62, colour: red}
    - {picture: scenery/shrubbery, at: [129, 173], scale: 0.66, colour: pink}
    - {picture: scenery/hydrant, at: [77, 174], scale: 0.8}
    - {picture: scenery/bush, at: [11, 177], scale: 0.65}
    - {picture: scenery/rabbit, at: [189, 126], scale: 0.8}
    - {picture: scenery/flowers, at: [204, 117], scale: 0.75, colour: red}
    - {picture: scenery/mailbox, at: [237, 116], scale: 0.7}
    - {picture: scenery/shrubbery, at: [252, 118], scale: 0.62, colour: yellow}
    - {picture: scenery/cottage, at: [334, 123], scale: 0.78, colour: yellow}
    - {picture: scenery/flowers, at: [310, 120], scale: 0.7, colour: red}
    - {picture: scenery/pine, at: [356, 120], scale: 0.5}
    - {picture: scenery/pine, at: [188, 176], scale: 0.6}
    - {picture: cases/tree-sofa, at: [205, 187], scale: 0.58}
    - {picture: cases/hedge-elephant, at: [231, 166], scale: 0.62}
    - {picture: scenery/flowers, at: [254, 168], scale: 0.7, colour: yellow}
    - {picture: scenery/grove, at: [280, 161], scale: 0.62, colour: orange, flip: true}
    - {picture: scenery/tree, at: [189, 212], scale: 0.55, colour: pink}
    - {picture: scenery/lemonade, at: [381, 173], scale: 0.8}
    - {picture: scenery/flowers, at: [399, 195], scale: 0.7, colour: cream}
    - {picture: scenery/shrubbery, at: [447, 164], scale: 0.6, colour: red}
    - {picture: cases/skating-tortoise, at: [477, 163], scale: 0.42}
    - {picture: scenery/pine, at: [498, 150], scale: 0.55}
    - {picture: scenery/bush, at: [528, 196], scale: 0.75}
    # On the lake:
    - {picture: scenery/reeds, at: [216, 214]}
    - {picture: cases/pirate-swan, at: [254, 198], scale: 0.58}
    - {picture: scenery/lily-pads, at: [281, 197], scale: 0.8}
    - {picture: scenery/lily-pads, at: [208, 238], scale: 0.85, flip: true}
    - {picture: scenery/duck, at: [227, 218], scale: 0.8}
    - {picture: scenery/reeds, at: [333, 224], scale: 0.9, flip: true}
    - {picture: scenery/lake-monster, at: [334, 266], scale: 0.85, flip: true}
    - {picture: scenery/lily-pads, at: [332, 240], scale: 0.9}
    - {picture: scenery/duck, at: [318, 299], scale: 0.95, flip: true}
    - {picture: scenery/duck, at: [311, 308], scale: 0.55, colour: yellow, flip: true}
    - {picture: scenery/duck, at: [304, 314], scale: 0.55, colour: yellow, flip: true}
    - {picture: scenery/lily-pads, at: [288, 324], scale: 0.8}
    - {picture: scenery/rowboat, at: [228, 306], scale: 0.8}
    - {picture: scenery/lily-pads, at: [213, 290], scale: 0.8}
    # South of it:
    - {picture: scenery/grove, at: [21, 299], scale: 0.58, colour: red}
    - {picture: scenery/toadstools, at: [12, 320], scale: 0.8}
    - {picture: scenery/bush, at: [10, 368], scale: 0.65}
    - {picture: scenery/tree, at: [80, 329], scale: 0.5, colour: pink}
    - {picture: scenery/houses, at: [68, 347], scale: 0.8}
    - {picture: scenery/washing, at: [65, 375], scale: 0.8}
    - {picture: scenery/apple-tree, at: [129, 298], scale: 0.68}
    - {picture: scenery/apple-tree, at: [143, 310], scale: 0.6, flip: true}
    - {picture: cases/pumpkin-house, at: [142, 330], scale: 0.6}
    - {picture: scenery/vegetable-patch, at: [169, 333], scale: 0.62}
    - {picture: scenery/shrubbery, at: [131, 381], scale: 0.7, colour: orange}
    - {picture: scenery/bench, at: [230, 345], scale: 0.8}
    - {picture: scenery/flowers, at: [203, 385], scale: 0.6, colour: pink}
    - {picture: scenery/flowers, at: [250, 381], scale: 0.6, colour: yellow}
    - {picture: scenery/flowers, at: [297, 348], scale: 0.7, colour: pink}
    - {picture: scenery/shrubbery, at: [342, 378], scale: 0.8, colour: yellow, flip: true}
    - {picture: scenery/pond, at: [385, 328], scale: 0.74}
    - {picture: scenery/grove, at: [413, 320], scale: 0.46, colour: orange}
    - {picture: scenery/dog, at: [403, 343], scale: 0.6, flip: true}
    - {picture: scenery/pine, at: [455, 354], scale: 0.62}
    - {picture: scenery/fountain, at: [472, 357], scale: 0.85}
    - {picture: scenery/townhouse, at: [441, 373], scale: 0.72, colour: purple}
    - {picture: scenery/lamp, at: [486, 371], scale: 0.8}
    - {picture: scenery/bench, at: [466, 378], scale: 0.85}
    - {picture: scenery/cat, at: [468, 374], scale: 0.6}
    - {picture: scenery/grove, at: [512, 319], scale: 0.6, colour: red, flip: true}
    - {picture: scenery/kite-flyer, at: [527, 341], scale: 0.8}
    - {picture: scenery/flowers, at: [529, 384], scale: 0.6, colour: cream}

# The team game. `turns` is where the clock starts, by the number of players, and `aim` is the wins
# in 100 games that `pnp playtest --mode together` should find.
together:
  levels:
    rookie: {name: Rookie, aim: 90, turns: {1: 16, 2: 17, 3: 18, 4: 18, 5: 19, 6: 19}}
    inspector: {name: Inspector, aim: 65, turns: {1: 13, 2: 14, 3: 14, 4: 15, 5: 15, 6: 15}}
    chief: {name: Chief, aim: 35, turns: {1: 11, 2: 12, 3: 12, 4: 12, 5: 12, 6: 12}}
  wrong-guess: 2  # spaces that the clock moves on
  share: 2  # spaces that a `share` card moves it back

palette:
  ink: "#2b2a4a"
  cream: "#fff4dc"
  red: "#e8483f"
  orange: "#f7922f"
  yellow: "#ffcd3c"
  green: "#58b657"
  lawn: "#a5d66f"
  teal: "#23b0ab"
  blue: "#3f8ee3"
  purple: "#8f63cc"
  pink: "#f585b0"
  brown: "#a86b42"
  # Skin tones
  fair: "#ffdfc4"
  golden: "#f2c18d"
  tan: "#d99e6c"
  bronze: "#b87a4d"
  deep: "#8f5a3a"

# Every short phrase that is printed. The rulebook and the guide are in prose/.
words:
  saw-no-one: Sorry, I did not see anyone.
  says: says…
  use-spyglass: Lay the spyglass on the card
  use-mirror: Lay flat, arrow to the mirror
  use-light: Hold this side toward you, up to a light
  use-flap: Open me in secret
  keyhole: Keyhole
  keyhole-hint: Lay it on a clue, edge to edge. One notch shows a sign.
  keyhole-yes: "Yes"
  keyhole-no: "No"
  keyhole-no-one: Saw no one
  keyhole-liar: Lying
  keyhole-no-liar: All true
  nobody-lies: Everyone is telling the truth.
  one-lies: "Careful! {name} is lying."
  several-lie: "Careful! {names} are lying."
  sleuth: Sleuth
  move-token: Move any hiding token to another ring.
  visit: Jump to any location and question whoever is there.
  roll-again: Roll the die and move again.
  peek: Stay put, and secretly read any one card on the board.
  share: Tell everyone one clue that you have read, if you have any.
  whisper: Whisper a clue to the player who goes last. They pick which.
  go-home: Go straight back to {hq}.
  case: Case {number}
  beginner: 'Beginner: no liar'
  easy: Easy
  medium: Medium
  hard: Hard
  expert: Expert
  no-story: >-
    Something is wrong in {town}, and somebody is hiding. Question the witnesses, find out
    who is fibbing, and track the culprit down!
  solution: Solution
  solution-hint: Accuse first! Then lay the Solve card here.
  solve-card: Solve Card
  solve-card-hint: Lay it on a case’s solution space. Two holes show the answer.
  suspects: The Suspects
  suspects-span: "{first} to {last}"
  suspects-photos: Go by the little signs beside each photo, not by what the photo shows.
  notes: Detective Notes
  notes-case: Case
  notes-hint: "Write Y for yes, N\_for\_no."
  notes-lying: Liar?
  notes-suspects: Cross off everyone who does not fit.
  card-here: Card goes here
  town: Maple Hollow
  welcome: Welcome to
  mirror-here: Stick your mirror here, with its lower edge on the table.
  mirror-title: "{wise}’s Mirror"
  box-clues: Clue Cards
  box-clues-hint: Find each number behind its owner’s tab. No peeking!
  box-sleuth: Sleuth Cards
  box-sleuth-hint: Shuffle well, and pile them face down.
  box-cases: Case Files
  box-cases-hint: Check off each case that you crack!
  caption-die: Die
  caption-spyglass: "Spyglass: cut out both windows"
  caption-mirror: Mirror stand
  caption-keyhole: "Keyhole card: cut out the three notches"
  caption-solve-card: "Solve card: cut out the holes"
