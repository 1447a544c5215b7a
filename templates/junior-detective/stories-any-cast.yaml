# Stories for an edition with its own cast. docs/stories.md explains the slots.
# - A story is 60 to 90 words, and names {host} and {host.at}. An ending names nobody new.
# - A witness may be a cat, a baby, a head teacher or "The Twins". So they never speak, and get no
#   "he", "she", "is", "was" or "has". They are never the butt of the joke.
# - A place may be a sofa or a field, so nothing is said of its doors, walls or size.
# - The culprit may be a real child, who meant well and ends up liked.
# - `shows` lists what the picture has and the words do not, in case it is a trait or a hiding place.
people: [wise]
small-words: [a, an, and, at, for, in, of, "on", the, to, with]

phrasing:
  small-in-names: [the, our]
  articles: [the, a, an, our, my, your]
  prepositions: [at, in, "on", under, underneath, behind, beside, by, near, inside, outside, up, down,
    over, next, around, across]
  adverbs: [upstairs, downstairs, outside, inside, indoors, outdoors, backstage, offstage, underground,
    underwater, overboard, next-door]
  no-article: [home, reception, space, mars, jupiter, saturn, venus, earth, london, paris, town, bed]
  owners: [principal, head, headteacher, teacher, nurse, doctor, janitor, caretaker, secretary, librarian,
    coach, captain, cook, chef, king, queen, pirate, wizard, witch, dragon, crow, cat, dog, baby, boy, girl,
    kid, children, twin, parent, neighbor, neighbour, guest, visitor]
  heads:
    "on": [sofa, couch, settee, stair, staircase, step, doorstep, landing, porch, patio, deck, terrace,
      balcony, veranda, roof, rooftop, lawn, field, pitch, court, track, playground, stage, trampoline,
      swing, slide, bench, chair, armchair, stool, beanbag, cushion, rug, carpet, mat, floor, shelf,
      bookshelf, windowsill, bridge, beach, island, hill, mountain, farm, bus, train, boat, ship, pier,
      driveway, path, street, road, lane, avenue, moon, mars, jupiter, saturn, venus, earth, planet]
    in: [-room, kitchen, garden, -yard, -hall, hallway, corridor, attic, loft, basement, cellar, garage,
      shed, barn, stable, office, study, den, lounge, library, gym, gymnasium, lab, laboratory, studio,
      workshop, cafeteria, canteen, pantry, larder, closet, cupboard, wardrobe, nursery, conservatory,
      greenhouse, treehouse, playhouse, doghouse, kennel, tent, cabin, hut, cave, tower, dungeon, lobby,
      foyer, auditorium, class, year, grade, block, wing, suite, galley, park, wood, forest, jungle,
      meadow, orchard, sandbox, sandpit, basket, box, bed, crib, cot, playpen, hammock, bath, bathtub,
      car, van, corner, nook, area, tree, space, town, village, london, paris]
    by: [-door, gate, fence, window, fireplace, fire, campfire, fridge, oven, sink, piano, pond, pool,
      lake, river, stream, fountain, barbecue, bookcase, tv, television, tank]

rules:
  dozens: [twenty, thirty, forty, fifty, sixty, ninety]
  few: [three, four, five, six, seven]

accomplice-endings:
  - “And I helped,” says the accomplice, who gets a cheer too.
  - “It was a job for two,” adds the accomplice.
  - The accomplice carried things, and is thanked for it.
  - “That’s what friends are for,” says the accomplice.
  - The accomplice kept the secret beautifully, and can stop now.
  - “I’d do anything for a friend,” says the accomplice.
  - Everyone agrees that the accomplice is a friend worth having.
  - The accomplice takes half the credit, which is only fair.

