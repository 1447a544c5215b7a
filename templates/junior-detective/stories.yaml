# The stories and endings of generated cases. docs/stories.md explains the slots.
# A story is 60 to 90 words. It says nothing about the culprit's looks or hiding place, or about
# what a witness saw, since the cards decide those. The game's people may be renamed, so they
# never get a "he" or a "she". Nor does the culprit, whose ending is at most 300 characters.
# `for-guests` marks a plot that names a witness and a place, and whose culprit could be a real child.
people: [chip, jackie, sweeps, peppy, dottie, ferris, wise, spy]
small-words: [a, an, and, at, for, in, of, "on", the, to, with]

rules:
  town: [Maple Hollow]
  neighbor | they | their | them:
    - Mayor Bumble | she | her | her
    - Coach Hustle | he | his | him
    - Farmer Fern | she | her | her
    - Mr. Grumble | he | his | him
    - Granny Pickett | she | her | her
    - Miss Minus | she | her | her
    - Mr. Puffin | he | his | him
  street: [Acorn Lane, Main Street, Huckleberry Hill, Puddle Road, Turnip Street, Cricket Court]
  day: [Monday, Tuesday, Wednesday, Thursday, Friday]
  dozens: [twenty, thirty, forty, fifty, sixty, ninety]
  few: [three, four, five, six, seven]

# For when a plot's own titles have been used. Every plot has a `topic` for these.
spare-titles:
  - The {Topic} Mystery
  - The Great {Topic} Caper
  - The {Topic} Puzzle
  - The {Topic} Affair
  - The {Topic} Muddle
  - The Case of the {Topic}
  - Operation {Topic}
  - "{Topic} Trouble"
  - "{Topic} Alert!"
  - "{Topic} Emergency!"

# One of these follows the ending of a case that has an accomplice.
accomplice-endings:
  - “And I kept watch,” says the accomplice, who is forgiven too.
  - “I only came for the snacks,” adds the accomplice.
  - “I said it was a bad idea,” says the accomplice. “Then I helped.”
  - The accomplice, who carried things, says sorry twice.
  - “Same time next week?” asks the accomplice. “No,” says everybody.
  - “I thought we were going bowling,” says the accomplice.
  - “What the culprit said,” mumbles the accomplice.
  - The accomplice has made everyone a card, and some are spelled right.
  - “I only held the flashlight,” says the accomplice. “It was off.”
  - “Is that what we were doing?” asks the accomplice.
  - The accomplice is let off for good behavior and better muffins.
  - “That’s what friends are for,” says the accomplice.

