# The stories of generated cases. docs/stories.md explains the slots.
# A story is 60 to 90 words. It says nothing about the culprit's looks or hiding place, or about
# what a witness saw, since the cards decide those. The game's people may be renamed, so they
# never get a "he" or a "she".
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

plots:
  sprinkles:
    picture: buildings/chip
    titles: ["Two Scoops of {Topic}", "{Topic} in a Cone", "One Lick Is Plenty"]
    text: >-
      Today’s flavor at the {chip.place} was supposed to be {flavor}. But somebody switched the
      tubs, and {chip} has sold {dozens} cones of {topic}. {Neighbor} took one lick and {reaction}.
      {Twist} Detectives, find the tub switcher before tomorrow, when the flavor is supposed to be
      rocky road. Nobody wants to find out what that will be. Go get the scoop!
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
    picture: buildings/jackie
    titles: ["Beware of the {Topic}", "Sit, {Topic}, Sit!", "Who’s a Good Dog?"]
    text: >-
      Somebody has been giving dog lessons to {name}, the {topic} at the {jackie.place}. Now he
      thinks he is a {Great Dane/bulldog/sheepdog/poodle}. He begs. He wags whatever he can. {Trick}
      This morning he growled at {neighbor}, who had to lean in close to hear it. {jackie} would
      like a word with the teacher, and {name} would like a walk. Sniff this one out, detectives!
      Good detectives!
    rules:
      name: [Noodle, Biscuit, Peanut, Captain]
      topic | trick:
        - guppy | He rolls over so often that the other fish are seasick.
        - turtle | He went to fetch a stick on {day} and is nearly there.
        - gerbil | He has buried a bone, and it is bigger than he is.
        - hermit crab | He chases cars, but only the ones that go sideways.
        - snake | He is very sad that he cannot shake hands.

  school-bell:
    picture: buildings/sweeps
    titles: ["Saved by the {Noise}", "The Bell Goes {Noise}", "For Whom the Bell {Verb}"]
    text: >-
      The bell at the {sweeps.place} used to go RING. Since somebody fiddled with it, it goes
      {NOISE}. It {verb} for lunch. It {verb} for recess. And now {dozens} {animals} have come to
      see who is calling. {sweeps} has run out of mops. {Twist} Find the bell fiddler, detectives,
      before it is time for {the spelling test/picture day/the school play}. Uh-oh. {NOISE}! Class
      dismissed!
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
    picture: buildings/peppy
    titles: ["The Endless {Topic}", "A Bit of a Stretch", "A Mile of {Topic}"]
    text: >-
      {Neighbor} ordered lunch at the {peppy.place}, took one bite, and pulled. The {topic} kept
      coming. {They} backed out the door. It kept coming. {They} {is now halfway up/has now reached
      the far end of} {street}, still chewing, and {use}. {peppy} says that somebody {deed}. Who?
      Follow that lunch, detectives, and use your noodle. This could be a long case.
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
    picture: buildings/dottie
    titles: ["Hic, Hic, Hooray!", "The Hiccuping {Topic}", "One {Topic}, Extra Hic"]
    text: >-
      Good morning, this is {dottie} at the (hic) {dottie.place}. Somebody has put extra-fizzy soda
      in the (hic) {topic}, and now all my customers have the (hic) you-know-whats. {Neighbor} has
      hiccuped {mishap}. We have tried {cure}, and it only made them (hic) louder. Please find out
      who did it! Wait. I think they’ve stopped. Yes! Oh, what a relief. Off you go, detectives.
      HIC!
    rules:
      topic: [cocoa, lemonade, iced tea, apple cider, warm milk]
      mishap:
        - right out of {their} shoes
        - all the buttons off {their} coat
        - a muffin clear across the street
      cure: [standing on our heads, shouting “Boo” at each other, breathing into a bagel]

  magic-act:
    picture: buildings/ferris
    titles: ["Abraca-Oops!", "Hocus Pocus {Topic}", "Presto! {One}!"]
    text: >-
      {The crowd hushed/The lights dimmed/A trumpet tooted} at the {ferris.place}. {ferris} reached
      into the magic {trunk/box}, cried, “{Alakazam/Abracadabra/Hocus pocus},” and pulled out a
      fluffy little... {topic}. {Sequel} Somebody had made a swap! The real rabbit turned up {where}
      and says she could get used to this. Detectives, please make the trickster appear before the
      next show. There is just no way to hide {one} up a sleeve.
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
    picture: buildings/wise
    titles: ["Once Upon a Mix-Up", "{Tale}", "Happily Ever What?"]
    text: >-
      {day}’s story time at the {wise.place} has gone wrong. Somebody shuffled the pages of the
      fairy tales into a book about {subject}. {wise} has just read us “{Tale},” in which {plot}.
      {Neighbor} {cried at the ending/wants to hear it again/says the movie was better}. Find the
      page shuffler, detectives, so that we can all live happily ever after. Or, as the book now
      says, “{ending}.”
    rules:
      subject | topic | tale | plot | ending:
        - plumbing | plumber prince | Snow White and the Seven Drains | the prince arrives on a plunger | flush twice
        - cooking | soupy story | Little Red Riding Soup | the wolf is told to simmer down | serve warm
        - cars | three pickups | The Three Little Pickups | the wolf huffs and puffs up a tire | check the oil
        - teeth | flossing giant | Jack and the Toothbrush | the giant roars, “Fee, fi, fo, floss” | rinse and spit
        - laundry | three socks | Goldilocks and the Three Socks | one is too damp and one is missing | tumble dry

  playground:
    picture: buildings/spy
    titles: ["Slide with Extra {Topic}", "Wheeeeeee!", "The Slipperiest Slide"]
    text: >-
      This message is top secret, so please read it loudly. Somebody has coated the slide at the
      {spy.place} with {topic}. It is now the fastest slide in the world. {Neighbor} went down it to
      check that it was safe and {landing}. {They} {has asked for another turn/is walking back for
      another turn/says more checking is needed}. Your mission is to catch that slippery customer.
      This message will now self-destruct. Pffft. There.
    rules:
      topic: [butter, banana pudding, mayonnaise, shampoo, coconut oil]
      landing:
        - has just sent a postcard from the next town
        - went through the car wash without a car
        - landed in a haystack two miles away
        - passed the bus on {street}, sitting down

  magnet:
    picture: sleuth/magnet
    titles: ["A Very Attractive Case", "Clink, Clank, Clonk", "The Flying {Topic}"]
    text: >-
      Clink. That was a spoon. Clank. That was {neighbor}’s {topic}. Somebody has left an enormous
      magnet outside the {witness.place}, and everything metal in {town} is coming to visit. So far
      {witness} has ducked {dozens} forks, {few} bicycles, and {catch}. Officer Buckle came to
      investigate and is now stuck on by the belt, looking stern. Empty your pockets, detectives,
      and stick together. CLONK. That was the bathtub.
    rules:
      topic: [frying pan, toaster, teakettle, wheelbarrow, waffle iron]
      catch: [most of a marching band, a knight from the museum, a very surprised robot]

  ants:
    picture: sleuth/ants
    titles: ["The Ants Go Marching", "There Goes the {Topic}", "Hup, Two, Three, Four!"]
    text: >-
      Ants, atten-TION! Our orders were to carry off one crumb. But somebody has changed our orders,
      so we are carrying off {neighbor}’s {topic}. {Rider} Left, left, left, right, right, right! It
      will not fit down the anthill, and the queen {has nowhere to put it/already has one/does not
      care for the color}. Detectives, find out who wrote those orders! Quickly, please. We are on
      {street}, and all six of our knees hurt.
    rules:
      topic | rider:
        - piano | {They} is still playing it.
        - bathtub | {They} is still in it, with a duck.
        - armchair | {They} is still in it, doing a crossword.
        - bed | {They} has not woken up yet.
        - refrigerator | {They} is jogging alongside, making a sandwich.

  aliens:
    picture: sleuth/saucer
    titles: ["Take Us to Your {Topic}", "We Come in Peace", "All Hail the {Topic}"]
    text: >-
      Greetings, Earthlings. We have come {dozens} billion miles from the planet
      {Zorp/Blip/Gloop/Snorb} to meet your leader. Somebody left us a note saying that your leader
      is the {topic} on {street}. We have been bowing to it since {day}. {Manner} Now a person
      called Mayor Bumble tells us that we have been tricked. Find the note writer, small
      detectives. Until then, we shall keep bowing, just in case.
    rules:
      topic | manner:
        - mailbox | We brought it a letter of friendship, which it ate.
        - lawn sprinkler | Whenever we ask it a question, it spits at us.
        - traffic light | It keeps telling us to go, then changing its mind.
        - trash can | It is wise and quiet, but it has terrible breath.
        - garden gnome | It is the best listener that we have ever met.

  giraffe:
    picture: sleuth/giraffe
    titles: ["A Tall Order", "{Name} the Giraffe", "Special Delivery: {Name}"]
    text: >-
      {witness} ordered {order} for the {witness.place}. But somebody got hold of the order form and
      an eraser, and today the delivery truck brought a giraffe. Her name is {name}. She does not
      fit indoors, so she {habit}. The company will take her back only in her original box, and she
      has eaten it. Who changed the order? Stick your necks out, detectives. We have high hopes.
    rules:
      order: [a box of paper clips, a small stepladder, two light bulbs, a new doormat]
      name: [Mabel, Stretch, Daisy, Tiny, Beatrice]
      topic: [giraffe, giant package, surprise giraffe]
      habit:
        - stands outside and nibbles people’s hair
        - waits outside, handing down lost kites and tennis balls
        - leans over the fence and reads other people’s mail

  mole:
    picture: sleuth/mole
    titles: ["Wrong Hole Again", "Up Pops a Mole", "A Mole in the {Topic}"]
    text: >-
      Excuse me. Is this {my aunt’s house/the worm festival/the beach}? No? Bother. I am
      {Digby/Doug/Mildred/Winifred} the mole, and somebody has turned all my tunnel signs around. So
      far today I have popped up at the {witness.place}, at a wedding, and right in the middle of
      {neighbor}’s {topic}. {Result} Please dig up the truth, detectives. I shall just pop home and
      wait. Excuse me. Is this my house? No? Bother.
    rules:
      topic | result:
        - picnic | I am told that I still have egg salad in my ears.
        - golf game | I was very nearly a hole in one.
        - flower bed | I won second prize for best begonia.
        - yard sale | I was very nearly sold for a dollar.
        - yoga class | Everybody copied me, so I stayed an hour.

  pigeon:
    picture: sleuth/pigeon
    titles: ["Don’t Blame the Pigeon", "Dear {Topic}", "Return to Sender"]
    text: >-
      Coo. Don’t blame me, I only deliver them. Somebody has switched all the envelopes in the
      pigeon post. {witness} got a love letter meant for a {topic}. It says, “{Line}” {Neighbor} got
      {wrong}. And I got a bill for {dozens} dollars, which is silly, because I already have a bill.
      It’s on my face. Find the envelope switcher, detectives! If you have no plan, wing it.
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
    picture: sleuth/elephant
    titles: ["Ah... Ah... Ah...", "Bless You, {Name}!", "Nothing to Sneeze At"]
    text: >-
      Everybody hold on to something! {Name} the elephant is visiting {town}, and somebody has
      {deed}. Her first sneeze blew {first}. Her second blew {neighbor} into next Tuesday, where
      {they} says the weather is nice. We have sent for a tissue, and {few} people are carrying it
      here. Find the culprit fast, detectives, because her trunk is twitching again. Ah... ahh...
      AHHH... no. False alarm. CHOO!
    rules:
      name: [Dolly, Blossom, Jumbelina, Tulip]
      topic | deed:
        - feather | tickled her with a feather
        - pepper | put pepper on her peanuts
        - dandelion | sent her a bunch of fluffy dandelions
        - dust bunny | shaken out a dusty rug right beside her
      first: [the spots off a Dalmatian, the wool off nine sheep, the stripes off the crosswalk]

  kangaroo:
    picture: sleuth/kangaroo
    titles: ["What’s in the Pouch?", "A Bumpy Ride", "A Pouch Full of {Topic}"]
    text: >-
      BOING. Kangaroo Cab here. BOING. Somebody slipped {load} into my pouch without telling me, and
      I have been hopping up and down {street} all morning. BOING. Do you know what happens after
      {few} hours of shaking? {Result} My next passenger was {neighbor}, who {climbed in without
      looking/had dressed up for a wedding/is being very brave about it}. Find out who did it,
      detectives. Hop to it! BOING. Squish.
    rules:
      load | topic | result:
        - a gallon of cream | whipped cream | You get whipped cream up to your chin.
        - two dozen eggs | scrambled egg | You get the world’s bounciest omelet.
        - a basket of ripe tomatoes | ketchup | You get a pocket full of ketchup.
        - a bag of strawberries | smoothie | You get a smoothie with fur in it.
        - an open jar of bubble soap | soapsuds | You get bubbles coming out of your ears.

  owl:
    picture: sleuth/owl
    titles: ["Who? Who? Who?", "The Owl and the {Topic}", "Planet {Topic}"]
    text: >-
      Professor {Hoot/Talon/Feathers/Swoop} the owl has discovered a new planet! It is {looks}, and
      it turns up wherever she points her telescope. She has told all the newspapers. She has named
      it after her mother. Unfortunately, {neighbor} has just noticed that somebody stuck {thing} on
      the end of the telescope. The professor has {eaten the planet/given back her medal/gone to sit
      in her tree} and has only one question, detectives. Who? Who? WHO?
    rules:
      topic | thing | looks:
        - pepperoni | a slice of pepperoni | red, round, and slightly greasy
        - cucumber | a slice of cucumber | cool, green, and full of seeds
        - cracker | a cracker | flat, golden, and lightly salted
        - blueberry | a blueberry | small, blue, and probably juicy
        - Swiss cheese | a bit of Swiss cheese | yellow, smelly, and full of craters

  snail:
    picture: sleuth/snail
    titles: ["Go, {Name}, Go!", "A Snail’s Pace", "{Name} Takes the Lead"]
    text: >-
      Welcome to the {town} Snail Race, which usually takes {few} days. People have brought sleeping
      bags. Ready, set... it’s over. Somebody strapped a toy rocket to {name}! She crossed the
      finish line, {route}, and came around again to win second place as well. {Neighbor} blinked
      and would like {their} money back. The other snails are just starting to gasp. Who did it?
      Follow the slime, detectives!
    rules:
      name: [Shelly, Dawdle, Gladys, Pokey]
      topic: [snail race, rocket snail, speedy snail]
      route:
        - shot through a salad without stopping
        - got a speeding ticket on {street}
        - did two laps of the {witness.place}

  squirrel:
    picture: sleuth/squirrel
    titles: ["Absolutely Nuts", "A Squirrel Complains", "{Snacks} for Winter"]
    text: >-
      I wish to report a crime. All fall I collected acorns, {few} hundred of them, and hid them in
      {neighbor}’s {attic/rain boots/chimney/mailbox}. Now somebody has swapped every one for
      {snacks}! It is dreadful. I had to taste one to be sure. Then I had to be sure {dozens} more
      times. Find the swapper, detectives, and say that I am furious, and ask if there are any
      {more}. Also, my front door seems to have shrunk.
    rules:
      topic | snacks | more:
        - oatmeal cookie | oatmeal cookies | without raisins
        - gingersnap | gingersnaps | with icing
        - sugar cookie | sugar cookies | with sprinkles
        - snickerdoodle | snickerdoodles | bigger ones

  hound:
    picture: sleuth/hound
    titles: ["The Nose Knows", "Follow That {Topic}!", "Hot on His Own Tail"]
    text: >-
      {Sniffs/Sherlock/Droopy/Snuffles} is the finest police dog in {town}. On {day} he picked up a
      strong smell of {topic}, and he has been following it ever since. It led him around the
      {witness.place}. It led him around again. It is always just behind him, because somebody has
      dabbed it on his tail. He has now arrested himself {few} times. Please take over the case,
      detectives. He needs to go and unwind.
    rules:
      topic: [bacon, peanut butter, meatball, blue cheese, sardine]

  sneakers:
    picture: sleuth/sneaker
    titles: ["The Not-So-Sneaky Sneakers", "{Noise} with Every Step", "Best Foot Backward"]
    text: >-
      {Neighbor} was late for {event} and tried to tiptoe in at the back. {NOISE}. {They} stopped.
      {They} tried the other foot. {NOISE}. Somebody had hidden a tiny {topic} in each of {their}
      sneakers! {They} tried walking faster, and it came out as “{Jingle Bells/Yankee Doodle/Happy
      Birthday},” so everyone stood up and sang. Find the shoe meddler, detectives, one step at a
      time. And check your own feet first. {NOISE}.
    rules:
      event: [a chess match, a poetry reading, the Quiet Club, a very serious play]
      topic | noise:
        - kazoo | bzzzt
        - bike horn | honk
        - doorbell | ding-dong
        - squeaky toy | squeak
        - harmonica | wheeze

  beans:
    picture: sleuth/beans
    titles: ["Full of Beans", "Look Before You Lunch", "The Leaping {Topic}"]
    text: >-
      {Neighbor} made {dish} for the town potluck, but somebody had swapped {their} beans for
      jumping beans. Lunch hopped off the table and left by the window. A few people chased it and
      got a bite. Now {witness} {symptom}, and Officer Buckle keeps {bumping the ceiling/sailing
      over parked cars/bouncing out of photographs}. The doctor says it will wear off by {day}. Who
      made the swap? Get somebody to spill the beans, detectives, but don’t jump to conclusions.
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
    picture: sleuth/gust
    titles: ["Our Biggest Fan", "Gone with the {Topic}", "A Bit Breezy"]
    text: >-
      WHAT? SPEAK UP! Somebody has turned the fan at the {witness.place} from Low to High to
      Ridiculous! {witness} is holding on to a doorknob and flapping like a flag. {Neighbor}’s
      {topic} just flew by, followed by {neighbor}. {Sight} We need detectives! No, not DEFECTIVE
      PEAS. DETECTIVES! Put some rocks in your pockets and find out who turned that dial. It should
      be a breeze!
    rules:
      topic: [umbrella, newspaper, hammock, lawn chair, sandwich]
      sight:
        - A hen facing the wrong way has laid the same egg twice.
        - The birds have given up and are taking the bus.
        - Waffles the dog barked, and it came down in Canada.

  rain-cloud:
    picture: sleuth/duck
    titles: ["Nice Weather for Ducks", "Rain in the {Topic}", "Cloudy Indoors"]
    text: >-
      Somebody opened {neighbor}’s window in the night, and a small rain cloud has moved into
      {their} {topic}. {Effect} The cloud follows {them} around like a puppy and thunders when it
      wants attention. {They} has named it {Drizzle/Dennis/Soggy/Puddles}. Now Gerald the duck has
      arrived with {few} cousins and a suitcase. Find out who opened that window, detectives, and
      hurry. The vet says it will grow up to be a hurricane.
    rules:
      topic | effect:
        - kitchen | The toast has to be wrung out.
        - bedroom | The bed is now a water bed.
        - living room | The sofa goes in and out with the tide.
        - closet | There are tadpoles in the slippers.

  walkie-talkie:
    picture: sleuth/walkie-talkie
    titles: ["The Talking {Topic}", "Over and Out", "Ask the {Topic}"]
    text: >-
      Since {day}, {neighbor}’s {topic} has been giving advice. It told {them} to {advice}, and
      {they} did. People lined up along {street} to hear its wisdom. There was talk of putting it in
      charge of the school. Then it said, “Hang on, my battery’s low.” Somebody had hidden a
      walkie-talkie in it! Who was on the other end? Come in, detectives. This case is not over.
      Over.
    rules:
      topic: [cactus, laundry basket, teapot, meat loaf, cabbage]
      advice:
        - eat dessert first
        - walk backward and moo
        - take a bath in pudding
        - say “wibble” instead of hello

  wagon:
    picture: sleuth/rocket-wagon
    titles: ["Express Delivery", "The Supersonic {Topic}", "Duck! It’s the Groceries!"]
    text: >-
      Every {day}, {neighbor} pulls {their} groceries home in a little red wagon. Today the wagon
      pulled {them}. Somebody had added a rocket! The pair of them shot up {street}, through a
      hedge, and {twice around the water tower/over the duck pond/past a startled airplane}. By the
      time they landed, {result}. {They} says that it was a disgrace, and also that it saved twenty
      minutes. Find the rocket fitter, detectives. Full speed ahead!
    rules:
      topic | result:
        - popcorn | the corn had popped
        - toast | the bread was toast
        - applesauce | the apples were applesauce
        - French fry | the potatoes were French fries
        - raisin | the grapes were raisins

  tow-truck:
    picture: sleuth/tow-truck
    titles: ["Tow-Away Zone", "Who Parked That {Topic}?", "Rules Are Rules"]
    text: >-
      Somebody has been moving the No Parking sign around {town}, and the tow truck driver never
      argues with a sign. On Monday she towed {first}. On Tuesday she towed a {topic}, {detail}.
      Today {neighbor} stopped to tie {their} shoe, and {they} can be picked up any time before
      {few} o’clock. Find the sign mover, detectives. And whatever you do, keep moving!
    rules:
      first: [the bus stop, an oak tree, the town fountain, a hopscotch game]
      topic | detail:
        - lemonade stand | along with two customers
        - doghouse | with Waffles still asleep inside
        - bouncy castle | in the middle of a party
        - park bench | with the Chess Club still on it

  bush:
    picture: sleuth/periscope
    titles: ["The Bush in Boots", "The Wandering {Topic}", "A Sneaky Bit of Gardening"]
    text: >-
      {Neighbor} is almost sure that {their} {topic} is following {them}. On Monday it was by the
      gate. On Tuesday it was outside the {witness.place}. On Wednesday it was behind {them} {at the
      movies/in line at the bank/at the dentist}. It turns out that somebody gave it wind-up boots
      and tied it to {their} belt with fishing line. {They} has grown fond of it, but would like an
      explanation. Detectives, don’t beat around the bush!
    rules:
      topic: [shrub, holly bush, hedge, lilac bush]

  cat-games:
    picture: sleuth/cat
    titles: ["The Cat Always Wins", "Paws Off the {Topic}", "Your Move, Human"]
    text: >-
      Somebody has taught Duchess Fluffington the cat to play {topic}, and she has made a few
      changes to the rules. If she knocks the game off the table, she wins. If she sits on it, she
      wins. If she falls asleep, everybody waits. So far she has beaten {witness} {dozens} times and
      won {neighbor}’s {prize}. Find her teacher, detectives, before she owns the whole town. It’s
      your turn. She says it isn’t.
    rules:
      topic: [checkers, bingo, dominoes, Go Fish, tiddlywinks]
      prize: [tuna sandwich, side of the bed, warmest sweater, house]

  parrot:
    picture: sleuth/parrot
    titles: ["Says Who?", "Polly Says “{Phrase}!”", "The Bossiest Bird"]
    text: >-
      Somebody has taught Pickles the parrot to shout “{Phrase}!” in {neighbor}’s voice. It is a
      very good voice. He has tried it at the {witness.place}, at a wedding, and all over town.
      {Result} Now nobody listens to the real {neighbor}, who {keeps being offered crackers/has been
      called a pretty bird twice/is in a terrible flap}. Find the voice coach, detectives, and don’t
      let anything distract you. “{PHRASE}!” Oh, for goodness’ sake.
    rules:
      topic | phrase | result:
        - freeze tag | freeze | The mail carrier has been on one leg since {day}.
        - recess | recess | The school has had eleven minutes of math all week.
        - conga line | conga time | The line at the bank has danced off down the road.
        - group hug | group hug | It took firefighters an hour to untangle the bus stop.
        - nap time | nap time | The whole soccer team lay down in the second half.

  statue:
    titles: ["A Statue Speaks", "The General’s {Topic}", "Set in Stone"]
    text: >-
      I am the statue of General {Wobblechin/Puddlefoot/Fiddlesticks/Thunderbottom}, and for two
      hundred years I have pointed my sword bravely at {street}. Last night somebody took the sword
      and gave me {thing}. Now {result}. Even the pigeons have lost their respect, and they never
      had much. I would chase the scoundrel myself, but my foot has been asleep since {1850/1902/the
      day I was built}. Detectives, CHARGE! I shall wait here.
    rules:
      topic | thing | result:
        - plunger | a plunger | people keep asking me to look at their sinks
        - rubber chicken | a rubber chicken | I squawk whenever the wind blows
        - lollipop | a giant lollipop | I am covered in sticky toddlers
        - fairy wand | a fairy wand | small children keep asking me for ponies
        - spatula | a spatula | there is a line of people waiting for burgers

  ceiling:
    picture: buildings/{witness.id}
    titles: ["Things Are Looking Up", "The Upside-Down {Topic}", "Topsy-Turvy {day}"]
    text: >-
      When {witness} got to the {witness.place} on {day}, everything was upside down. Somebody had
      turned over the signs, the chairs, the clock, and even the {topic}. {Detail} {Neighbor} did a
      headstand to see if that helped, and has been stuck that way for {few} hours. {They} looks
      cheerful, but remember, that is really a frown. Get to the top of this, detectives! We mean
      the bottom.
    rules:
      topic | detail:
        - welcome mat | Now only the worms feel welcome.
        - calendar | Now the weekend comes first, which is nice.
        - sugar bowl | The ants say it is the best day of their lives.
        - flowerpot | The daisies are on their way to Australia.

  shrunk:
    titles: ["The Incredible Shrinking Wash", "The Teeny-Tiny {Topic}", "One Size Fits Mice"]
    text: >-
      The label said to wash in cold water. Somebody turned the dial to Volcano. Now all of
      {neighbor}’s clothes would fit in a teacup, and {they} has had to go to work in {outfit}.
      {Their} best {topic} has gone to a {wearer}, who looks wonderful in it and has been invited to
      {few} parties. Who fiddled with the washing machine? It’s a small case, detectives, but it was
      a lot bigger this morning.
    rules:
      outfit: [a shower curtain, a sleeping bag, a tablecloth, an old banana costume]
      topic: [raincoat, bathrobe, sweater, vest]
      wearer: [chipmunk, grasshopper, field mouse, toad]

  scarecrow:
    titles: ["Not Very Scary", "{Sign}!", "Something to Crow About"]
    text: >-
      Farmer Fern’s scarecrow had one job. Then somebody gave him a big friendly smile and a sign
      that says “{Sign}.” Now there are {dozens} crows in the {corn/pea/bean/berry} field, {doing}.
      More are coming by bus. They have {voted him Employee of the Month/named a baby crow after
      him/asked him to dinner}, and he has never been so happy. Find the sign painter, detectives.
      For Farmer Fern, this is the last straw.
    rules:
      topic | sign | doing:
        - buffet | All You Can Eat | all wearing tiny bibs
        - free hug | Free Hugs | waiting in line with their wings out
        - hotel | Rooms for Rent | ringing for more towels
        - karaoke | Karaoke Tonight | and not one of them can sing
        - day care | Babysitting | dropping off their eggs

  glitter:
    picture: buildings/{witness.id}
    titles: ["All That Glitters", "A Dazzling Crime", "The Sparkly {Topic}"]
    text: >-
      Somebody opened one jar of {gold/pink/silver/purple/green} glitter at the {witness.place}.
      Just one. That was on {day}. Now it is in the streets. It is in the soup. It is all over
      {neighbor}’s {topic}. {witness} has had {few} baths and can still be seen from space. Waffles
      the dog sneezed, and everyone said, “Ooooh!” Find the jar opener, detectives. It’s your time
      to shine. In fact, you have a little on your nose already.
    rules:
      topic: [toothbrush, pillow, left eyebrow, lunch box]

  dragon:
    titles: ["A Dragon Writes In", "The {Topic} Dragon", "All Out of Puff"]
    text: >-
      Dear Detectives, I am a {small/retired/shy/respectable} dragon, and I live quietly under
      {street}. Somebody has swapped my hot sauce for {swap}. This morning a knight came by, and I
      took a deep breath and blew {result}. He {asked if I do birthday parties/clapped and asked for
      more/went home to get his children}. I have never been so embarrassed. Please find the
      swapper. Yours warmly, but not as warmly as usual, {Cinders/Old Smoky/Sir Scorch}.
    rules:
      topic | swap | result:
        - bubble gum | melted bubble gum | a big pink bubble
        - snowflake | peppermint ice water | a gentle shower of snowflakes
        - confetti | cake sprinkles | confetti all over him
        - perfume | rose water | a lovely smell of flowers
        - marshmallow | marshmallow fluff | eleven small marshmallows

  monster:
    titles: ["Under the Bed", "The Terrible {Topic}", "Who’s Afraid?"]
    text: >-
      Um, hello. I’m {Gruffle/Snarg/Mungo/Big Norman}, the monster under {neighbor}’s bed. I have
      {few} eyes and very big teeth, and I don’t like to make a fuss. But somebody has left {thing}
      under here, and it’s SCARY. {Why} I had to climb up and sleep in the big bed. Please find out
      who put it there, detectives. And when you go, could you leave the hall light on?
    rules:
      topic | thing | why:
        - teddy bear | a teddy bear | It just sits there, being fluffy at me.
        - dolly | a doll | When I bumped it, it called me Mama.
        - bunny slipper | a bunny slipper | What happened to the rest of the bunny?
        - music box | a music box | There’s a tiny lady inside, and she twirls.
        - feather duster | a feather duster | It has eaten all my pet dust.

  robot:
    titles: ["Does Not Compute", "The {Topic}", "Beep, Boop, Oops"]
    text: >-
      BEEP. I am {Helpo/Tidy-Tron/Chore-Bot}, robot helper to {neighbor}. Somebody has rewired me so
      that all my buttons do the same thing. I was asked to make the bed. I {did} the bed. I was
      asked to walk the dog. I {did} the dog. {witness} came to the door and has also been {did}.
      Please locate the rewirer, human detectives. Then come a little closer. You do not look {did}
      yet.
    rules:
      topic | did:
        - frosting robot | frosted
        - tickle robot | tickled
        - polishing robot | polished
        - watering robot | watered
        - wallpaper robot | wallpapered

  treasure:
    picture: buildings/{witness.id}
    titles: ["X Marks the Spot", "The Buried {Topic}", "Can You Dig It?"]
    text: >-
      Somebody has painted a big red X outside the {witness.place}, and you know what that means. By
      noon, {dozens} people were digging. {witness} now has a moat. So far the treasure comes to one
      boot, one {topic}, and {find}. {Neighbor} is down so deep that we are lowering {their} meals
      in a bucket. Who painted that X? And why? And what about Z? Dig in, detectives!
    rules:
      topic: [doorknob, potato, bottle top, teaspoon]
      find: [an extremely annoyed worm, a gopher in the middle of his bath, the shovel we lost at ten o’clock]

  detour:
    titles: ["Round and Round We Go", "The Never-Ending {Topic}", "Are We There Yet?"]
    text: >-
      The {town} {topic} set off on {day} and should have taken an hour. But somebody bent the
      arrows into a circle, and the front has caught up with the back. Everyone is now following
      everyone else. They have passed the {witness.place} {dozens} times. {Detail} {Neighbor} is
      either first or last and would love to know which. Find the arrow bender, detectives, and
      straighten this out. Here they come again!
    rules:
      topic | detail:
        - parade | The band knows only one song.
        - fun run | It stopped being fun on lap nine.
        - bike ride | Even the bicycles are two-tired.
        - nature walk | They keep discovering the same beetle.
        - dog walk | The dogs think this is the best week ever.

  seeds:
    titles: ["How Does Your Garden Grow?", "The Giant {Topic}", "A Growing Problem"]
    text: >-
      {Neighbor} planted one small {topic} seed and went to bed. But somebody had filled the
      watering can with Super-Gro-Mega-Max. This morning {they} opened the front door and stepped
      back in quickly, because the house is now {dozens} feet up, on top of {plant}. {Twist} Who
      meddled with the can? Get to the root of it, detectives, before we all have to eat {meal}
      until we are ninety.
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
    picture: buildings/{witness.id}
    titles: ["Nothing to See Here", "The Invisible {Topic}", "Now You Don’t"]
    text: >-
      {witness} asked for {blue/yellow/green/orange} paint to freshen up the {witness.place}, but
      somebody swapped it for invisible paint. It went on beautifully, we think. Now nobody can find
      the {topic}, except by accident. {Mishap} Worse, Waffles the dog has rolled in the can, so if
      you get licked by nobody, just say, “Good boy.” Detectives, track down the paint swapper. The
      evidence is right in front of you. Careful! It’s still wet.
    rules:
      topic | mishap:
        - bench | {Neighbor} is sitting on thin air, and people keep tossing {them} coins.
        - front door | {Neighbor} has found it {few} times with {their} nose.
        - ladder | {Neighbor} is up near the roof, standing on nothing at all.
        - fence | {Neighbor} is leaning on it and has been mistaken for a mime.

  rhyme:
    titles: ["A Crime in Rhyme", "From Bad to Verse", "The {Topic} in the Tub"]
    text: >-
      {Neighbor} went up for a scrub, and found {guest} in the tub. {Couplet} {They} asked it
      nicely, “Will you go?” It {thought a bit/blew a bubble/shut its eyes} and answered, “No.” Now,
      someone let it in last night, and ran the bath, and dimmed the light. But who? That’s what we
      need to know. So {grab your notebooks/tie your laces/hold your noses}, sleuths, and go!
    rules:
      topic | guest | couplet:
        - crocodile | a crocodile | It used the soap. It used the brush. It tried the toilet, just to flush.
        - penguin | a penguin | It filled the thing with cubes of ice and said, “Ah, yes. That’s rather nice.”
        - polar bear | a polar bear | It used up all the best shampoo, and then the next-best bottle, too.
        - buffalo | a buffalo | It hummed a tune. It soaked its hooves. It practiced fancy swimming moves.
        - rhino | a rhino | It hung a washcloth on its horn and settled down to soak till morn.

  tongue-twister:
    titles: ["Say That Three Times Fast", "A Twisted Tongue", "{Short}"]
    text: >-
      Officer Buckle needs help. The crime is simple enough, but nobody can say it. Here goes.
      Somebody {twister}. Officer Buckle tried to read that over the radio, and the radio had to be
      dried off. {Neighbor} tried, and {needed a dentist to untie/has sprained/is now putting ice
      on} {their} tongue. The judge says the case cannot begin until a detective says it
      {twice/three times/four times}, fast. Ready? Somebody {twister}. Close enough! Go!
    rules:
      topic | short | twister:
        - sheep sheet | Six Sheep’s Sheets | swiped six sleepy sheep’s silk sheets
        - purple pickle | Purple Pickled Peppers | pinched Papa’s purple pickled pepper pot
        - bug bath | Big Blue Bug Bath | broke the big blue bug’s black bath brush
        - fried fish | Fresh Fried Fish | flung Fred’s fresh fried fish flakes
        - wristwatch | Which Wristwatch? | switched the witch’s Swiss wristwatches

  birthday:
    picture: buildings/{witness.id}
    titles: ["Surprise! Again!", "Many Happy Returns", "Another {Topic}?"]
    text: >-
      SURPRISE! Somebody has written “{witness}’s birthday” on every square of the town calendar.
      There has been a party at the {witness.place} for {dozens} days in a row. The guest of honor
      now owns {dozens} {gifts} and is, by our count, older than {the pyramids/Mortimer the
      tortoise/most castles}. {Neighbor} has jumped out of so many cakes that {they} gets {their}
      mail there. Find the scribbler, detectives. But first, quick, hide! SURPRISE!
    rules:
      topic | gifts:
        - pogo stick | pogo sticks
        - snow globe | snow globes
        - ukulele | ukuleles
        - cuckoo clock | cuckoo clocks

  thank-you:
    picture: buildings/hq
    titles: ["An Inside Job", "{Topic} for the Detectives", "The Nicest Crime"]
    text: >-
      Detectives, this is embarrassing. Somebody has sneaked into your very own treehouse, right
      past the sign that says “{No Sneaking/Keep Out, Please/Beware of Detectives}.” The intruder
      {chore}, watered the plant, and left {gift}, with a note that says, “Thanks for everything.”
      {Neighbor} says this sort of kindness could spread if it isn’t caught early. Track that person
      down and say “You’re welcome” in your sternest voice. {Last}
    rules:
      chore: [fixed the wobbly ladder, oiled the squeaky trapdoor, sharpened all the pencils]
      topic | gift | last:
        - brownie | a plate of warm brownies | And stop eating the evidence.
        - beanbag | a beanbag chair for each of you | Yes, you do have to get up.
        - tire swing | a brand-new tire swing | All right, one more turn first.
        - cherry pie | a whole cherry pie | Wipe your chins first.

  bees:
    titles: ["The Spelling Bee", "Bees in the {Topic}", "What’s the Buzz?"]
    text: >-
      Somebody sent the invitations for the {town} Spelling Bee to actual bees. {Dozens} thousand
      came, and they have been studying. They sat politely in the {topic} while {neighbor} read out
      the first word, which was “{word}.” Every one of them spelled it {spelling}. They are now all
      tied for first place, and nobody feels like arguing. Who mailed those invitations? Get buzzy,
      detectives, and bee careful.
    rules:
      topic: [gym, town hall, lunchroom, theater]
      word | spelling:
        - bus | B, U, Z, Z, Z
        - cheese | C, H, E, E, Z, Z, Z
        - please | P, L, E, E, Z, Z, Z
        - nose | N, O, Z, Z, Z

  museum-label:
    titles: ["But Is It Art?", "The Priceless {Topic}", "Please Do Not Touch"]
    text: >-
      {Neighbor} put {their} {topic} down at the museum for one minute. When {they} turned around,
      somebody had put a velvet rope around it and a label that said “{Sadness/Springtime/The
      Meaning of Life/Tuesday Number Nine}.” Now experts are coming from Paris to weep in front of
      it. It is worth {few} million dollars, and the guard won’t let {them} touch it. {Need} Who
      wrote that label? Look closely, detectives, and draw your own conclusions.
    rules:
      topic | need:
        - cheese sandwich | {They} is getting awfully hungry.
        - shopping list | {They} only wants to know if {they} needs eggs.
        - house key | {They} has been sleeping in the gift shop.
        - used tissue | {They} is too embarrassed to explain.

  snore:
    titles: ["The Big Snore", "The Sleeping {Topic}", "Do Not Disturb"]
    text: >-
      All night long, {town} shook. HONNNK, shooo. Windows rattled on {street}. HONNNK, shooo.
      {witness} thought it was {guess}. Brave searchers followed the noise with nets and a very long
      stick, and what did they find? One {topic}, fast asleep in {bed}. Somebody had set a megaphone
      in front of its nose! Find out who, detectives, but do it on tiptoe. It looks so sweet, and we
      have only just got it back to sleep.
    rules:
      guess: [an earthquake, a dinosaur with a cold, a whale learning the tuba]
      topic: [baby hedgehog, dormouse, duckling, kitten, ladybug]
      bed: [a mitten, a teacup, an old slipper]

  trampoline:
    titles: ["Ups and Downs", "The Bouncing {Topic}", "Spring Has Sprung"]
    text: >-
      Somebody has hidden a trampoline under the leaves on {street}. {Neighbor} found it while
      carrying {load} and is giving us the details one bounce at a time. “Please send...” We are
      waiting. “...some detectives...” Here {they} comes again. “...and also...” That was a high
      one. “...{request}.” {Fate} Find out who hid it, detectives, and then we can all come back
      down to earth. Spring into action!
    rules:
      topic | load | fate:
        - wedding cake | a wedding cake | The cake is bouncing too, one layer at a time.
        - soup | a pot of soup | The soup is keeping up, about a second behind.
        - bowling ball | a bowling ball | The bowling ball has not come down yet, which worries us.
        - watermelon | a watermelon | It is now fruit salad, with a chance of seeds.
      request: [a ladder, a sandwich, my other shoe, something to read]
