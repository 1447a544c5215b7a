# For a story that a designer wrote with no ending or no picture. An ending here must suit any
# story at all, and a culprit who is a real child.
endings:
  - >-
    “It was meant to be a surprise,” says the culprit, “and I suppose it was.” Everybody helps to
    put things right, which turns out to be the best part of the day. Three cheers for the
    detectives, and three more for the culprit, for owning up!
  - >-
    “I was only trying to help, and then one thing led to another, and that led to about nine
    more.” Everybody knows just how that feels. Things are soon sorted out, and the culprit is asked
    to join the detectives for the very next case.
  - >-
    “It was an accident! I was on my way to tell you, but you all looked so happy looking for
    clues.” That is true. It was a very good mystery. The detectives thank the culprit for it, and
    ask if there might be another one tomorrow.
  - >-
    The culprit takes a deep breath and tells the whole story. It is such a good story, and so
    kindly meant, that everybody asks to hear it again, with the voices. By the third time, all is
    mended and nobody can remember being worried.
  - >-
    “I had a plan to make everybody smile,” says the culprit. “This was only the first half.” The
    detectives help with the second half, and it works perfectly. Look around the table. There! It
    is working now.
  - >-
    “I am so glad you found me. I have been trying to fix it, and it really needs two people.” It
    gets a whole team. The job is done in no time, and the culprit, who knows where everything
    goes, is put in charge.
  - >-
    “It was a mix-up, and I’m sorry,” says the culprit. That is a brave thing to say, and the
    detectives write it in their notes: BRAVE. Then they underline it twice. Everything is put
    right, and there are high fives all around.
  - >-
    “I wanted to do something nice without anyone knowing it was me.” Bad luck! These detectives
    are far too good for that. Now everybody knows how thoughtful the culprit is, and the culprit
    will just have to get used to it.
  - >-
    “It went so well when I practiced,” says the culprit. The detectives agree that it was a lovely
    idea, and very nearly worked. They all try it again together, slowly, and this time it goes
    exactly right. Case closed!
  - >-
    The culprit explains. “Oh!” says everybody. The culprit explains a bit more. “Ohhh!” says
    everybody. “So you were HELPING!” Things are soon as good as new, and the only thing left to
    solve is who gets to sit next to the culprit.

neutral-pictures:
  - cases/mystery
  - plots/any-cast/footprints
  - plots/any-cast/notebook
  - plots/any-cast/flashlight
  - plots/any-cast/parcel

# What each picture shows. A plural counts too.
pictures:
  plots/birthday: [birthday, cake, candle]
  cases/cookie-jar: [cookie, biscuit]
  cases/doughnut-holes: [doughnut, donut]
  cases/pancake-rain: [pancake, umbrella]
  cases/banana-peel: [banana]
  cases/jelly-pool: [jelly, pool]
  cases/popcorn-tuba: [popcorn, tuba, trumpet]
  cases/melon-goal: [melon, watermelon, soccer, football]
  cases/pumpkin-house: [pumpkin, halloween]
  cases/july-snowman: [snow, snowman]
  cases/mended-bear: [teddy]
  cases/royal-cat: [cat, kitten]
  cases/dog-bone: [dog, puppy, bone, broccoli]
  cases/goldfish-castle: [fish, goldfish]
  cases/hamster-rocket: [hamster, rocket]
  cases/rubber-ducks: [duck, fountain]
  cases/sock-snake: [sock, snake]
  cases/giant-tooth: [tooth, teeth]
  cases/backward-clock: [clock]
  cases/last-page: [book, page]
  cases/mustache-painting: [painting, portrait]
  cases/pirate-swan: [pirate, swan]
  cases/pink-sheep: [sheep, lamb]
  cases/sweater-hens: [hen, chicken, egg]
  cases/skating-tortoise: [tortoise, turtle, skateboard]
  cases/carousel-horse: [horse, pony]
  cases/shiny-bucket: [mop, bucket]
  cases/wrapped-bus: [bus]
  plots/any-cast/parcel: [present, gift, parcel, package]
  plots/any-cast/fort: [cushion, pillow, blanket, fort]
  plots/any-cast/pinata: [piñata, pinata, candy, sweets]
  plots/any-cast/dinosaur: [dinosaur]
  plots/any-cast/trophy: [trophy, trophies, medal, prize]
  plots/any-cast/crayons: [crayon, pencil]
  plots/any-cast/sandwich: [sandwich, lunch, picnic]
  plots/any-cast/flashlight: [flashlight, torch]
  plots/any-cast/footprints: [footprint]
  plots/aliens: [alien]
  plots/dragon: [dragon]
  plots/glitter: [glitter]
  plots/magic-act: [wand, rabbit]
  plots/monster: [monster]
  plots/parrot: [parrot]
  plots/pigeon: [pigeon, envelope, invitation]
  plots/robot: [robot]
  plots/school-bell: [bell]
  plots/sneakers: [shoe, sneaker]
  plots/sprinkles: [icecream, cone, scoop, sundae]
  plots/treasure: [treasure]
  second-pack/jigsaw: [jigsaw]
  second-pack/paper-planes: [airplane, aeroplane]
  second-pack/photo-blur: [photo, camera]
  second-pack/school-penguin: [penguin]