plots:
  sprinkles:
    picture: plots/sprinkles
    for-guests: true
    titles: ["Two Scoops of {Topic}", "{Topic} in a Cone", "One Lick Is Plenty"]
    text: >-
      Today’s flavor at the {chip.place} was supposed to be {flavor}. But the tubs have been
      switched, and {chip} has sold {dozens} cones of {topic}. {Neighbor} took one lick and
      {reaction}. {Twist} Whose idea was that? We need to know by tomorrow, when the flavor is rocky
      road. Nobody wants to find out what that will be. Go get the scoop!
    ending: >-
      “I was asked to bring the {topic} to a picnic, and I needed somewhere cold to keep it. All
      those tubs look alike!” The culprit scrubs every scoop, and {chip} hands out real {flavor}.
      {Neighbor} asks in a whisper if there is any of the other kind left.
    rules:
      flavor | topic:
        - vanilla | mashed potato
        - mint chip | cold spinach
        - banana | yellow mustard
        - strawberry | pickled beet
        - chocolate | frozen gravy
      reaction:
        - made a face that frightened the pigeons
        - had to go and sit quietly under a tree
        - asked, very politely, for a new tongue
      twist:
        - Worse still, the parents have heard, and they are calling it dinner.
        - Only Waffles the dog is pleased, and he also enjoys eating socks.
        - Sprinkles did not help. Hot fudge made it much, much worse.

  dog-lessons:
    picture: plots/dog-lessons
    titles: ["Beware of the {Topic}", "Sit, {Topic}, Sit!", "Who’s a Good Dog?"]
    text: >-
      The pets at the {jackie.place} have been getting secret dog lessons. The star pupil is {name}
      the {topic}. Now he thinks he is a {Great Dane/bulldog/sheepdog/poodle}. He begs. He wags
      whatever he can. {Trick} This morning he growled at {neighbor}, who had to lean in close to
      hear it. {jackie} would like a word with the teacher, and {name} would like a walk. Go on!
      Fetch!
    ending: >-
      “I have always wanted a dog, but they make me sneeze. And {name} was so eager to learn!”
      {jackie} can see that they were made for each other, and finds a very small leash. The culprit
      is told to sit, and stay, and is given a biscuit.
    rules:
      name: [Noodle, Biscuit, Peanut, Captain]
      topic | trick:
        - guppy | He rolls over so often that the other fish are seasick.
        - turtle | He went to fetch a stick on {day} and is nearly there.
        - gerbil | He has buried a bone, and it is bigger than he is.
        - hermit crab | He chases cars, but only the ones that go sideways.
        - snake | He is very sad that he cannot shake hands.

  school-bell:
    picture: plots/school-bell
    for-guests: true
    titles: ["Saved by the {Noise}", "The Bell Goes {Noise}", "For Whom the Bell {Verb}"]
    text: >-
      The bell at the {sweeps.place} used to go RING. Since it was fiddled with, it goes {NOISE}. It
      {verb} for lunch. It {verb} for recess. And now {dozens} {animals} have come to see who is
      calling. {sweeps} has run out of mops. {Twist} Your homework is to find the bell fiddler
      before {the spelling test/picture day/the school play}. Uh-oh. {NOISE}! Class dismissed!
    ending: >-
      “That RING made me jump every single time. I thought a nice, gentle ‘{noise}’ would be easier
      on everybody.” The culprit mends the bell and helps {sweeps} with the mopping. The {animals}
      are allowed to stay until they have finished their projects.
    rules:
      topic | animals | noise | verb:
        - mooing bell | cows | moo | moos
        - oinking bell | pigs | oink | oinks
        - honking bell | geese | honk | honks
        - gobbling bell | turkeys | gobble | gobbles
        - croaking bell | frogs | ribbit | ribbits
      twist:
        - Miss Minus has given them all desks, and two are ahead in math.
        - They have joined the choir, which has never sounded better.
        - One of them has already been elected class president.

  long-cheese:
    picture: plots/long-cheese
    titles: ["The Endless {Topic}", "A Bit of a Stretch", "A Mile of {Topic}"]
    text: >-
      {Neighbor} ordered lunch at the {peppy.place}, took one bite, and pulled. The {topic} kept
      coming. {They} backed out the door. It kept coming. {They} {is now halfway up/has now reached
      the far end of} {street}, still chewing, and {use}. {peppy} says that a kitchen sneak {deed}.
      Who? Follow that lunch, and use your noodle. This could be a long case.
    ending: >-
      “Lunch is the best part of my day, and it is always over so soon. I only wanted to make it
      longer.” {peppy} has never been paid a nicer compliment. The culprit starts nibbling at the
      other end, and meets {neighbor} in the middle on {day}.
    rules:
      topic | deed:
        - mozzarella | swapped the regular cheese for extra, extra, extra stretchy
        - spaghetti | tied every strand in the kitchen together, end to end
        - string cheese | knotted a whole year’s supply together, end to end
        - linguine | jammed the pasta machine so that it cannot be turned off
      use:
        - people are hanging their laundry on it
        - the second graders are jumping rope with it
        - a family of sparrows is perching on it
        - a squirrel is using it as a tightrope

  hiccups:
    picture: plots/hiccups
    titles: ["Hic, Hic, Hooray!", "The Hiccuping {Topic}", "One {Topic}, Extra Hic"]
    text: >-
      Good morning, this is {dottie} at the (hic) {dottie.place}. Some joker has put extra-fizzy
      soda in the (hic) {topic}, and now all my customers have the (hic) you-know-whats. {Neighbor}
      has hiccuped {mishap}. We have tried {cure}, and it only made them (hic) louder. Please find
      out who did it! Wait. I think they’ve stopped. Yes! Oh, what a relief. Off you go, then. HIC!
    ending: >-
      “I have had the (hic) hiccups for three years, and I was tired of being the (hic) only one.”
      Everybody is so surprised that their hiccups stop. So do the culprit’s! {dottie} pours a round
      of plain {topic}, and it is perfectly quiet. Hic.
    rules:
      topic: [cocoa, lemonade, iced tea, apple cider, warm milk]
      mishap:
        - right out of {their} shoes
        - all the buttons off {their} coat
        - a muffin clear across the street
      cure: [standing on our heads, shouting “Boo” at each other, breathing into a bagel]

  magic-act:
    picture: plots/magic-act
    for-guests: true
    titles: ["Abraca-Oops!", "Hocus Pocus {Topic}", "Presto! {One}!"]
    text: >-
      {The crowd hushed/The lights dimmed/A trumpet tooted} at the {ferris.place}. {ferris} reached
      into the magic {trunk/box}, cried, “{Alakazam/Abracadabra/Hocus pocus},” and pulled out a
      fluffy little... {topic}. {Sequel} It was a swap! The real rabbit turned up {where} and says
      she could get used to this. For your first trick, please make the swapper appear. There is
      just no way to hide {one} up a sleeve.
    ending: >-
      “That poor rabbit has done two shows a day for six years. I said I would find someone to fill
      in, and only the {topic} applied.” {ferris} gives the rabbit weekends off. As for hard
      feelings, watch closely. Poof! They have vanished.
    rules:
      topic | one | sequel:
        - walrus | a walrus | It took {few} people to finish pulling, and then he clapped for himself.
        - ostrich | an ostrich | She looked around, swallowed the wand, and took a long, low bow.
        - llama | a llama | He was asked to pick a card, any card, and he ate all fifty-two.
        - octopus | an octopus | She did four card tricks at once and got much more applause.
        - moose | a moose | He wiggled his nose and did his best, but nobody was fooled.
      where:
        - in the front row with a bag of popcorn
        - riding the roller coaster with her ears up
        - in a hammock with a carrot milkshake
        - having her whiskers curled at the salon

  story-mix:
    picture: plots/story-mix
    titles: ["Once Upon a Mix-Up", "{Tale}", "Happily Ever What?"]
    text: >-
      {day}’s story time at the {wise.place} has gone wrong. The fairy tales have been shuffled into
      a book about {subject}. {wise} has just read us “{Tale},” in which {plot}. {Neighbor} {cried
      at the ending/wants to hear it again/says the movie was better}. Only you can find the page
      shuffler, so that we can all live happily ever after. Or, as the book now says, “{ending}.”
    ending: >-
      “I dropped both books down the stairs, and I put the pages back as well as I could. I did
      wonder about the ending.” {wise} helps the culprit to sort them out, but keeps one copy of the
      new story. There are {dozens} people waiting to borrow it.
    rules:
      subject | topic | tale | plot | ending:
        - plumbing | plumber prince | Snow White and the Seven Drains | the prince arrives on a plunger | flush twice
        - cooking | soupy story | Little Red Riding Soup | the wolf is told to simmer down | serve warm
        - cars | three pickups | The Three Little Pickups | the wolf huffs and puffs up a tire | check the oil
        - teeth | flossing giant | Jack and the Toothbrush | the giant roars, “Fee, fi, fo, floss” | rinse and spit
        - laundry | three socks | Goldilocks and the Three Socks | one is too damp and one is missing | tumble dry

  playground:
    picture: plots/playground
    titles: ["Slide with Extra {Topic}", "Wheeeeeee!", "The Slipperiest Slide"]
    text: >-
      This message is top secret, so please read it loudly. An enemy agent has coated the slide at
      the {spy.place} with {topic}. It is now the fastest slide in the world. {Neighbor} went down
      it to check that it was safe and {landing}. {They} {has asked for another turn/is walking back
      for another turn/says more checking is needed}. Your mission is to catch that slippery
      customer. This message will now self-destruct. Pffft. There.
    ending: >-
      “I got stuck halfway down that slide once, with everybody watching. I never wanted it to
      happen to anyone else.” Mission complete. The culprit washes off the {topic} and is forgiven
      in code. But not until {neighbor} has checked it one last time.
    rules:
      topic: [butter, banana pudding, mayonnaise, shampoo, coconut oil]
      landing:
        - has just sent a postcard from the next town
        - went through the car wash without a car
        - landed in a haystack two miles away
        - passed the bus on {street}, sitting down

  magnet:
    picture: plots/magnet
    for-guests: true
    titles: ["A Very Attractive Case", "Clink, Clank, Clonk", "The Flying {Topic}"]
    text: >-
      Clink. That was a spoon. Clank. That was {neighbor}’s {topic}. An enormous magnet has been
      left outside the {witness.place}, and everything metal in {town} is coming to visit. So far
      {witness} has ducked {dozens} forks, {few} bicycles, and {catch}. Officer Buckle came to
      investigate and is now stuck on by the belt, looking stern. Who brought it? Empty your pockets
      and stick together. CLONK. That was the bathtub.
    ending: >-
      “I dropped my lucky paper clip, and the little magnet couldn’t find it. So I got the next size
      up.” The culprit peels off Officer Buckle and takes everything home, one fork at a time. And
      there, right at the bottom: the paper clip! What luck.
    rules:
      topic: [frying pan, toaster, teakettle, wheelbarrow, waffle iron]
      catch: [most of a marching band, a knight from the museum, a very surprised robot]

  ants:
    picture: plots/ants
    titles: ["The Ants Go Marching", "There Goes the {Topic}", "Hup, Two, Three, Four!"]
    text: >-
      Ants, atten-TION! Our orders were to carry off one crumb. But the orders were changed, so we
      are carrying off {neighbor}’s furniture, {topic} and all. {Rider} Left, left, left, right,
      right, right! It will not fit down the anthill, and the queen {has nowhere to put it/already
      has one/does not care for the color}. Privates, find out who wrote those orders! Quickly,
      please. We are on {street}, and all six of our knees hurt.
    ending: >-
      “The ants were always bragging that they can lift fifty times their own weight. I just wanted
      to see.” About FACE! The culprit helps to carry the {topic} home and pays the ants one whole
      cupcake. They have now started a moving company.
    rules:
      topic | rider:
        - piano | {They} is still playing it.
        - bathtub | {They} is still in it, with a duck.
        - armchair | {They} is still in it, doing a crossword.
        - bed | {They} has not woken up yet.
        - refrigerator | {They} is jogging alongside, making a sandwich.

  aliens:
    picture: plots/aliens
    titles: ["Take Us to Your {Topic}", "We Come in Peace", "All Hail the {Topic}"]
    text: >-
      Greetings, Earthlings. We have come {dozens} billion miles from the planet
      {Zorp/Blip/Gloop/Snorb} to meet your leader. We found a note, which said that your leader is
      the {topic} on {street}. We have been bowing to it since {day}. {Manner} Now a person called
      Mayor Bumble tells us that we have been tricked. Bring us the note writer, small humans. Until
      then, we shall keep bowing, just in case.
    ending: >-
      “I walk past that {topic} every day, and nobody ever says a kind word to it. I thought it
      deserved a turn.” The aliens find this very wise, and begin bowing to the culprit. Mayor
      Bumble says that is fine, as she could use a day off.
    rules:
      topic | manner:
        - mailbox | We brought it a letter of friendship, which it ate.
        - lawn sprinkler | Whenever we ask it a question, it spits at us.
        - traffic light | It keeps telling us to go, then changing its mind.
        - trash can | It is wise and quiet, but it has terrible breath.
        - garden gnome | It is the best listener that we have ever met.

  giraffe:
    picture: plots/giraffe
    titles: ["A Tall Order", "{Name} the Giraffe", "Special Delivery: {Name}"]
    text: >-
      {witness} ordered {order} for the {witness.place}. But the order form met with an eraser, and
      today the delivery truck brought a giraffe. Her name is {name}. She does not fit indoors, so
      she {habit}. The company will take her back only in her original box, and she has eaten it.
      Who changed the order? Stick your necks out. We have high hopes.
    ending: >-
      “My kite has been on that roof since spring, and I was too shy to ask for a ladder.” {Name}
      hands down the kite, along with {few} balls and a sandwich. {witness} forgives the culprit,
      and would not send her back now for all the boxes in the world.
    rules:
      order: [a box of paper clips, a small stepladder, two light bulbs, a new doormat]
      name: [Mabel, Stretch, Daisy, Tiny, Beatrice]
      topic: [giraffe, giant package, surprise giraffe]
      habit:
        - stands outside and nibbles people’s hair
        - waits outside, handing down lost kites and tennis balls
        - leans over the fence and reads other people’s mail

  mole:
    picture: plots/mole
    titles: ["Wrong Hole Again", "Up Pops a Mole", "A Mole in the {Topic}"]
    text: >-
      Excuse me. Is this {my aunt’s house/the worm festival/the beach}? No? Bother. I am
      {Digby/Doug/Mildred/Winifred} the mole, and all my tunnel signs have been turned around. So
      far today I have popped up at the {witness.place}, at a wedding, and right in the middle of
      {neighbor}’s {topic}. {Result} Do dig up whoever did it, if it’s no trouble. I shall just pop
      home and wait. Excuse me. Is this my house? No? Bother.
    ending: >-
      “I was planting tulips and knocked over some tiny signs. I put them back, but I can’t read
      Mole.” The culprit turns every one the right way and adds night-lights. The mole pops by to
      say that all is forgiven, and says it to a fire hydrant.
    rules:
      topic | result:
        - picnic | I am told that I still have egg salad in my ears.
        - golf game | I was very nearly a hole in one.
        - flower bed | I won second prize for best begonia.
        - yard sale | I was very nearly sold for a dollar.
        - yoga class | Everybody copied me, so I stayed an hour.

  pigeon:
    picture: plots/pigeon
    titles: ["Don’t Blame the Pigeon", "Dear {Topic}", "Return to Sender"]
    text: >-
      Coo. Don’t blame me, I only deliver them. Some birdbrain has switched all the envelopes in the
      pigeon post. {witness} got a love letter meant for a {topic}. It says, “{Line}” {Neighbor} got
      {wrong}. And I got a bill for {dozens} dollars, which is silly, because I already have a bill.
      It’s on my face. How will you catch the switcher? Beats me. Wing it.
    ending: >-
      “The same people always get the nice letters, and the rest of us get bills. I thought we could
      take turns.” The culprit sorts out the mail, and the {topic} gets engaged. Next morning the
      culprit has {dozens} friendly letters and one worn-out pigeon.
    rules:
      topic | line:
        - warthog | I dream of your lovely warts.
        - bullfrog | Nobody catches flies like you.
        - skunk | I think of you whenever I breathe in.
        - hippo | You look so sweet in mud.
        - porcupine | I long to hug you, but I won’t.
      wrong:
        - a note saying {they} is ready for kindergarten
        - a reminder to have {their} hooves trimmed
        - a card that says “Congratulations on Your Egg”

  elephant:
    picture: plots/elephant
    titles: ["Ah... Ah... Ah...", "Bless You, {Name}!", "Nothing to Sneeze At"]
    text: >-
      Everybody hold on to something! {Name} the elephant is visiting {town}, and a mischief-maker
      has {deed}. Her first sneeze blew {first}. Her second blew {neighbor} into next Tuesday, where
      {they} says the weather is nice. We have sent for a tissue, and {few} people are carrying it
      here. Be quick, because her trunk is twitching again. Ah... ahh... AHHH... no. False alarm.
      CHOO!
    ending: >-
      “It was my birthday, and I have never once blown out all the candles. I thought she could
      help.” {Name} is happy to. The cake is found two towns away, with every candle out. The
      culprit is forgiven by all, and by {neighbor} next Tuesday.
    rules:
      name: [Dolly, Blossom, Jumbelina, Tulip]
      topic | deed:
        - feather | tickled her with a feather
        - pepper | put pepper on her peanuts
        - dandelion | sent her a bunch of fluffy dandelions
        - dust bunny | shaken out a dusty rug right beside her
      first: [the spots off a Dalmatian, the wool off nine sheep, the stripes off the crosswalk]

  kangaroo:
    picture: plots/kangaroo
    titles: ["What’s in the Pouch?", "A Bumpy Ride", "A Pouch Full of {Topic}"]
    text: >-
      BOING. Kangaroo Cab here. BOING. One of my riders slipped {load} into my pouch without telling
      me, and I have been hopping up and down {street} all morning. BOING. Do you know what happens
      after {few} hours of shaking? {Result} My next passenger was {neighbor}, who {climbed in
      without looking/had dressed up for a wedding/is being very brave about it}. Which rider was
      it? Hop to it! BOING. Squish.
    ending: >-
      “The recipe said to shake well, and my arms were tired. I meant to get it back at the next
      stop!” The culprit washes out the pouch and lines it with a fluffy towel. Kangaroo Cab now
      sells milkshakes, and {neighbor} gets the first one free. BOING.
    rules:
      load | topic | result:
        - a gallon of cream | whipped cream | You get whipped cream up to your chin.
        - two dozen eggs | scrambled egg | You get the world’s bounciest omelet.
        - a basket of ripe tomatoes | ketchup | You get a pocket full of ketchup.
        - a bag of strawberries | smoothie | You get a smoothie with fur in it.
        - an open jar of bubble soap | soapsuds | You get bubbles coming out of your ears.

  owl:
    picture: plots/owl
    titles: ["Who? Who? Who?", "The Owl and the {Topic}", "Planet {Topic}"]
    text: >-
      Professor {Hoot/Talon/Feathers/Swoop} the owl has discovered a new planet! It is {looks}, and
      it turns up wherever she points her telescope. She has told all the newspapers. She has named
      it after her mother. Unfortunately, {neighbor} has just noticed that there is {thing} stuck on
      the end of the telescope. The professor has {eaten the planet/given back her medal/gone to sit
      in her tree} and has only one question. Who? Who? WHO?
    ending: >-
      “She has looked for a new planet every night for {dozens} years. I couldn’t bear it any
      longer, and I had my lunch with me.” The professor is touched. They wipe the telescope
      together, and there, just behind the smudge, is a real one.
    rules:
      topic | thing | looks:
        - pepperoni | a slice of pepperoni | red, round, and slightly greasy
        - cucumber | a slice of cucumber | cool, green, and full of seeds
        - cracker | a cracker | flat, golden, and lightly salted
        - blueberry | a blueberry | small, blue, and probably juicy
        - Swiss cheese | a bit of Swiss cheese | yellow, smelly, and full of craters

  snail:
    picture: plots/snail
    titles: ["Go, {Name}, Go!", "A Snail’s Pace", "{Name} Takes the Lead"]
    text: >-
      Welcome to the {town} Snail Race, which usually takes {few} days. People have brought sleeping
      bags. Ready, set... it’s over. There is a toy rocket strapped to {name}! She crossed the
      finish line, {route}, and came around again to win second place as well. {Neighbor} blinked
      and would like {their} money back. The other snails are just starting to gasp. Who strapped it
      on? Follow the slime!
    ending: >-
      “{Name} has come last {few} years in a row. I wanted her to feel the wind in her feelers, just
      once.” The culprit says sorry, and the race is run again with no rockets. {Name} comes last.
      She spends the whole way telling the others about it.
    rules:
      name: [Shelly, Dawdle, Gladys, Pokey]
      topic: [snail race, rocket snail, speedy snail]
      route:
        - shot through a salad without stopping
        - got a speeding ticket on {street}
        - did two laps of the {witness.place}

  squirrel:
    picture: plots/squirrel
    titles: ["Absolutely Nuts", "A Squirrel Complains", "{Snacks} for Winter"]
    text: >-
      I wish to report a crime. All fall I collected acorns, {few} hundred of them, and hid them in
      {neighbor}’s {attic/rain boots/chimney/mailbox}. Now every one has been swapped for {snacks}!
      It is dreadful. I had to taste one to be sure. Then I had to be sure {dozens} more times. Find
      the swapper, and say that I am furious, and ask if there are any {more}. Also, my front door
      seems to have shrunk.
    ending: >-
      “I tried an acorn once, and it was awful. I couldn’t let anyone eat those all winter!” The
      culprit brings back the acorns and widens the squirrel’s front door. The squirrel will drop
      all charges, in return for the recipe.
    rules:
      topic | snacks | more:
        - oatmeal cookie | oatmeal cookies | without raisins
        - gingersnap | gingersnaps | with icing
        - sugar cookie | sugar cookies | with sprinkles
        - snickerdoodle | snickerdoodles | bigger ones

  hound:
    picture: plots/hound
    titles: ["The Nose Knows", "Follow That {Topic}!", "Hot on His Own Tail"]
    text: >-
      {Sniffs/Sherlock/Droopy/Snuffles} is the finest police dog in {town}. On {day} he picked up a
      strong smell of {topic}, and he has been following it ever since. It led him around the
      {witness.place}. It led him around again. It is always just behind him, because it has been
      dabbed on his tail. He has now arrested himself {few} times. Please take over and find the
      dabber. He needs to go and unwind.
    ending: >-
      “I only patted him! I had been eating a {topic} sandwich, and he wagged right into it.” The
      culprit gives the tail a good shampoo and hands over the rest of the sandwich as evidence. The
      evidence is never seen again. The dog lets himself go.
    rules:
      topic: [bacon, peanut butter, meatball, blue cheese, sardine]

  sneakers:
    picture: plots/sneakers
    titles: ["The Not-So-Sneaky Sneakers", "{Noise} with Every Step", "Best Foot Backward"]
    text: >-
      {Neighbor} was late for {event} and tried to tiptoe in at the back. {NOISE}. {They} stopped.
      {They} tried the other foot. {NOISE}. There was a tiny {topic} hidden in each of {their}
      sneakers! {They} tried walking faster, and it came out as “{Jingle Bells/Yankee Doodle/Happy
      Birthday},” so everyone stood up and sang. Take this case one step at a time. And check your
      own feet first. {NOISE}.
    ending: >-
      “{Neighbor} walks so quietly that I jump out of my skin twice a day. I only wanted a little
      warning.” They shake hands, and the culprit offers to take out the {topic}. Too late! {They}
      has joined the town band, and plays by jogging.
    rules:
      event: [a chess match, a poetry reading, the Quiet Club, a very serious play]
      topic | noise:
        - kazoo | bzzzt
        - bike horn | honk
        - doorbell | ding-dong
        - squeaky toy | squeak
        - harmonica | wheeze

  beans:
    picture: plots/beans
    titles: ["Full of Beans", "Look Before You Lunch", "The Leaping {Topic}"]
    text: >-
      {Neighbor} made {dish} for the town potluck, but {their} beans had been swapped for jumping
      beans. Lunch hopped off the table and left by the window. A few people chased it and got a
      bite. Now {witness} {symptom}, and Officer Buckle keeps {bumping the ceiling/sailing over
      parked cars/bouncing out of photographs}. The doctor says it will wear off by {day}. Who made
      the swap? Get the town to spill the beans, but don’t jump to conclusions.
    ending: >-
      “Nobody ever dances at the potluck. They just sit there, chewing. I thought they needed a
      little help.” The culprit is right, and it is the best party in years. Everybody says so, on
      the way up. The {topic} was last seen hopping toward the coast.
    rules:
      topic | dish:
        - chili | a pot of chili
        - burrito | a giant burrito
        - bean dip | a bowl of bean dip
        - casserole | a bean casserole
      symptom:
        - has accidentally won the high jump
        - cannot stay on a chair
        - is going up and down like a yo-yo

  fan:
    picture: plots/fan
    for-guests: true
    titles: ["Our Biggest Fan", "Gone with the {Topic}", "A Bit Breezy"]
    text: >-
      WHAT? SPEAK UP! The fan at the {witness.place} has gone from Low to High to Ridiculous!
      {witness} is holding on to a doorknob and flapping like a flag. {Neighbor}’s {topic} just flew
      by, followed by {neighbor}. {Sight} We need detectives! No, not DEFECTIVE PEAS. DETECTIVES!
      Put some rocks in your pockets and find out who turned that dial. It should be a breeze!
    ending: >-
      “I had just painted a picture, and I was in a hurry for it to dry. Then the dial came off in
      my hand.” The culprit crawls over and pulls the plug. {Neighbor} floats gently down and says
      it has all blown over. WHAT? Oh. We can stop shouting.
    rules:
      topic: [umbrella, newspaper, hammock, lawn chair, sandwich]
      sight:
        - A hen facing the wrong way has laid the same egg twice.
        - The birds have given up and are taking the bus.
        - Waffles the dog barked, and it came down in Canada.

  rain-cloud:
    picture: plots/rain-cloud
    titles: ["Nice Weather for Ducks", "Rain in the {Topic}", "Cloudy Indoors"]
    text: >-
      {Neighbor}’s window was opened in the night, and a small rain cloud has moved into {their}
      {topic}. {Effect} The cloud follows {them} around like a puppy and thunders when it wants
      attention. {They} has named it {Drizzle/Dennis/Soggy/Puddles}. Now Gerald the duck has arrived
      with {few} cousins and a suitcase. Who let it in? Do hurry. The vet says it will grow up to be
      a hurricane.
    ending: >-
      “It was outside all alone, in the rain! I didn’t stop to think that it WAS the rain.” The
      culprit mops the {topic} and finds the cloud a good job on Farmer Fern’s lettuces. It still
      visits {neighbor} on Sundays, and always brings a rainbow.
    rules:
      topic | effect:
        - kitchen | The toast has to be wrung out.
        - bedroom | The bed is now a water bed.
        - living room | The sofa goes in and out with the tide.
        - closet | There are tadpoles in the slippers.

  walkie-talkie:
    picture: plots/walkie-talkie
    titles: ["The Talking {Topic}", "Over and Out", "Ask the {Topic}"]
    text: >-
      Since {day}, {neighbor}’s {topic} has been giving advice. It told {them} to {advice}, and
      {they} did. People lined up along {street} to hear its wisdom. There was talk of putting it in
      charge of the school. Then it said, “Hang on, my battery’s low.” There was a walkie-talkie
      inside! Who was on the other end? Come in, Treehouse. This case is not over. Over.
    ending: >-
      “I have lots of ideas, but nobody ever listens to me. Everybody listened to the {topic}.” So
      the town gives the culprit five minutes at every meeting, and some of the ideas are quite
      good. {Neighbor} still says good night to the {topic}. Over and out.
    rules:
      topic: [cactus, laundry basket, teapot, meat loaf, cabbage]
      advice:
        - eat dessert first
        - walk backward and moo
        - take a bath in pudding
        - say “wibble” instead of hello

  wagon:
    picture: plots/wagon
    titles: ["Express Delivery", "The Supersonic {Topic}", "Duck! It’s the Groceries!"]
    text: >-
      Every {day}, {neighbor} pulls {their} groceries home in a little red wagon. Today the wagon
      pulled {them}. It had been fitted with a rocket! The pair of them shot up {street}, through a
      hedge, and {twice around the water tower/over the duck pond/past a startled airplane}. By the
      time they landed, {result}. {They} says that it was a disgrace, and also that it saved twenty
      minutes. Now, who has been buying rockets?
    ending: >-
      “Those groceries looked so heavy, and it’s uphill all the way. I wanted to help without making
      a fuss.” The culprit offers to take off the rocket. {Neighbor} thinks it over and asks for
      brakes instead. Now they go shopping together, in nine seconds.
    rules:
      topic | result:
        - popcorn | the corn had popped
        - toast | the bread was toast
        - applesauce | the apples were applesauce
        - French fry | the potatoes were French fries
        - raisin | the grapes were raisins

  tow-truck:
    picture: plots/tow-truck
    titles: ["Tow-Away Zone", "Who Parked That {Topic}?", "Rules Are Rules"]
    text: >-
      The No Parking sign keeps moving around {town}, and the tow truck driver never argues with a
      sign. On Monday she towed an oak tree, {first}. On Tuesday she towed a {topic}, {detail}.
      Today {neighbor} stopped to tie {their} shoe, and {they} can be picked up any time before
      {few} o’clock. Signs can’t walk, so who is helping? Don’t just stand there! Really, don’t.
    ending: >-
      “It is the only shade in town that I can carry. I never read what was on it!” The culprit puts
      back the sign and is given a parasol. The driver returns the {topic}, the tree, and
      {neighbor}, who has had a free wash and wax.
    rules:
      first: [nests and all, swing and all, acorns and all, squirrels and all]
      topic | detail:
        - lemonade stand | along with two customers
        - doghouse | with Waffles still asleep inside
        - bouncy castle | in the middle of a party
        - park bench | with the Chess Club still on it

  bush:
    picture: plots/bush
    titles: ["The Bush in Boots", "The Wandering {Topic}", "A Sneaky Bit of Gardening"]
    text: >-
      {Neighbor} is almost sure that {their} {topic} is following {them}. On Monday it was by the
      gate. On Tuesday it was outside the {witness.place}. On Wednesday it was behind {them} {at the
      movies/in line at the bank/at the dentist}. It turns out that it has been given wind-up boots
      and tied to {their} belt with fishing line. {They} has grown fond of it, but would like an
      explanation. Whose work is this? Don’t beat around the bush!
    ending: >-
      “{Neighbor} always goes for walks alone, and I was too shy to ask if I could come. So I sent
      the {topic}.” {They} says that the culprit had only to knock. Now all three go out every
      evening, and one of them has birds in it.
    rules:
      topic: [shrub, holly bush, hedge, lilac bush]

  cat-games:
    picture: plots/cat-games
    titles: ["The Cat Always Wins", "Paws Off the {Topic}", "Your Move, Human"]
    text: >-
      Duchess Fluffington the cat has been taught to play {topic}, and she has made a few changes to
      the rules. If she knocks the game off the table, she wins. If she sits on it, she wins. If she
      falls asleep, everybody waits. So far she has beaten {witness} {dozens} times and won
      {neighbor}’s {prize}. Find her teacher before she owns the whole town. It’s your turn. She
      says it isn’t.
    ending: >-
      “I lose every game I play, and I thought that I might be able to beat a cat.” Everyone feels
      so sorry that they ask the culprit to game night. The Duchess gives back the {prize}, with
      some fur on. Then she sits on this ending, so she wins.
    rules:
      topic: [checkers, bingo, dominoes, Go Fish, tiddlywinks]
      prize: [tuna sandwich, side of the bed, warmest sweater, house]

  parrot:
    picture: plots/parrot
    titles: ["Says Who?", "Polly Says “{Phrase}!”", "The Bossiest Bird"]
    text: >-
      Pickles the parrot has learned to shout “{Phrase}!” in {neighbor}’s voice. It is a very good
      voice. He has tried it at the {witness.place}, at a wedding, and all over town. {Result} Now
      nobody listens to the real {neighbor}, who {keeps being offered crackers/has been called a
      pretty bird twice/is in a terrible flap}. Find his voice coach, and don’t let anything
      distract you. “{PHRASE}!” Oh, for goodness’ sake.
    ending: >-
      “I just love {topic}, and nobody would ever join in when I asked.” {Neighbor} agrees that the
      town could use a little more of it, and puts it on the calendar for every {day}. The culprit
      teaches Pickles a new word. “SORRY!” It is a very good voice.
    rules:
      topic | phrase | result:
        - freeze tag | freeze | The mail carrier has been on one leg since {day}.
        - recess | recess | The school has had eleven minutes of math all week.
        - conga line | conga time | The line at the bank has danced off down the road.
        - group hug | group hug | It took firefighters an hour to untangle the bus stop.
        - nap time | nap time | The whole soccer team lay down in the second half.

  statue:
    picture: plots/statue
    titles: ["A Statue Speaks", "The General’s {Topic}", "Set in Stone"]
    text: >-
      I am the statue of General {Wobblechin/Puddlefoot/Fiddlesticks/Thunderbottom}, and for two
      hundred years I have pointed my sword bravely at {street}. Last night I lost the sword and
      gained a tutu and {thing}. Now {result}. Even the pigeons have lost their respect, and they
      never had much. I would chase the scoundrel myself, but my foot has been asleep since
      {1850/1902/the day I was built}. Troops, CHARGE! I shall wait here.
    ending: >-
      “He had been holding that heavy sword for two hundred years. I thought he might like a
      change.” The General pardons the culprit, who brings it back polished. He asks, gruffly,
      whether he might keep the tutu. It keeps the wind off his knees.
    rules:
      topic | thing | result:
        - plunger | a plunger | people keep asking me to look at their sinks
        - rubber chicken | a rubber chicken | I squawk whenever the wind blows
        - lollipop | a giant lollipop | I am covered in sticky toddlers
        - fairy wand | a fairy wand | small children keep asking me for ponies
        - spatula | a spatula | there is a line of people waiting for burgers

  ceiling:
    picture: plots/ceiling
    for-guests: true
    titles: ["Things Are Looking Up", "The Upside-Down {Topic}", "Topsy-Turvy {day}"]
    text: >-
      When {witness} got to the {witness.place} on {day}, everything was upside down. A night
      visitor had turned over the signs, the chairs, the clock, and even the {topic}. {Detail}
      {Neighbor} did a headstand to see if that helped, and has been stuck that way for {few} hours.
      {They} looks cheerful, but remember, that is really a frown. Get to the top of this! We mean
      the bottom.
    ending: >-
      “I lost a quarter, and I was looking under things. I meant to put them back, but there were so
      many things!” The culprit turns everything right side up, and does {neighbor} last. Clink! Out
      drops the quarter.
    rules:
      topic | detail:
        - welcome mat | Now only the worms feel welcome.
        - calendar | Now the weekend comes first, which is nice.
        - sugar bowl | The ants say it is the best day of their lives.
        - flowerpot | The daisies are on their way to Australia.

  shrunk:
    picture: plots/shrunk
    titles: ["The Incredible Shrinking Wash", "The Teeny-Tiny {Topic}", "One Size Fits Mice"]
    text: >-
      The label said to wash in cold water. The dial was turned to Volcano. Now all of {neighbor}’s
      clothes would fit in a teacup, and {they} has had to go to work in {outfit}. {Their} best
      {topic} has gone to a {wearer}, who looks wonderful in it and has been invited to {few}
      parties. Who fiddled with the washing machine? It’s a small case, but it was a lot bigger this
      morning.
    ending: >-
      “I thought the poor clothes would hate cold water. I know I do.” The culprit saves up and buys
      {neighbor} a whole new outfit. The old ones go to the {wearer} and family, who come by on
      Sunday to say thank you, very smartly dressed.
    rules:
      outfit: [a shower curtain, a sleeping bag, a tablecloth, an old banana costume]
      topic: [raincoat, bathrobe, sweater, vest]
      wearer: [chipmunk, grasshopper, field mouse, toad]

  scarecrow:
    picture: plots/scarecrow
    titles: ["Not Very Scary", "{Sign}!", "Something to Crow About"]
    text: >-
      Farmer Fern’s scarecrow had one job. Then he woke up with a big friendly smile and a sign that
      says “{Sign}.” Now there are {dozens} crows in the {corn/pea/bean/berry} field, {doing}. More
      are coming by bus. They have {voted him Employee of the Month/named a baby crow after
      him/asked him to dinner}, and he has never been so happy. Who painted that sign? For Farmer
      Fern, this is the last straw.
    ending: >-
      “He stands there all day, and everyone he meets flies off screaming. How would you like it?”
      Farmer Fern had never thought of that. The culprit plants the crows a patch of their own, and
      the scarecrow is put in charge. He is outstanding in his field.
    rules:
      topic | sign | doing:
        - buffet | All You Can Eat | all wearing tiny bibs
        - free hug | Free Hugs | waiting in line with their wings out
        - hotel | Rooms for Rent | ringing for more towels
        - karaoke | Karaoke Tonight | and not one of them can sing
        - day care | Babysitting | dropping off their eggs

  glitter:
    picture: plots/glitter
    for-guests: true
    titles: ["All That Glitters", "A Dazzling Crime", "The Sparkly {Topic}"]
    text: >-
      One jar of {gold/pink/silver/purple/green} glitter was opened at the {witness.place}. Just
      one. That was on {day}. Now it is in the streets. It is in the soup. It is all over
      {neighbor}’s {topic}. {witness} has had {few} baths and can still be seen from space. Waffles
      the dog sneezed, and everyone said, “Ooooh!” Who took off that lid? It’s your time to shine.
      In fact, you have a little on your nose already.
    ending: >-
      “I was making a thank-you card for {witness}, and it needed just a pinch. Then I sneezed.” It
      is a lovely card, and the culprit is forgiven on the spot. Everyone helps to sweep, and they
      get every last speck. Except that one. And that one. Oh, dear.
    rules:
      topic: [toothbrush, pillow, left eyebrow, lunch box]

  dragon:
    picture: plots/dragon
    titles: ["A Dragon Writes In", "The {Topic} Dragon", "All Out of Puff"]
    text: >-
      To whom it may concern: I am a {small/retired/shy/respectable} dragon, and I live quietly
      under {street}. My hot sauce has been swapped for {swap}. This morning a knight came by, and I
      took a deep breath and blew {result}. He {asked if I do birthday parties/clapped and asked for
      more/went home to get his children}. I have never been so embarrassed. Please find the
      swapper. Yours warmly, but not as warmly as usual, {Cinders/Old Smoky/Sir Scorch}.
    ending: >-
      “I live just upstairs, and every time the dragon coughs, my slippers melt.” The dragon had no
      idea, and is dreadfully sorry. The culprit is sorry too, and brings back the hot sauce. It is
      now kept for barbecues. The dragon does do birthday parties.
    rules:
      topic | swap | result:
        - bubble gum | melted bubble gum | a big pink bubble
        - snowflake | peppermint ice water | a gentle shower of snowflakes
        - confetti | cake sprinkles | confetti all over him
        - perfume | rose water | a lovely smell of flowers
        - marshmallow | marshmallow fluff | eleven small marshmallows

  monster:
    picture: plots/monster
    titles: ["Under the Bed", "The Terrible {Topic}", "Who’s Afraid?"]
    text: >-
      Um, hello. I’m {Gruffle/Snarg/Mungo/Big Norman}, the monster under {neighbor}’s bed. I have
      {few} eyes and very big teeth, and I don’t like to make a fuss. But some big meanie has left
      {thing} under here, and it’s SCARY. {Why} I had to climb up and sleep in the big bed. Please
      find out who put it there. And when you go, could you leave the hall light on?
    ending: >-
      “It was a present! I thought it must be lonely under there.” Nobody has ever given the monster
      a present, and he cries from all {few} eyes. The culprit holds his claw while he pats the
      {topic}. Now he can’t get to sleep without it.
    rules:
      topic | thing | why:
        - teddy bear | a teddy bear | It just sits there, being fluffy at me.
        - dolly | a doll | When I bumped it, it called me Mama.
        - bunny slipper | a bunny slipper | What happened to the rest of the bunny?
        - music box | a music box | There’s a tiny lady inside, and she twirls.
        - feather duster | a feather duster | It has eaten all my pet dust.

  robot:
    picture: plots/robot
    titles: ["Does Not Compute", "The {Topic}", "Beep, Boop, Oops"]
    text: >-
      BEEP. I am {Helpo/Tidy-Tron/Chore-Bot}, robot helper to {neighbor}. I have been rewired so
      that all my buttons do the same thing. I was asked to make the bed. I {did} the bed. I was
      asked to walk the dog. I {did} the dog. {witness} came to the door and has also been {did}.
      Please locate the rewirer, humans. Then come a little closer. You do not look {did} yet.
    ending: >-
      “The robot does chores all day and only enjoys one of them. I thought it should get to do its
      favorite.” BEEP. Apology accepted. The culprit puts the wires back and writes ‘Day Off’ on one
      button. Then the culprit is {did}, but with love.
    rules:
      topic | did:
        - frosting robot | frosted
        - tickle robot | tickled
        - polishing robot | polished
        - watering robot | watered
        - wallpaper robot | wallpapered

  treasure:
    picture: plots/treasure
    for-guests: true
    titles: ["X Marks the Spot", "The Buried {Topic}", "Can You Dig It?"]
    text: >-
      A big red X has appeared outside the {witness.place}, and you know what that means. By noon,
      {dozens} people were digging. {witness} now has a moat. So far the treasure comes to one boot,
      one {topic}, and {find}. {Neighbor} is down so deep that we are lowering {their} meals in a
      bucket. Who painted that X? And why? And what about Z? Dig in!
    ending: >-
      “It isn’t an X, it’s a kiss! I was writing {witness} a big thank-you, and I started at the end
      and ran out of paint.” Everybody says, “Awww,” even down the hole. The culprit fetches a hose,
      and now {town} has a swimming pool.
    rules:
      topic: [doorknob, potato, bottle top, teaspoon]
      find: [an extremely annoyed worm, a gopher in the middle of his bath, the shovel we lost at ten o’clock]

  detour:
    picture: plots/detour
    titles: ["Round and Round We Go", "The Never-Ending {Topic}", "Are We There Yet?"]
    text: >-
      The {town} {topic} set off on {day} and should have taken an hour. But the arrows were bent
      into a circle, and the front has caught up with the back. Everyone is now following everyone
      else. They have passed the {witness.place} {dozens} times. {Detail} {Neighbor} is either first
      or last and would love to know which. Find the arrow bender and straighten this out. Here they
      come again!
    ending: >-
      “I look forward to the {topic} all year, and it goes past my window in two minutes. I wanted
      to see it again.” The culprit unbends the arrows and hands out foot baths. {Neighbor} gets two
      ribbons, for first and for last.
    rules:
      topic | detail:
        - parade | The band knows only one song.
        - fun run | It stopped being fun on lap nine.
        - bike ride | Even the bicycles are two-tired.
        - nature walk | They keep discovering the same beetle.
        - dog walk | The dogs think this is the best week ever.

  seeds:
    picture: plots/seeds
    titles: ["How Does Your Garden Grow?", "The Giant {Topic}", "A Growing Problem"]
    text: >-
      {Neighbor} planted one small {topic} seed and went to bed. But the watering can had been
      spiked with Super-Gro-Mega-Max. This morning {they} opened the front door and stepped back in
      quickly, because the house is now {dozens} feet up, on top of {plant}. {Twist} Who meddled
      with the can? Get to the root of it before we all have to eat {meal} until we are ninety.
    ending: >-
      “{Neighbor} has never won a thing at the fair. The bottle said one drop, but I am very fond of
      {them}.” The {topic} wins first prize, and second and third as well. The culprit builds a long
      slide from the front door, and everyone stays for {meal}.
    rules:
      topic | plant | meal:
        - radish | a radish | radish salad
        - turnip | a turnip | turnip stew
        - onion | an onion | onion soup
        - carrot | a carrot | carrot cake
        - eggplant | an eggplant | eggplant pie
      twist:
        - The mail is being delivered by slingshot.
        - A giant has called to complain about the view.
        - Every rabbit in the county has fainted with joy.

  invisible:
    picture: plots/invisible
    titles: ["Nothing to See Here", "The Invisible {Topic}", "Now You Don’t"]
    text: >-
      {witness} asked for {blue/yellow/green/orange} paint to freshen up the {witness.place}, but
      the can was swapped for invisible paint. It went on beautifully, we think. Now nobody can find
      the {topic}, except by accident. {Mishap} Worse, Waffles the dog has rolled in the can, so if
      you get licked by nobody, just say, “Good boy.” See if you can spot the swapper. The evidence
      is right in front of you. Careful! It’s still wet.
    ending: >-
      “I am terrible at hide-and-seek, so I bought some to help. Then I put the can down, and, well,
      I couldn’t see it.” The culprit repaints the {topic} and gives Waffles a bath, or possibly
      gives a bath to nothing. {witness} sees the funny side.
    rules:
      topic | mishap:
        - bench | {Neighbor} is sitting on thin air, and people keep tossing {them} coins.
        - front door | {Neighbor} has found it {few} times with {their} nose.
        - ladder | {Neighbor} is up near the roof, standing on nothing at all.
        - fence | {Neighbor} is leaning on it and has been mistaken for a mime.

  rhyme:
    picture: plots/rhyme
    titles: ["A Crime in Rhyme", "From Bad to Verse", "The {Topic} in the Tub"]
    text: >-
      {Neighbor} went up for a scrub, and found {guest} in the tub. {Couplet} {They} asked it
      nicely, “Will you go?” It {thought a bit/blew a bubble/shut its eyes} and answered, “No.” Now,
      someone let it in last night, and ran the bath, and dimmed the light. But who? That’s what we
      need to know. So {grab your notebooks/tie your laces/hold your noses}, sleuths, and go!
    ending: >-
      “I found it shivering outside. Its nose was cold. It nearly cried. My own tub’s small, and
      yours is wide. I’m sorry!” And the culprit sighed. {Neighbor} says, “It’s quite all right. It
      scrubbed my back. It’s most polite.” It comes back every Friday night.
    rules:
      topic | guest | couplet:
        - crocodile | a crocodile | It used the soap. It used the brush. It tried the toilet, just to flush.
        - penguin | a penguin | It filled the thing with cubes of ice and said, “Ah, yes. That’s rather nice.”
        - polar bear | a polar bear | It used up all the best shampoo, and then the next-best bottle, too.
        - buffalo | a buffalo | It hummed a tune. It soaked its hooves. It practiced fancy swimming moves.
        - rhino | a rhino | It hung a washcloth on its horn and settled down to soak till morn.

  tongue-twister:
    picture: plots/tongue-twister
    titles: ["Say That Three Times Fast", "A Twisted Tongue", "{Short}"]
    text: >-
      Officer Buckle needs help. The crime is simple enough, but nobody can say it. Here goes. A
      sneaky snooper {twister}. Officer Buckle tried to read that over the radio, and the radio had
      to be dried off. {Neighbor} tried, and {needed a dentist to untie/has sprained/is now putting
      ice on} {their} tongue. The judge says the case cannot begin until a detective says it
      {twice/three times/four times}, fast. Ready? A sneaky snooper {twister}. Close enough! Go!
    ending: >-
      “I am so, so sorry, sir. I simply thought it such a silly thing to say, and I wished to see
      who’d say it.” The judge orders the culprit to put everything right and then say, “Truly rural
      jury,” ten times. The jury is still laughing. Case closed. Clase cosed.
    rules:
      topic | short | twister:
        - sheep sheet | Six Sheep’s Sheets | swiped six sleepy sheep’s silk sheets
        - purple pickle | Purple Pickled Peppers | pinched Papa’s purple pickled pepper pot
        - bug bath | Big Blue Bug Bath | broke the big blue bug’s black bath brush
        - fried fish | Fresh Fried Fish | flung Fred’s fresh fried fish flakes
        - wristwatch | Which Wristwatch? | switched the witch’s Swiss wristwatches

  birthday:
    picture: plots/birthday
    titles: ["Surprise! Again!", "Many Happy Returns", "Another {Topic}?"]
    text: >-
      SURPRISE! It says “{witness}’s birthday” on every square of the town calendar. There has been
      a party at the {witness.place} for {dozens} days in a row. The guest of honor now owns
      {dozens} {gifts} and is, by our count, older than {the pyramids/Mortimer the tortoise/most
      castles}. {Neighbor} has jumped out of so many cakes that {they} gets {their} mail there. Who
      scribbled on that calendar? But first, quick, hide! SURPRISE!
    ending: >-
      “I forgot the real one last year, and I felt awful. I wanted to be sure that I would never
      miss it again.” {witness} is very touched, for someone so old. The culprit erases every square
      but one, and everybody in town goes home with a {topic}.
    rules:
      topic | gifts:
        - pogo stick | pogo sticks
        - snow globe | snow globes
        - ukulele | ukuleles
        - cuckoo clock | cuckoo clocks

  thank-you:
    picture: plots/thank-you
    titles: ["An Inside Job", "{Topic} for the Detectives", "The Nicest Crime"]
    text: >-
      Detectives, this is embarrassing. An intruder has sneaked into your very own treehouse, right
      past the sign that says “{No Sneaking/Keep Out, Please/Beware of Detectives}.” This person
      {chore}, watered the plant, and left {gift}, with a note that says, “Thanks for everything.”
      {Neighbor} says this sort of kindness could spread if it isn’t caught early. Track that person
      down and say “You’re welcome” in your sternest voice. {Last}
    ending: >-
      “You solve everybody’s problems, and you never ask for a thing. I tried to just say thank you,
      but you were always out on a case.” The culprit is found guilty of being lovely, and is
      sentenced to one group hug. Go on. The people at this table will do.
    rules:
      chore: [fixed the wobbly ladder, oiled the squeaky trapdoor, sharpened all the pencils]
      topic | gift | last:
        - brownie | a plate of warm brownies | And stop eating the evidence.
        - beanbag | a beanbag chair for each of you | Yes, you do have to get up.
        - tire swing | a brand-new tire swing | All right, one more turn first.
        - cherry pie | a whole cherry pie | Wipe your chins first.

  bees:
    picture: plots/bees
    titles: ["The Spelling Bee", "Bees in the {Topic}", "What’s the Buzz?"]
    text: >-
      The invitations for the {town} Spelling Bee were sent to actual bees. {Dozens} thousand came,
      and they have been studying. They sat politely in the {topic} while {neighbor} read out the
      first word, which was “{word}.” Every one of them spelled it {spelling}. They are now all tied
      for first place, and nobody feels like arguing. Who mailed those invitations? Get buzzy, and
      bee careful.
    ending: >-
      “It says Spelling BEE. I thought it was rude that they had never been asked!” The culprit has
      a point. So {neighbor} gives out one last word, which is “buzz,” and every bee gets it right.
      They send the culprit a jar of honey, labeled HUNNEEZZZ.
    rules:
      topic: [gym, town hall, lunchroom, theater]
      word | spelling:
        - bus | B, U, Z, Z, Z
        - cheese | C, H, E, E, Z, Z, Z
        - please | P, L, E, E, Z, Z, Z
        - nose | N, O, Z, Z, Z

  museum-label:
    picture: plots/museum-label
    titles: ["But Is It Art?", "The Priceless {Topic}", "Please Do Not Touch"]
    text: >-
      {Neighbor} put {their} {topic} down at the museum for one minute. When {they} turned around,
      it had a velvet rope around it and a label that said “{Sadness/Springtime/The Meaning of
      Life/Tuesday Number Nine}.” Now experts are coming from Paris to weep in front of it. It is
      worth {few} million dollars, and the guard won’t let {them} touch it. {Need} Who wrote that
      label? Look closely, and draw your own conclusions.
    ending: >-
      “I thought it might get stepped on, so I put a rope around it. Then it looked as if it needed
      a name.” {Neighbor} gets the {topic} back at last. The culprit’s note of apology is left on a
      bench, and is now worth {few} million dollars.
    rules:
      topic | need:
        - cheese sandwich | {They} is getting awfully hungry.
        - shopping list | {They} only wants to know if {they} needs eggs.
        - house key | {They} has been sleeping in the gift shop.
        - used tissue | {They} is too embarrassed to explain.

  snore:
    picture: plots/snore
    titles: ["The Big Snore", "The Sleeping {Topic}", "Do Not Disturb"]
    text: >-
      All night long, {town} shook. HONNNK, shooo. Windows rattled on {street}. HONNNK, shooo.
      {witness} thought it was {guess}. Brave searchers followed the noise with nets and a very long
      stick, and what did they find? One {topic}, fast asleep in {bed}. A megaphone had been set in
      front of its nose! Find out who put it there, but do it on tiptoe. It looks so sweet, and we
      have only just got it back to sleep.
    ending: >-
      “It was the tiniest, sweetest snore I had ever heard. I thought everyone should get to enjoy
      it.” The culprit takes away the megaphone, and the whole town leans in to listen. It really is
      very sweet. In five minutes they are all asleep. HONNNK, shooo.
    rules:
      guess: [an earthquake, a dinosaur with a cold, a whale learning the tuba]
      topic: [baby hedgehog, dormouse, duckling, kitten, ladybug]
      bed: [a mitten, a teacup, an old slipper]

  trampoline:
    picture: plots/trampoline
    titles: ["Ups and Downs", "The Bouncing {Topic}", "Spring Has Sprung"]
    text: >-
      There is a trampoline hidden under the leaves on {street}. {Neighbor} found it while carrying
      {load} and is giving us the details one bounce at a time. “Please send...” We are waiting.
      “...some detectives...” Here {they} comes again. “...and also...” That was a high one.
      “...{request}.” {Fate} Find out who hid it, and then we can all come back down to earth.
      Spring into action!
    ending: >-
      “I love jumping in leaves, but it’s all over after one jump. I was trying to improve them.”
      The culprit fetches a big soft mattress and says sorry. “That’s quite...” says {neighbor}. We
      are waiting. “...all right...” Here {they} comes. “...your turn!”
    rules:
      topic | load | fate:
        - wedding cake | a wedding cake | The cake is bouncing too, one layer at a time.
        - soup | a pot of soup | The soup is keeping up, about a second behind.
        - bowling ball | a bowling ball | The bowling ball has not come down yet, which worries us.
        - watermelon | a watermelon | It is now fruit salad, with a chance of seeds.
      request: [a ladder, a sandwich, my other shoe, something to read]