plots:
  fort:
    picture: plots/any-cast/fort
    shows: [flag, blanket]
    titles: ["The Kingdom of {Realm}", "Fort {Realm}", "A Very Soft Castle"]
    text: >-
      Every cushion for miles has gone missing, and a cushion castle has appeared {host.at}. It has
      {few} towers, a drawbridge, and {feature}. A sign says that this is now the Kingdom of
      {realm}, ruled by {host}. So far there is only one law, which is naps. The rest of us have
      nothing to sit on and are getting rather tired. Who built it? Knock softly. There is no other
      way.
    ending: >-
      “I thought {host} deserved somewhere really comfortable. It started as one cushion, but I kept
      having ideas.” The culprit is named Royal Builder and lets down the drawbridge. There is room
      for everyone, and everyone obeys the law. Zzzz.
    rules:
      realm: [Snoozia, Plumpland, Upper Squashy, Flumph]
      feature: [a moat full of slippers, a dungeon for tickling, a cannon that fires marshmallows]

  dinosaur:
    picture: plots/any-cast/dinosaur
    titles: ["Look What Hatched", "{Name} the Dinosaur", "A Very Old Baby"]
    text: >-
      A big speckled rock was left {host.at}, tucked up nice and warm. This morning it hatched.
      Please stay calm. It is only a small {kind}, and its name is {name}. It has decided that it
      wants to be just like {host} when it grows up. It has also eaten {meal}. The book says it will
      be as long as a bus by {Friday/bedtime/next week}. Who tucked it in? Ask around, and watch out
      for the tail.
    ending: >-
      “I found a rock, and it felt cold, so I warmed it up. I do that for all my rocks.” Scientists
      say this is the greatest discovery ever, and name it after the culprit. {Name} moves to a nice
      big valley, and sends {host} a leaf every week.
    rules:
      name: [Nibbles, Crumpet, Stompy, Pudding]
      kind: [brontosaurus, diplodocus, brachiosaurus]
      meal: [two ferns and a doormat, a salad and the bowl, everything green, a hedge and half a broom]

  trophies:
    picture: plots/any-cast/trophy
    shows: [star, ribbon, medal]
    titles: ["And the Winner Is...", "First Prize for Everything", "The Prize {Thing}"]
    text: >-
      Trophies keep turning up, and nobody knows why. The {thing} has won {prize}. A puddle came
      first in Being Wet. Then a huge gold cup appeared {host.at}, for {host}, marked “Best at Being
      There.” It is all very nice, but the {thing} has become terribly proud and wants its own
      dressing room. Who is handing them out? Find the judge, and there could be a trophy in it for
      you. There usually is.
    ending: >-
      “Lots of things do a good job all day, and nobody ever claps.” There is a short silence. Then
      everybody claps for the {thing}, and for {host}, and for the floor. The very last trophy says
      “Best at Noticing,” and it goes to the culprit.
    rules:
      thing | prize:
        - doormat | Most Welcoming
        - fridge | Coolest Customer
        - lamp | Brightest Idea
        - ladder | Highest Achiever
        - teapot | Best Short and Stout

  sandwich:
    picture: plots/any-cast/sandwich
    titles: ["The Leaning Tower of Lunch", "Hold the {Filling}", "Just a Little Snack"]
    text: >-
      There is a sandwich {host.at}. That would not be news, except that it is {dozens} feet tall.
      Climbers have reached the {filling} and made camp for the night. They report {report}. {Host}
      sneezed a little while ago, and the whole thing is still swaying. We need to find the chef,
      who is the only one who knows how to pick it up. Hurry! If it falls, it will land butter side
      down.
    ending: >-
      “I was making a snack for everybody, and I didn’t want to leave out anyone’s favorite.” And it
      is true: every favorite is in there somewhere. The culprit calls, “Timber!” and it becomes the
      longest picnic in history. First pick goes to {host}.
    rules:
      filling: [pickles, lettuce, cheese, tomatoes, cucumber]
      report: [snow on the top slice, a family of eagles in the crust, a small avalanche of mustard]

  footprints:
    picture: plots/any-cast/footprints
    titles: ["Big Feet, Big Mystery", "On the Trail of the {Beast}", "Who Went There?"]
    text: >-
      Enormous, colorful footprints have been found {friend.at}. They have three toes each. They go
      twice around {friend}, do a little {dance}, and stop {host.at}, right next to {host}. An
      expert has measured them and says that it is either a {beast} or a very surprising duck. The
      expert has now gone home to hide. Who really made them? Follow those feet, and do the {dance}
      when you get to it.
    ending: >-
      “I was learning the {dance} in my swimming flippers, to cheer up {host}. I never noticed the
      tray of paint!” It all washes off, but not before everyone has followed the steps. It is an
      excellent dance. The culprit is asked to give lessons.
    rules:
      beast: [yeti, swamp monster, baby giant, troll]
      dance: [tango, polka, cha-cha, jig]

  shadow:
    picture: plots/any-cast/shadow
    shows: [flashlight, torch]
    titles: ["The Runaway Shadow", "A Shady Character", "Catch That Rabbit!"]
    text: >-
      A shadow rabbit has got loose. It was made last night with two hands and a flashlight, and
      when the hands went home, it stayed. Now it is living {host.at}, where it has eaten the shadow
      of {meal}. This morning it snuggled up to {host} and left a shadowy nose print. We set {trap}
      to catch it, but it hopped straight through. Who made it? Please throw some light on this. Not
      too much. It tickles.
    ending: >-
      “I made it to keep {host} company in the dark. I have been practicing, and I suppose I got too
      good.” The culprit holds up two fingers, and the rabbit hops home. Everyone begs for one more.
      “Do a tiger!” says somebody. “NO!” says everybody else.
    rules:
      meal: [a carrot, a whole houseplant, a bowl of fruit, a broom]
      trap: [a net, a cardboard box, a cage]

  googly-eyes:
    picture: plots/any-cast/googly-eyes
    shows: [teapot, apple, boot]
    titles: ["Here’s Looking at You", "All Eyes on {host}", "The Staring Contest"]
    text: >-
      Do you ever feel that you are being watched? Everything {host.at} has been given googly eyes.
      {Stare} The fruit looks so worried that nobody can eat it. {Host} got into a staring contest
      with {rival} at breakfast, and neither side will give in. We have counted {dozens} eyes so
      far, and they wobble when we count. Who stuck them on? Keep your own eyes peeled, and don’t
      blink.
    ending: >-
      “I was worried that {host} might get lonely when we all go home. So I made some friends.”
      Everyone says, “Awww,” and the eyes go all wobbly. They are allowed to stay, and the culprit
      knows every one by name. The contest is declared a draw.
    rules:
      stare: [The teapot seems shocked., The clock keeps rolling them., The mop looks as if it knows something.]
      rival: [a boot, a potato, an apple, a doorstop]

  yawn:
    picture: plots/any-cast/yawn
    shows: [jar, moon]
    titles: ["The Great Escaped Yawn", "Don’t You Dare Yawn", "A Very Tiring Case"]
    text: >-
      A yawn has escaped. It was a big one, from a {sleeper}, and it was being kept in a jam jar
      {host.at}. Then the lid came off. {Host} caught it first and passed it to {friend}. Since then
      it has spread to {victims}. Whatever you do, don’t think about yawning. Don’t think of a
      great, wide, stretchy one. Just find out who opened the... the... aaaahhh. Oh, no. Now you’ve
      got it.
    ending: >-
      “The jar had no air holes, and I was worried about it.” That is just what a good pet owner
      would think. The culprit hums a lullaby, and the yawn curls up and goes home to its {sleeper}.
      Everybody wakes from the best nap of their lives and says thank you.
    rules:
      sleeper: [hippo, walrus, sloth, grizzly bear]
      victims: [a brass band and two goldfish, six buses and a statue, a soccer team and the ball]

  bubble-wrap:
    picture: plots/any-cast/bubble-wrap
    shows: [bubbles, chair, banana]
    titles: ["Pop Goes Everything", "Handle with Care", "All Wrapped Up"]
    text: >-
      POP. Sorry. Everything {host.at} has been covered in bubble wrap. POP. The corners are
      wrapped. The {things} are wrapped, one at a time. {Host} tried to creep past, and it sounded
      like {noise}. Nobody can bump into anything, but nobody can keep a secret, either. POP. Find
      the wrapper, and please do not pop the evidence. No, not even that big one. Leave it. Leeeave
      it. POP. Oh, well.
    ending: >-
      “I bumped my elbow there, and it really hurt. I never wanted that to happen to {host}.” It is
      the safest that anyone has ever felt. There is only one way to tidy up, so the culprit counts
      to three, and everybody jumps. POPOPOPOPOP!
    rules:
      things: [bananas, grapes, spoons, pencils]
      noise: [a fireworks show, a popcorn factory, a hundred tap dancers]

  whale:
    picture: plots/any-cast/whale
    shows: [bucket]
    titles: ["Just Add Water", "A Whale of a Problem", "{Name} Gets Bigger"]
    text: >-
      The packet said, “Tiny toy whale. Add one drop of water and watch it grow.” It has been given
      {amount}. There is now a full-sized whale {host.at}, and its name is {name}. It is very polite
      and keeps trying to breathe in. {Host} had a ride on the spout and came down with a rainbow.
      Who did the watering? Dive in, detectives, and be quick. It looks like rain.
    ending: >-
      “One drop? For a WHALE? The poor thing looked so thirsty.” {Name} agrees, and sings the
      culprit a thank-you song that lasts two hours. Then everybody helps to roll it to the sea. The
      culprit and {host} get free rides for life.
    rules:
      name: [Tiddler, Bubbles, Squirt, Minnow]
      amount: [eleven buckets, a whole bathful, nine jugs and a lemonade]

  knitting:
    picture: plots/any-cast/knitting
    shows: [yarn, wool, teapot, stripes]
    titles: ["A Woolly Mystery", "Knit One, Knit Everything", "The Coziest Crime"]
    text: >-
      It began with a cover for the teapot. Then the {thing} got a sweater. By morning, everything
      {host.at} had been knitted over, and {host} woke up in a snug little nest with pom-poms.
      {Trouble} We can still hear needles clicking somewhere, and a {sheep/llama/yak} has come to
      ask when it can have its coat back. Who is the knitter? Find a loose end, and see if you can
      unravel this.
    ending: >-
      “I only meant to keep {host} warm. But my lessons have just got as far as starting. We do
      stopping next week.” Everyone has a go at the last stitch, and there! It is beautiful work.
      The culprit takes {dozens} orders for mittens.
    rules:
      thing: [bicycle, vacuum cleaner, cactus, piano]
      trouble:
        - The doorbell just goes “fluff.”
        - The ice cubes are so cozy that they have melted.
        - The soap is now too warm to go out.

  toaster:
    picture: plots/any-cast/toaster
    shows: [heart]
    titles: ["A Toast to {host}", "Breakfast by Airmail", "Incoming Toast!"]
    text: >-
      Ka-CHING! Duck! The toaster has been fitted with a spring from a {spring}. It now fires toast
      every {few} minutes, and every slice lands {host.at}, right beside {host}. It is a wonderful
      shot. The pile is knee-deep, and {visitors}. We would pull out the plug, but nobody can get
      near without being buttered. Who fitted that spring? Follow the crumbs. Ka-CHING! Look out,
      that one has {jam/honey/marmalade} on it!
    ending: >-
      “It’s a Breakfast Delivery Machine! I wanted {host} to have breakfast without getting up.” All
      it needs is an Off button, and the culprit has one ready in five minutes. Everybody lifts a
      slice. “To our inventor!” It is a very good toast.
    rules:
      spring: [pogo stick, trampoline, jack-in-the-box, diving board]
      visitors: [the pigeons have brought their own plates, the ants have built a ski slope, the ducks are arriving by bus]

  labels:
    picture: plots/any-cast/labels
    shows: [chair, banana, lamp]
    titles: ["Please Sit on the Banana", "Wrongly Labeled", "A Sticky Situation"]
    text: >-
      Everything {host.at} has been given a neat label, and every label is wrong. The chair says
      BANANA. The banana says LAMP. We always believe what we read, so it has been a difficult
      morning. We have {mistake}. {Host} got the one that says {RANK}, and people keep {honor}. Who
      did the sticking? Grab your notebooks and find out. They are the things marked
      {SOUP/GOAT/TROMBONE}.
    ending: >-
      “I made labels so that nobody would lose anything. Then the wind blew, and they stuck wherever
      they landed!” It is a clever system, once everyone has swapped them back. There is one label
      left over. It says GENIUS, and it goes on the culprit.
    rules:
      mistake: [peeled the chair and plugged in the fruit, watered the clock and wound up the fern, answered the spoon twice]
      rank | honor:
        - admiral | saluting
        - movie star | asking for autographs
        - president | standing up and clapping

  train:
    picture: plots/any-cast/train
    titles: ["All Aboard!", "The Very Long Way Around", "Mind the Gap"]
    text: >-
      Attention, please. The toy train used to go around in a small circle. Overnight, it has been
      given {dozens} miles of new track. It now stops {host.at}, {friend.at}, and in {far}. {Host}
      found a whole load of {cargo} delivered before breakfast. We are sorry that the next train is
      delayed, owing to {delay}. Would the person who laid the track please come forward? No? Then
      all aboard, detectives. Choo choo!
    ending: >-
      “That little train went around and around and never got anywhere. I thought it should see the
      world.” It has, and it has never tooted so happily. The culprit is made Chief of the Railroad,
      with a free ticket for {host}.
    rules:
      far: [Peru, Norway, the middle of a salad, the back of the freezer]
      cargo: [peas, raisins, marbles, noodles]
      delay: [a snail on the line, a slipper in the tunnel, a beetle with no ticket]

  ducklings:
    picture: plots/any-cast/ducklings
    titles: ["Follow the Leader", "Ducks in a Row", "Are You Our Mother?"]
    text: >-
      Peep. Peep. Peep. A trail of {food} led {dozens} ducklings to a spot {host.at}, where they met
      {host} and fell in love. Now they follow their hero everywhere, in a line. They sit when it is
      time to sit. They turn corners one at a time, which takes {few} minutes. Their real mother has
      {rest} and says there is no hurry. Who laid that trail? Get your ducks in a row.
    ending: >-
      “They were lost, so I led them to the safest, kindest one I know.” That explains why they went
      to {host}. Their mother shakes the culprit by the hand, or as near as she can, and asks if the
      culprit is free to duck-sit on Saturdays. Peep!
    rules:
      food: [peas, oats, sweet corn, lettuce]
      rest: [put her feet up, started a long book, gone for a quiet swim]

  genie:
    picture: plots/any-cast/genie
    shows: [teapot, fish]
    titles: ["Be Careful What You Fish For", "The Teapot Genie", "Three Wishes, Roughly"]
    text: >-
      An old teapot was polished {host.at}, and out came a genie with tea leaves in its ears. It
      grants wishes, but it cannot quite hear them. We wished for {first}. We tried again and wished
      for {second}. {Host} wisely wished for nothing, and got a muffin. Only the polisher can send
      it home, so please find out who that was. We wish you luck. No! Not a DUCK!
    ending: >-
      “It looked so dusty, and I wanted it to be nice for everyone.” The culprit has one wish left,
      and could have anything at all. The culprit writes it down: “I wish the genie’s ears felt
      better.” The genie cries with joy. It shares a muffin with {host}.
    rules:
      first: [a dish and got a fish, some fudge and got a judge, a boat and got a goat]
      second: [some peace and got some geese, a pool and got a mule, a snack and got a yak, a house and got a mouse]

  beach:
    picture: plots/any-cast/beach
    shows: [bucket, umbrella, flag, sandcastle]
    titles: ["Wish You Were Here", "The Tide Is Coming In", "Sand in Everything"]
    text: >-
      There was no beach {host.at} yesterday. We would have noticed. But today there is golden sand,
      a parasol, and {creature}. {Host} settled into the only deck chair and would rather not be
      disturbed. It has all been carried here one bucket at a time, and the seaside has called to
      ask for it back. Who did the carrying? Comb the area, and be quick. The tide comes in at {few}
      o’clock.
    ending: >-
      “I had such a lovely time at the seaside, and I was sorry that {host} missed it. So I brought
      some back.” The seaside says that in that case, keep it until Sunday. The culprit, who has
      carried {dozens} buckets, gets the next turn in the deck chair.
    rules:
      creature: [a crab who wants to see the manager, a crab selling ice cream, a crab with a lifeguard’s whistle]

  crayons:
    picture: plots/any-cast/crayons
    titles: ["Drawn to Life", "The Scribble That Got Away", "Outside the Lines"]
    text: >-
      A crayon drawing of a {animal} was so good that it has walked off the page. It is purple, it
      has five legs, and it is perfectly flat. It slid under two doors and is now {host.at}, leaning
      lovingly on {host}. It will only eat drawings of {food}, and our arms are getting tired. We
      need the artist, who did not sign it. Look sharp! When it turns sideways, it disappears.
    ending: >-
      “It was a present for {host}. I gave it an extra leg so that it would get there sooner.” And
      it did! The culprit draws it a field, a sun, and a friend, and it hops happily back onto the
      paper. It is put up where everybody can see it, and sometimes it winks.
    rules:
      animal | food:
        - horse | apples
        - pony | sugar lumps
        - donkey | carrots

  snack-time:
    picture: cases/backward-clock
    shows: [moon, sun]
    titles: ["Five More Minutes", "Stuck at {Time}", "Tick, Tock, Tick, Tick"]
    text: >-
      It is {time}. It was {time} an hour ago, too. Whenever the big clock tries to move on, it gets
      turned back five minutes. {Result} The moon has been waiting {host.at} for ages, next to
      {host}, and keeps sighing and looking at the sun. Tomorrow has called to ask if it should
      still come. Who keeps turning back the clock? Take as long as you like. It will still be
      {time}.
    ending: >-
      “Everybody was having such a good day. I just wanted you all to have five more minutes of it.”
      Nobody can be cross about that. The culprit lets go of the big hand, and the moon says good
      night to {host} at last. Tomorrow turns out to be even better.
    rules:
      time | result:
        - snack time | We have had forty snacks and would like to stop.
        - story time | The three little pigs have built an entire city.
        - playtime | Even the swings are out of breath.
        - lunchtime | We are on our nineteenth dessert.

  foam:
    picture: cases/bubble-coffee
    shows: [cup, snorkel, goggles]
    titles: ["The Thing from the Cup", "Bubble Trouble", "Squeaky Clean"]
    text: >-
      One dirty cup was washed with {amount} of soap. The foam climbed out, looked around, and went
      for a walk. We are calling it {name}. It is friendly, it smells of {lemons/apples/coconut},
      and it cleans whatever it hugs. It is now {host.at}, where {host} got one cuddle and came out
      gleaming. Next it wants to meet {target}. Who did the dishes? It is time for somebody to come
      clean.
    ending: >-
      “I wanted to do the dishes as a surprise, and I wanted to do them REALLY well.” It is
      certainly the cleanest cup in the world. {Name} gives the culprit a big, fizzy hug, waves to
      {host}, and floats off to a good job at the car wash.
    rules:
      amount: [a whole bottle, three bottles, a bucketful]
      name: [Sudsy, Fizzwilliam, Old Frothy, Blobert]
      target: [a pig, the compost heap, a muddy soccer team]

  horse:
    picture: cases/carousel-horse
    shows: [suitcase, star]
    titles: ["A Horse Drops By", "Going Straight", "{Name} Gets Off"]
    text: >-
      Good afternoon. I am {name}, a wooden horse. For {dozens} years I went around and around on a
      carousel, until I was sent a bus ticket. Did you know that you can go in a STRAIGHT LINE? It
      is thrilling! I am now staying {host.at} with {host}, who can ride me any time, though I still
      {habit}. Please find out who sent that ticket. I would ask around, but I am trying to give
      that up.
    ending: >-
      “You gave me such a lovely ride, and I thought it was your turn to have one.” {Name} would
      blush, but is painted on. The horse goes back to work full of stories, and from then on the
      culprit and {host} always get the first ride, free.
    rules:
      name: [Buttercup, Sir Gallop, Peppermint, Dobbin]
      habit: [go up and down in my sleep, stop whenever the music does, drift to the left]

  doughnuts:
    picture: cases/doughnut-holes
    shows: [cherry, sprinkles]
    titles: ["The Hole Truth", "No More Holes", "All Filled In"]
    text: >-
      A secret mender is at work, fixing holes. First the doughnuts were plugged with cherries. Then
      the Swiss cheese was patched. {Next} All the mended things are being left {host.at}, where
      {host} can keep an eye on them. It is very neat work, but we were using some of those holes.
      Find the mender, or {last} could be next. We need the whole story. Or the hole story. Either
      will do.
    ending: >-
      “I got a mending kit, and I wanted to be useful. Everything I looked at had a hole in it!” The
      culprit pops them all open again, and then fixes {few} pockets and a leaky bucket. They have
      never been better. Everybody votes to keep the cherries.
    rules:
      next:
        - Now the flute won’t toot.
        - Now the watering can just holds water.
        - Now the sieve is a bowl.
      last: [our sleeves, the keyholes, the golf course]

  flamingo:
    picture: cases/flamingo-postcard
    shows: [suitcase, postcard]
    titles: ["Your Biggest Fan", "Love from {Name}", "Another Postcard!"]
    text: >-
      Every morning, a postcard arrives {host.at}, addressed to {host}. They are all from a plastic
      flamingo called {name}. Today’s says, “{Message} Thinking of you.” This is odd, because
      plastic flamingos cannot hold a pen. It is also odd that the stamp has been drawn on, and that
      the card is still warm. We think {name} has a helper. Who? Sort it out, and don’t get in a
      flap.
    ending: >-
      “I noticed that {host} never got any really exciting mail. And {name} had so much to say.” Now
      everybody wants a postcard, and the culprit writes one for each of them. They all say
      something nice, and they are all true, apart from the flamingo.
    rules:
      name: [Flossie, Fernando, Pinky, Legs]
      message:
        - Went skiing. Only needed one ski.
        - Climbed a volcano. Melted a bit.
        - Met some real flamingos. They move about too much.
        - Tried ballet. Was best at standing on one leg.

  ghost:
    picture: cases/ghost-goat
    shows: [sheet, flower, moon]
    titles: ["The Ghost That Said Meh", "Not Very Haunted", "Things That Go Munch"]
    text: >-
      There is a ghost {host.at}! It is white and flappy, and it walks by night. It also has horns,
      four hooves, and a smell of farms. Instead of “Wooo,” it says, “Meh.” So far it has haunted
      {meal}, right down to the last bite. {Host} showed no fear at all, and made friends with it.
      We are starting to think that it might not be a ghost. Who put that sheet on it?
    ending: >-
      “I met a goat, and it was shivering, so I tucked it in. I didn’t know it would get up and take
      the bed along!” The goat says, “Meh,” which is Goat for “my hero.” It nuzzles the culprit,
      nods to {host}, and eats the sheet.
    rules:
      meal: [two cabbages and a magazine, a geranium and a shoelace, a hedge and some homework, a mop and a bag of apples]

  tooth:
    picture: cases/giant-tooth
    shows: [pillow, wand, coins]
    titles: ["A Note from the Tooth Fairy", "The Whole Tooth", "Too Big for the Pillow"]
    text: >-
      Dear detectives, this is the Tooth Fairy. Last night I was called to a pillow {host.at}. Under
      it was a tooth as big as {size}. I have sprained a wing. It is much too big to belong to
      {host}. By my chart I owe {dozens} thousand coins, and I only carry {few}. Please find out who
      left it, and what on earth has been chewing with it. Yours, flat on my back, T. F.
    ending: >-
      “It’s from a {beast} I know. It has lost its first tooth, and it hasn’t got a pillow, so I
      lent it mine.” The Tooth Fairy says that is the nicest thing she has heard all year. The
      {beast} is very happy with one coin, and gives the culprit a huge, gappy smile.
    rules:
      size: [a fridge, an armchair, a washing machine]
      beast: [giant, mammoth, dragon, sea monster]

  goldfish:
    picture: cases/goldfish-castle
    shows: [bowl]
    titles: ["A Fish Without a Castle", "Glub, Glub, Gone", "Something Fishy"]
    text: >-
      Glub. I am {name}, a very important goldfish, and my castle has vanished. I swam around to
      check. Still gone. I swam around again. Oh, no, my castle has vanished! I am staying {host.at}
      for now, where {host} can admire me. All that was left was a tiny sign saying “{Sign}.” Find
      out who took it, and... what was I saying? Glub. I am {name}, and... OH, NO! MY CASTLE!
    ending: >-
      “I only borrowed it to build on {extra}. It was meant to be a surprise!” The culprit lowers it
      in, and it is magnificent. {Name} is thrilled, swims once around, and is thrilled all over
      again. It is the only present that is new every five seconds.
    rules:
      name: [Lord Bubbleton, Duchess Finn, Baron von Splash, Lady Gills]
      sign: [Back Soon, Builders at Work, Do Not Panic]
      extra: [a ballroom, a waterslide, a swimming pool, a new tower]

  hamster:
    picture: cases/hamster-rocket
    shows: [flag, star, moon]
    titles: ["One Small Step for {Name}", "We Have a Hamster", "Three, Two, One, Squeak!"]
    text: >-
      Mission Control, we have a problem. {Name} the hamster was given a cardboard rocket, and
      believes it has landed on the moon. In fact, it has landed {host.at}. It has planted a flag,
      found some cheese, and made first contact with {host}. It is now walking in slow motion and
      collecting {samples}. Nobody has the heart to explain. Who built that rocket? We need them for
      the trip home. Three, two, one, GO!
    ending: >-
      “{Name} runs on that wheel every night, looking at the moon, and never gets any closer. I had
      to do something.” The culprit flies the rocket home by hand, with all the noises. Everyone
      cheers the landing, and nobody ever, ever tells.
    rules:
      name: [Commander Cheeks, Captain Fluff, Major Nibbles]
      samples: [rare moon crumbs, samples of moon fluff, precious moon raisins]

  jelly:
    picture: cases/jelly-pool
    shows: [ladder, pool]
    titles: ["The Big Wobble", "Ready, Set, Jelly!", "Wibble Wobble"]
    text: >-
      A {lime/kiwi/gooseberry} jelly has appeared {host.at}, and it is the size of a swimming pool.
      It even has a ladder. It wobbles when you talk. It wobbles when you think about it. {Host}
      gave it one gentle pat at breakfast, and it is still going. {Inside} We have put up a sign
      that says NO DIVING, because you only come straight back. Who made it? Walk, don’t run.
      Everybody’s voice has gone w-w-wobbly.
    ending: >-
      “The box said it serves four, and I have a lot more friends than that. I counted them all and
      multiplied.” The sums are exactly right. The culprit hands out spoons, and there is just
      enough for every friend, with one wobble left over for {host}.
    rules:
      inside:
        - A spoon went in to explore and has not been heard from.
        - There is a bicycle floating in the middle.
        - A lifeguard has turned up, with a spoon.

  snowman:
    picture: cases/july-snowman
    shows: [bucket, sun, buttons]
    titles: ["The Snowman Who Stayed", "Keep Cool!", "A Guest Who Drips"]
    text: >-
      A snowman has come to stay {host.at}. It has been in a freezer since last winter, behind the
      {peas/waffles/fish sticks}, and it has never been warm before. It thinks warm is wonderful. It
      wants to try {wish}. We keep saying that this is not a good idea. {Host} kindly moved over to
      give it the shady side, but it is already an inch shorter. Who let it out? Hurry! Drip. Drip.
    ending: >-
      “It had only ever seen January. I wanted it to meet everyone, just once.” The snowman says it
      has had the best day of its life, and that {host} made it feel all melty inside. The culprit
      gets it back to the freezer just in time, with a photo to keep.
    rules:
      wish: [sunbathing and hot cocoa, a nice hot bath, toasting marshmallows, soup and a hot-water bottle]

  dragon-book:
    picture: cases/last-page
    titles: ["Out of the Book", "The Dragon on Page {Few}", "To Be Continued"]
    text: >-
      A storybook was left open {host.at}, and the dragon has climbed out of page {few}. It is only
      the size of a {teapot/kitten/slipper}, and it has curled up on {host}, purring smoke.
      Meanwhile, the story is stuck. The knight has nobody to fight and has taken up {hobby}. The
      princess has rescued herself and gone home. Who left the book open? Find out, or we shall
      never get to The End.
    ending: >-
      “That dragon loses every single time we read it. I thought it could do with a day off.” Nobody
      had ever thought of that. The culprit writes a new last page, in which they all have tea. The
      dragon kisses {host} goodbye and climbs back in. The End.
    rules:
      hobby: [pottery, the banjo, bird-watching, baking]

  letter:
    picture: cases/missing-key
    shows: [typewriter]
    titles: ["The Missing Letter", "A Word Is Not Enough", "Who Took the {Letter}?"]
    text: >-
      The letter {letter} has been borrowed from the typewriter, and now it is dropping out of
      everything. {Trouble} {Host} found a heap of leftover bits of words {host.at}, and nobody can
      get them back together. We tried using a spare Q instead, but that just made everybody quack.
      Who has the missing letter? Search high and low, from A to Z, and mind the gap when you come
      to it.
    ending: >-
      “I was writing {word} for everybody, and I used so many that I wore it out. I took it away to
      mend.” Here it is, good as new. Click! Everything goes back to normal, and the culprit hands
      out the notes. There is an extra nice one for {host}.
    rules:
      letter | word | trouble:
        - B | BEST BUDDIES | Our bread is just read, and the broom is a whole extra room.
        - S | SUPERSTAR | The snail is a nail, and our smile is a mile long.
        - P | HAPPY, HAPPY, HAPPY | Our plate is late, and the pear is an ear.
        - C | CONGRATULATIONS | The chair has turned to hair, and the clock is a lock.

  mustaches:
    picture: cases/mustache-painting
    shows: [painting, pear]
    titles: ["A Hairy Situation", "The Flying Mustaches", "Right Under Your Nose"]
    text: >-
      A box of {dozens} stick-on mustaches has been opened {host.at}, and they have flown off like
      moths. They land on anything that keeps still. All the paintings have one. So does {thing}. A
      big curly one has taken a liking to {host}, and flutters along behind. Now they are gathering
      on the lamp, ready to fly south. Who opened the box? The answer may be right under your nose.
    ending: >-
      “I got them for you, detectives! I thought you might need disguises.” It is just what the
      detectives have always wanted. The culprit whistles, and the mustaches flutter down, one each.
      Hold a finger under your nose. There. Nobody would know you.
    rules:
      thing: [the moon, a very proud pear, the goldfish, the toaster]

  pancakes:
    picture: cases/pancake-rain
    shows: [umbrella, cloud]
    titles: ["What Goes Up", "Scattered Pancakes", "Today’s Forecast: Sticky"]
    text: >-
      Here is the weather for {town}. Last {Sunday/Tuesday/Saturday}, {dozens} pancakes were flipped
      much too well, and today they are coming down. Expect light pancakes {friend.at}, turning
      heavy {host.at} by the afternoon. {Host} caught three without even trying. Later there will be
      {later}, so take an umbrella and a fork. We would very much like to find the flipper, and to
      ask whether any waffles went up. And now, the sports.
    ending: >-
      “I was making breakfast for everyone. I did wonder why the plate stayed empty.” It is a world
      record for flipping, and they are all still warm from the sun. Everybody runs around with a
      plate, cheering the culprit. Best breakfast ever, and only a few days late.
    rules:
      later: [a drizzle of syrup, blueberries the size of hailstones, thick patches of whipped cream]

  parrot-phone:
    picture: cases/parrot-phone
    titles: ["Polly Wants a Delivery", "Hello? Hello? Hello?", "The Parrot Is on the Line"]
    text: >-
      A parrot has been taught to use the telephone. It knows only one sentence, which is “Yes,
      please, {dozens} of those.” So far we have had {first}, and they have all been left {host.at}.
      {Host} ended up on top of the pile and can see for miles. Now the parrot has found the number
      of {next}. Who gave it lessons? Find out before it... Ring, ring. “Yes, please, {dozens} of
      those.” RUN!
    ending: >-
      “It wanted to call its mother in the jungle. I only taught it to say please!” And it does have
      lovely manners. The culprit dials the right number, and there is a long, happy squawk. Then
      the parrot learns a new sentence: “Thank you, best friend.”
    rules:
      first: [deck chairs and pineapples, trombones and cabbages, mattresses and melons]
      next: [the zoo, a tractor factory, an elephant rescue]

  sheep:
    picture: cases/pink-sheep
    shows: [bow, mirror, ribbon]
    titles: ["Counting Sheep", "Number {Few} Is Pink", "Baa Baa Pink Sheep"]
    text: >-
      We are the sheep that you count at bedtime, and we have a complaint. Number {few} has been
      shampooed, fluffed, and turned bright pink. Now everybody who gets that far sits up and says,
      “Ooh!” and has to start again. Nobody has slept for a week. The sheep in question is
      {host.at}, {showing} for {host}, and will not come back to work. Who did it? We are counting
      on you, for a change.
    ending: >-
      “That sheep told me nobody could tell it from the others. I wanted it to feel special.” There
      is a pause. Then all the other sheep quietly line up. The culprit does each one in a different
      color, and that night everybody dreams of rainbows.
    rules:
      showing: [doing twirls, posing in the mirror, putting on a fashion show]

  swan:
    picture: cases/pirate-swan
    shows: [eye patch, flag]
    titles: ["Honk, Me Hearties!", "Captain {Name}", "The Terror of the Pond"]
    text: >-
      Arrr! Honk! A swan has been read a pirate story and has taken it very seriously. It is now
      Captain {name}. It has captured {loot} and buried them {host.at}. A frog has walked the plank
      {few} times, and keeps asking for another turn. It has made {host} First Mate, with half the
      treasure. Who read it that story? Find out, ye landlubbers, before it gets to the chapter
      about cannons.
    ending: >-
      “It was all alone on the pond, so I read to it. I do the voices, you see.” Everyone asks to
      hear the voices, and they are superb. The Captain gives back the treasure in return for a
      story every night. The culprit has picked one about a very tidy librarian.
    rules:
      name: [Longneck, Whitefeather, Hissy, Featherbeard]
      loot: [six spoons and a bagel, two sandwiches and a mitten, nine buttons and a bun]

  tuba:
    picture: cases/popcorn-tuba
    titles: ["Pop Music", "Oom-Pah-POP!", "A Corny Concert"]
    text: >-
      A band came to play {host.at}, in honor of {host}. It began beautifully. Then the tuba warmed
      up. Oom-pah. Oom-pah. Oom-POP. It was full of corn! By the second verse of “{song},” the
      popcorn was up to our knees. The conductor is now just a little stick, waving out of a heap.
      Who filled the tuba? Find out before the {loud/fast/big} part, and please pass the salt.
    ending: >-
      “I brought corn for everybody, and I put it in the big shiny bowl. It was the only one big
      enough.” The band says that a tuba does make a very good bowl, and that this is their first
      ever pop hit. The culprit is invited to every concert.
    rules:
      song: [Row Your Boat, Old MacDonald, Yankee Doodle, Hot Cross Buns]

  tortoise:
    picture: cases/skating-tortoise
    titles: ["Slow Down, {Name}!", "Shell on Wheels", "The Early Tortoise"]
    text: >-
      {Name} the tortoise set off to visit {host} and was expected in about {few} years. But it was
      lent a skateboard, and it arrived {host.at} this morning. Nothing is ready! Worse, it does not
      know how to stop. It has come past {dozens} times, saying one bit of “Good morning” on each
      lap. A hare has written in to complain. Who lent it the wheels? Get your skates on. Here it
      comes ag... gone.
    ending: >-
      “It had such a long way to go, and it was so looking forward to seeing {host}.” The culprit
      runs alongside and holds out a lettuce, which is how you stop a tortoise. It is a lovely
      visit. {Name} takes all afternoon to say thank you, and means every word.
    rules:
      name: [Old Plod, Methuselah, Speedy, Dawdle]

  hens:
    picture: cases/sweater-hens
    shows: [zigzag]
    titles: ["Eggs in Sweaters", "The Best-Dressed Hens", "A Cozy Clutch"]
    text: >-
      Some hens have been given sweaters, and now they are laying eggs in sweaters too. Nobody can
      crack one. You tap it, and it just looks snug. {Trouble} There are {dozens} eggs {host.at},
      where {host} got the job of keeping them from rolling away. Breakfast has been toast and
      nothing else all week. Who dressed those hens? Scramble, detectives! Somebody has to crack
      something.
    ending: >-
      “They had goose bumps, and that can’t be right for a hen.” Just then the eggs hatch, and out
      come {dozens} chicks, already dressed. It is the sweetest thing that {host} ever sat next to.
      The hens name every single chick after the culprit.
    rules:
      trouble:
        - One has a hood.
        - The latest ones have pockets.
        - This morning’s came with mittens.

  frogs:
    picture: second-pack/library-frogs
    shows: [crown, books]
    titles: ["Read It! Read It!", "Too Many Princes", "A Royal Hop"]
    text: >-
      A fairy tale has been read aloud beside a pond, and now {dozens} frogs believe that they are
      princes. They have set up a palace {host.at} and are waiting to be kissed. {Host} politely
      declined. Meanwhile, they want {demand}, and they will not hop anywhere unless a trumpet goes
      first. {wise} could not find a cure in any book. Who read them that story? Hop to it, and keep
      your lips tucked in.
    ending: >-
      “They kept saying, ‘Read it, read it,’ so I did.” Well, anyone would. The culprit reads them
      the next part, where the prince has to take a bath and eat broccoli. The frogs decide that
      they are happy as they are, and make the culprit Royal Storyteller.
    rules:
      demand: [their flies served on silver plates, a very small horse each, velvet lily pads]

  planes:
    picture: second-pack/paper-planes
    shows: [plant]
    titles: ["Cleared for Landing", "The Paper Airport", "Flight {Few} Is Delayed"]
    text: >-
      Bing bong. Welcome to the new airport {host.at}. Nobody asked for an airport, but a paper
      plane has landed here every minute since breakfast. {Host} took charge of the runway by
      sitting on it. Flight {few} is stuck in {stuck}, and a ladybug has lost its luggage. Every
      plane has something written inside, but they are too well folded to open. Who is launching
      them? Fasten your seat belts and find out.
    ending: >-
      “They’re thank-you notes! I wanted to send them by airmail.” The culprit shows everyone the
      secret flap. There is one for each person here, saying what is best about them, and {few} for
      {host}. The replies are already on their way. Duck!
    rules:
      stuck: [a houseplant, the butter, a lampshade, a bowl of soup]

  rooster:
    picture: second-pack/sleeping-rooster
    shows: [blanket, mug]
    titles: ["Cock-a-Doodle-Don’t", "Morning Is Late", "Let Sleeping Roosters Snore"]
    text: >-
      Morning is late. The sun will not get up until the rooster crows, and the rooster has been
      tucked into bed {host.at}, with {comfort}. It looks so peaceful that {host} could not bear to
      wake it. We asked {stand-in} to do the crowing, but the sun was not fooled. The owls are
      working overtime and want extra mice. Who did the tucking? Find out, and whisper.
      Cock-a-doodle-shhh.
    ending: >-
      “That rooster has been up at dawn every day of its life. I thought it should sleep late, just
      once.” The rooster wakes, stretches, and gives the finest crow ever heard. Everyone feels
      wonderfully rested, and the culprit’s idea is made a rule. It is called the weekend.
    rules:
      comfort: [a mug of warm milk, a lullaby and a quilt, a very dull bedtime story]
      stand-in: [a cow, a duck, a kazoo, an opera singer]

  bears:
    picture: second-pack/three-bears
    shows: [spoon, bowl]
    titles: ["Just Right", "Who’s Been Fixing My Chair?", "The Bears Are Puzzled"]
    text: >-
      Three bears are waiting {host.at}, and they are very confused. They went for a walk and came
      home to find that somebody had been in. Somebody had MENDED the little chair. Somebody had
      MADE the beds. And somebody had put {topping} on the porridge! This is not how the story goes.
      They have tried sitting next to {host}, which was just right, but they still want answers.
      Who’s been helping in THEIR house?
    ending: >-
      “I have read what happened to them last time, and I thought they were owed a nice visitor.”
      The big bear sniffs. The middle bear sniffs. The little bear bursts into happy tears. They
      give the culprit a hug that is not too hard and not too soft.
    rules:
      topping: [honey, blueberries, cinnamon, a smiley face]

  echo:
    picture: second-pack/yodel
    shows: [goat, earmuffs]
    titles: ["Is There an Echo?", "Say That Again", "Hello, Hello, Hello"]
    text: >-
      An echo has been brought home from the mountains in a {box} and let out {host.at}. It repeats
      everything. Everything. It is only a young one, so it sometimes gets things wrong. Gets things
      long. {Host} sneezed once, an hour ago, and we are still saying “Bless you.” Its mountain
      misses it terribly and has started {moping}. Who brought it here? We need a clue. A clue. A
      shoe. Oh, hush. Oh, mush.
    ending: >-
      “I called out, ‘Do you want to come and play?’ and it said, ‘Come and play!’ So I thought it
      did.” It did, and it has had a lovely time. The culprit takes it home and shouts, “You’re my
      friend!” And you know what the echo says.
    rules:
      box: [lunch box, thermos, mitten, jam jar]
      moping: [yodeling to itself, crying waterfalls, talking to goats]

  gnomes:
    picture: second-pack/gnome-wedding
    shows: [hat, cake, flower, beard]
    titles: ["A Very Slow Wedding", "Gnome Sweet Gnome", "Here Comes the Frog"]
    text: >-
      You are invited to a wedding {host.at}. The groom is a garden gnome, and the bride is a stone
      frog. {Host} agreed to be guest of honor. Everything is ready, but the happy couple cannot
      talk, so we have been waiting {few} hours for somebody to say “I do.” {Waiting} Only the
      matchmaker knows what they are thinking. Who arranged it all? Speak now, or we shall be here
      forever.
    ending: >-
      “They have been gazing at each other across the grass for years. I just moved them closer.”
      The culprit listens carefully and announces, “They do!” Everybody cheers and throws rice. The
      gnome and the frog are too moved to move.
    rules:
      waiting:
        - The snail with the rings is nearly here.
        - The bridesmaids have turned into butterflies.
        - The best man is growing moss.

  parcel:
    picture: plots/any-cast/parcel
    occasion: [birthday, party]
    shows: [bow, ribbon]
    titles: ["Pass the Parcel. Again.", "One More Layer", "The Never-Ending Present"]
    text: >-
      A present has appeared {host.at}, and it is as big as {size}. We took off the paper.
      Underneath was paper. We took that off, and guess what? We are now on layer {dozens}. {Host}
      went into the pile of wrappings and can be heard rustling happily. The present is getting
      smaller, the party is getting buried, and we still cannot find a tag. Who wrapped it? Please
      get to the bottom of this.
    ending: >-
      “Unwrapping is the best part, and usually only one person gets to do it. I wanted everyone to
      have a turn.” Everyone has had {few}! The culprit is asked to open the very last layer. Inside
      is a tiny note. It says, “I’m glad you’re all here.”
    rules:
      size: [a pony, a fridge, a small car]

  pinata:
    picture: plots/any-cast/pinata
    occasion: [birthday, party]
    shows: [stripes]
    titles: ["Run, Piñata, Run!", "The Piñata’s Day Off", "{Name} Joins the Party"]
    text: >-
      The party piñata has been untied, told what the stick is for, and advised to run. It is now
      {host.at}, standing behind {host} and pretending to be {disguise}. It rattles when it is
      nervous. Every time it hiccups, a {toffee/gumdrop/jelly bean} falls out. It says that its name
      is {name} and that it would rather play cards. Who set it free? Have a crack at it. Sorry,
      {name}! Bad choice of words.
    ending: >-
      “It came to the party like the rest of us, and it didn’t seem a nice way to treat a guest.”
      Everybody agrees, and the stick is put away. Then the culprit discovers that {name} is
      ticklish. It laughs until there are treats for everyone.
    rules:
      name: [Pepito, Confetti, Rattles]
      disguise: [a lamp, a coffee table, somebody’s uncle]

  chairs:
    picture: plots/any-cast/chairs
    occasion: [birthday, party]
    titles: ["Very Musical Chairs", "When the Music Stops", "Take a Seat, If You Can"]
    text: >-
      It was time for musical chairs, but the chairs have been given dancing lessons. Now, when the
      music starts, THEY go around US. When it stops, they all try to sit on somebody. A small stool
      has picked {host} and will not get down. The rest are doing the {dance} {host.at}, and with
      four legs each, they are very good. Who taught them? Save the party! We won’t stand for this.
      Well, we shall have to.
    ending: >-
      “In that game one chair gets taken away every time, and somebody is always out. I wanted a
      game where everyone stays in.” It is much better this way. The culprit leads the {dance}, the
      chairs follow, and everybody wins, including the stool.
    rules:
      dance: [conga, cancan, tango, cha-cha]

  candles:
    picture: plots/birthday
    occasion: [birthday]
    shows: [cake, calendar, present]
    titles: ["Make a Wish", "The Wish That Came Early", "One Puff Too Soon"]
    text: >-
      The birthday candles have been tested, just to be sure that they work. They do. One practice
      wish was made, and now there is {wish} {host.at}. {Trouble} {Host} took the news very calmly
      and moved over a bit. Wishes can only be undone by the wisher, and the wisher cannot tell us,
      because you must never tell a wish. So it is up to you. Take a deep breath, detectives. No,
      don’t blow!
    ending: >-
      “I wanted to be certain that the real wish would come true, so I tried a small one first.”
      That is what a good friend does. The culprit unwishes it, after everyone has had a pat. The
      candles are ready, and now we know that they are strong ones.
    rules:
      wish | trouble:
        - a unicorn | It keeps getting doughnuts stuck on its horn.
        - a woolly mammoth | It is shedding on the sandwiches.
        - a flying pig | It is circling and would like to land.

  volcano:
    picture: plots/any-cast/volcano
    occasion: [school, class, classroom, academy, elementary, primary, grade, term]
    titles: ["The Science Project", "Top Marks for Lava", "It’s Still Erupting"]
    text: >-
      A model volcano was left {host.at} for the science fair. It was supposed to go “fizz.” It has
      now been erupting for {few} days. The lava is {lava}, and it has reached {reach}. {Host}
      sailed past a moment ago on a lunch tray, looking splendid. Real scientists have arrived and
      put it on the map. There is no name on the project, so whose is it? Show your work, and wipe
      your feet.
    ending: >-
      “I made it for the whole class, so that we would all win. I put in one spoonful for each of
      us.” The culprit pops a cork in the top, and it stops at once. The scientists take notes. The
      whole class gets first prize, and the tray goes to {host}.
    rules:
      lava: [strawberry foam, warm custard, orange soda]
      reach: [the coat hooks, the seven times table, the middle of next week’s spelling]

  penguin:
    picture: second-pack/school-penguin
    occasion: [school, class, classroom, academy, elementary, primary, grade, term]
    shows: [bow tie, fish]
    titles: ["The New Pupil", "Present, Says the Penguin", "Top of the Class"]
    text: >-
      An extra name has been added to the class list, and so we have a new pupil. {Name} is short,
      neatly dressed, and a penguin. It has its lessons {host.at}, beside {host}. It answers “fish”
      to every question, and this morning that was right {few} times. {Trouble} Now it wants to
      bring {dozens} cousins for show-and-tell. Who put it on the list? Hands up if you know.
      Flippers, too.
    ending: >-
      “It was outside the gate every morning, watching us go in. Nobody should be left out.” The
      whole class agrees, and {name} can stay. The culprit is picked as its buddy, and is given a
      gold star and a sardine. The star is the better of the two.
    rules:
      name: [Waddles, Flipper, Icicle, Herring]
      trouble:
        - It goes down the corridor on its tummy.
        - It has sat on the globe, hoping to hatch it.
        - It keeps its pencils in the freezer.

  homework:
    picture: plots/any-cast/notebook
    occasion: [school, class, classroom, academy, elementary, primary, grade, term]
    shows: [pencil]
    titles: ["The Numbers Are Out", "It Doesn’t Add Up", "Recess for Sums"]
    text: >-
      A math book was left open at recess, and the numbers have gone out to play. The zeros are
      being hula hoops. Six is doing headstands and telling everyone that it is nine. {Host} found
      the {sevens/threes/fives} {host.at}, and they had already multiplied. Until they come back,
      lunch is at blank o’clock and we are all {age} years old. Who let them out? Put two and two
      together, if you can catch them.
    ending: >-
      “They work so hard, and they have so many problems. I thought they needed recess too.” The
      culprit calls, “Line up, smallest first!” and in they all come, in perfect order. They are so
      refreshed that everybody’s sums come out right for a week.
    rules:
      age: [question mark, umpteen, something]
