# Mr. Ree!: The Fireside Detective. Pictures go by id; see the comment above each part.
format: 1
system: mr-ree
title: Mr. Ree!

story: |
  Aunt Cora is very rich, has never married, and has filled her house for the weekend. Everything
  she owns will go to her orphaned niece, Rhoda, who is to marry the handsome Mr. Perrin. Cora has
  decided it. Rhoda has decided otherwise, and has invited George, a painter without a penny, who
  cannot look at Perrin without snapping a brush.

  Perrin talks a great deal about his fortune. It consists of debts. He must have Rhoda’s
  inheritance, and he wishes that Beatrice, the devoted maid, would stop gazing at him over the
  soup. Beatrice expects something in Cora’s will. So does Higgins, the butler, who learned to
  polish silver in prison.

  The police have heard about Higgins. That is why a man in a trench coat is walking round and round
  the garden. His name is Mr. Ree, and he misses very little.

  Jealousy, revenge or money: everyone here has a reason. Do have some tea.

players: {fewest: 4, most: 7, detective-from: 5}
detective: ree

# art/portraits/ and art/figures/. A voice and confessions are for the inquiries.
characters:
  cora:
    name: Aunt Cora
    role: The hostess
    colour: plum
    relationships: Rich and unwed. Wants Perrin for Rhoda, and George gone.
    motive: Nobody crosses her twice.
    voice:
      - "Sit up straight and write this down. {clue} That will be all."
      - "In my own house! {clue} And kindly wipe your boots."
      - "I do not repeat myself, young man. {clue}"
      - "{clue} If you doubt it, I shall write to your superiors."
      - "I have never been so questioned in my life. {clue}"
    confessions:
      - “I was contradicted at my own table. I should do it again, and I shall want a cell with a view.”
      - “{victim} called me a dear old thing. I am neither.”
      - “It was that or alter my will again, and solicitors are so expensive.”
      - “{victim} had found out where the money came from. It came from a whelk stall.”
  rhoda:
    name: Niece Rhoda
    role: The heiress
    colour: rose
    relationships: Cora’s orphaned heir. Loves George, and invited him against orders.
    motive: A fortune, and no Mr. Perrin.
    voice:
      - "Oh, darling, how too thrilling! {clue} Does that help?"
      - "Must we? I was going to play tennis. {clue}"
      - "{clue} There, now I feel perfectly wicked for telling."
      - "Lend me your handkerchief, would you? {clue}"
      - "Cross my heart, Mr. Policeman. {clue} May I try on your hat?"
    confessions:
      - “{victim} found my suitcase and the rope ladder, and was going to tell. Too tiresome.”
      - “One gets so bored in the country. And {victim} had read my diary. Aloud.”
      - “{victim} told me to be a good girl once too often. I had been counting.”
      - “I only wanted my allowance a little early. Shall I be in all the papers?”
  george:
    name: Artist George
    role: The penniless painter
    colour: rust
    relationships: Adores Rhoda. Unwelcome to Cora, and green with envy of Perrin.
    motive: Jealousy, in every shade.
    voice:
      - "An artist notices things. {clue} I could sketch it for a shilling."
      - "Ah, the horror! The composition! {clue}"
      - "{clue} Now do move, you are standing in my light."
      - "Nobody ever believes a genius. {clue}"
      - "I shall paint this night in black and mauve. {clue}"
    confessions:
      - “{victim} hung my masterpiece upside down, and said that it looked better.”
      - “A painter is worth nothing until he is notorious. Do spell my name properly.”
      - “{victim} asked what it was meant to be. It was a self-portrait.”
      - “Three years of work, and {victim} used it as a tray.”
  perrin:
    name: Mr. Perrin
    role: The suitor
    colour: emerald
    relationships: Cora’s choice for Rhoda. Acts rich, owes everyone, snubs Beatrice.
    motive: He needs that inheritance.
    voice:
      - "My dear fellow, word of a gentleman. {clue}"
      - "{clue} I say, you couldn’t lend me a fiver?"
      - "Frightful business, what? {clue} Cigar?"
      - "Strictly between ourselves, old boy. {clue}"
      - "I would bet my yacht on it, if it were here. {clue}"
    confessions:
      - “{victim} had been talking to my tailor. There is no yacht, old boy. There never was.”
      - “I owed {victim} eleven pounds. It seemed the simplest way to settle.”
      - “{victim} saw the fifth ace. Dashed unsporting to count them.”
      - “{victim} knew that the moustache comes off. One has one’s pride.”
  higgins:
    name: Butler Higgins
    role: The man with a past
    colour: navy
    relationships: Has served Cora, and before that a sentence. Counts on her will.
    motive: A legacy, and no questions.
    voice:
      - "If I may be so bold, sir. {clue} Will that be all?"
      - "I have some experience of these interviews, sir. {clue}"
      - "{clue} I regret the inconvenience, sir."
      - "One does not like to gossip, sir. However. {clue}"
      - "Very good, sir. {clue} Shall I take your coat?"
    confessions:
      - “{victim} had counted the spoons, sir. I shall fetch my own handcuffs.”
      - “Yes, sir, the butler. I apologize for the lack of originality.”
      - “{victim} rang the bell forty-one times on Sunday, sir. I answered forty.”
      - “{victim} remembered me from the old address, sir. I trust my room there is aired.”
  beatrice:
    name: Maid Beatrice
    role: The ear at every keyhole
    colour: sky
    relationships: Loyal to Cora, and in her will. Loves Perrin, who resents it.
    motive: Love, left on the shelf.
    voice:
      - "Ooh, I never listen at doors, sir, only I was dusting. {clue}"
      - "Lawks, my poor nerves! {clue} Can I sit down?"
      - "{clue} And who’s to clean it all up, I’d like to know?"
      - "It’s not my place to say, sir, but I will. {clue}"
      - "Begging your pardon, I’m sure. {clue} So there."
    confessions:
      - “Muddy boots, sir, right across my clean floor. Twice.”
      - “{victim} found my love letters, sir, and corrected the spelling.”
      - “Nine years, sir, and {victim} still called me Doris.”
      - “{victim} ran a finger along my mantelpiece, sir, and then looked at it.”
  ree:
    name: Mr. Ree
    role: The detective
    colour: gold
    relationships: Sent by the police to watch Higgins. Has decided to watch everyone.
    motive: The truth, and his fireside.

# art/weapons/
weapons:
  revolver: {name: Revolver, starts: living-room}
  hatchet: {name: Hatchet, starts: wood-shed}
  knife: {name: Knife, starts: kitchen}
  poison: {name: Bottle of Poison, starts: bathroom}

# In mm: a piece's side and height, a weapon's length and width.
sizes:
  piece: [20, 45]
  weapon: [32, 14]

# How many of each card. Three name each place. Take somebody and Go where you please are the
# cards that give a suspect a choice; `pnp playtest` shows what a change does.
deck:
  go-to:
    bedroom: 2
    bathroom: 2
    studio: 2
    conservatory: 2
    library: 2
    billiard-room: 2
    living-room: 2
    music-room: 2
    dining-room: 2
    kitchen: 2
    garage: 2
    rose-garden: 2
    lily-pond: 2
    wood-shed: 2
  take-somebody:
    bedroom: 1
    bathroom: 1
    studio: 1
    conservatory: 1
    library: 1
    billiard-room: 1
    living-room: 1
    music-room: 1
    dining-room: 1
    kitchen: 1
    garage: 1
    rose-garden: 1
    lily-pond: 1
    wood-shed: 1
  go-where-you-please: 7
  murder: {revolver: 1, hatchet: 1, knife: 1, poison: 1}
  refreshments:
    - name: A Pot of Tea
      text: One lump or two? Do drink it while you can.
      picture: refreshments/tea
      count: 2
    - name: Cucumber Sandwiches
      text: The crusts were disposed of. Nobody heard a thing.
      picture: refreshments/sandwiches
      count: 2
    - name: A Cocktail
      text: Badly shaken, like the rest of us.
      picture: refreshments/cocktail
      count: 2
    - name: Trifle
      text: Who knows what is buried at the bottom?
      picture: refreshments/trifle
      count: 2
    - name: Lemonade
      text: Cold and rather bitter. It runs in the family.
      picture: refreshments/lemonade
    - name: Bedtime Cocoa
      text: You’ll sleep ever so soundly.
      picture: refreshments/cocoa
      count: 2
    - name: Seed Cake
      text: Cook is almost certain they are caraway.
      picture: refreshments/seed-cake
    - name: Hot Crumpets
      text: As full of holes as your alibi.
      picture: refreshments/crumpets
      count: 2
    - name: Oysters
      text: They refused to talk, but Cook has her methods.
      picture: refreshments/oysters
      count: 2
    - name: Raspberry Jelly
      text: It hasn’t stopped trembling. What did it see?
      picture: refreshments/jelly
      count: 2
    - name: A Small Sherry
      text: To your health, while it lasts.
      picture: refreshments/sherry
      count: 2
    - name: Assorted Ices
      text: Like certain other things, best served cold.
      picture: refreshments/ices
    - name: The Cheese Board
      text: Old, rich and not expected to last the weekend.
      picture: refreshments/cheese
    - name: Black Coffee
      text: Tonight you may prefer to stay awake.
      picture: refreshments/coffee
    - name: Strawberries
      text: From the bed the gardener dug so late last night.
      picture: refreshments/strawberries
      count: 2
    - name: Bonbons
      text: From an admirer. There was no card.
      picture: refreshments/bonbons
      count: 2

# In mm from the top left; a box is [x, y, width, height].
board:
  size: [540, 500]
  gate: [404, 453]
  hall: [180, 198, 180, 104]
  # art/plans/ on the board, art/scenes/ on the cards
  places:
    bedroom: {name: Bedroom, colour: rose, box: [78, 94, 102, 104]}
    bathroom: {name: Bathroom, colour: sky, box: [180, 104, 80, 94]}
    studio: {name: Studio, colour: gold, box: [260, 74, 100, 124]}
    conservatory: {name: Conservatory, colour: grass, box: [360, 94, 114, 104]}
    library: {name: Library, colour: emerald, box: [72, 198, 108, 104]}
    billiard-room: {name: Billiard Room, colour: emerald, box: [360, 198, 106, 104]}
    living-room: {name: Living Room, colour: wine, box: [84, 302, 96, 102]}
    music-room: {name: Music Room, colour: navy, box: [180, 302, 78, 114]}
    dining-room: {name: Dining Room, colour: plum, box: [282, 302, 78, 114]}
    kitchen: {name: Kitchen, colour: rust, box: [360, 302, 96, 102]}
    garage: {name: Garage, colour: navy, box: [3, 409, 88, 88], outdoors: true}
    rose-garden: {name: Rose Garden, colour: rose, box: [3, 3, 88, 88], outdoors: true}
    lily-pond: {name: Lily Pond, colour: sky, box: [449, 3, 88, 88], outdoors: true, where: "by the {name}"}
    wood-shed: {name: Wood Shed, colour: wood, box: [449, 409, 88, 88], outdoors: true}
  # Clockwise from the Gate. Each line ends at its corner.
  patrol:
    - {corner: garage, searches: [dining-room, music-room], colour: wine}
    - {corner: rose-garden, searches: [living-room, library], colour: navy}
    - {corner: lily-pond, searches: [bathroom, studio], colour: rust}
    - {corner: wood-shed, searches: [conservatory, kitchen], colour: plum}
  # Pictures from art/grounds/ lie under the house and the lantern's beams; others lie over them.
  scenery:
    # Behind the house
    - {picture: grounds/terrace, at: [186, 84]}
    - {picture: grounds/tree, at: [109, 18]}
    - {picture: grounds/tree, at: [137, 17], colour: rose, scale: 0.9}
    - {picture: grounds/cypress, at: [159, 14]}
    - {picture: grounds/cypress, at: [169, 18]}
    - {picture: grounds/border, at: [205, 26]}
    - {picture: grounds/shrubbery, at: [196, 9]}
    - {picture: grounds/gazebo, at: [243, 18]}
    - {picture: grounds/fountain, at: [274, 19]}
    - {picture: grounds/peacock, at: [303, 25]}
    - {picture: grounds/shrubbery, at: [308, 9], colour: gold}
    - {picture: grounds/border, at: [337, 26], colour: gold}
    - {picture: grounds/shrubbery, at: [344, 9]}
    - {picture: grounds/cypress, at: [372, 18]}
    - {picture: grounds/cypress, at: [383, 14]}
    - {picture: grounds/tree, at: [403, 17], colour: rust, scale: 0.9}
    - {picture: grounds/tree, at: [431, 18]}
    - {picture: grounds/cypress, at: [102, 74]}
    - {picture: grounds/border, at: [395, 82]}
    - {picture: grounds/shrubbery, at: [432, 80], colour: gold, scale: 0.8}
    - {picture: grounds/lamp-post, at: [368, 76]}
    # West: the maze and the croquet lawn
    - {picture: grounds/tree, at: [16, 112], colour: emerald}
    - {picture: grounds/maze, at: [17, 178]}
    - {picture: grounds/statue, at: [17, 238]}
    - {picture: grounds/topiary, at: [7, 256]}
    - {picture: grounds/topiary, at: [28, 256]}
    - {picture: grounds/croquet, at: [18, 292], turn: 90}
    - {picture: grounds/bench, at: [18, 324]}
    - {picture: grounds/tree, at: [16, 350], colour: rose}
    - {picture: grounds/cypress, at: [28, 372]}
    - {picture: grounds/tree, at: [15, 388], colour: emerald}
    - {picture: grounds/cypress, at: [70, 106]}
    - {picture: grounds/shrubbery, at: [72, 196], scale: 0.7}
    - {picture: grounds/lamp-post, at: [66, 214]}
    - {picture: grounds/cypress, at: [71, 304]}
    - {picture: grounds/shrubbery, at: [71, 396], scale: 0.65, colour: gold}
    # East: the orchard and the kitchen garden
    - {picture: grounds/tree, at: [524, 112]}
    - {picture: grounds/tree, at: [521, 141], colour: rose}
    - {picture: grounds/tree, at: [526, 168], colour: emerald}
    - {picture: grounds/cypress, at: [512, 190]}
    - {picture: grounds/shrubbery, at: [523, 208]}
    - {picture: grounds/beehive, at: [513, 226]}
    - {picture: grounds/beehive, at: [524, 229]}
    - {picture: grounds/beehive, at: [534, 225]}
    - {picture: grounds/washing, at: [523, 268]}
    - {picture: grounds/vegetable-rows, at: [522, 304], turn: 90}
    - {picture: grounds/vegetable-rows, at: [522, 347], turn: 90}
    - {picture: grounds/tree, at: [523, 388], colour: rust}
    - {picture: grounds/cypress, at: [472, 106]}
    - {picture: grounds/lamp-post, at: [475, 208]}
    - {picture: grounds/topiary, at: [476, 238]}
    - {picture: grounds/topiary, at: [476, 266]}
    - {picture: grounds/cypress, at: [471, 306]}
    - {picture: grounds/shrubbery, at: [470, 396], scale: 0.65}
    # The front
    - {picture: grounds/border, at: [120, 431]}
    - {picture: grounds/border, at: [164, 431], colour: gold, scale: 0.9}
    - {picture: grounds/border, at: [372, 431], colour: gold, scale: 0.8}
    - {picture: grounds/topiary, at: [434, 431]}
    - {picture: grounds/topiary, at: [247, 433]}
    - {picture: grounds/topiary, at: [294, 433]}
    - {picture: grounds/tree, at: [109, 480], colour: emerald}
    - {picture: grounds/tree, at: [138, 484], colour: rust}
    - {picture: grounds/shrubbery, at: [170, 490]}
    - {picture: grounds/border, at: [180, 474], colour: gold}
    - {picture: grounds/shrubbery, at: [205, 490], colour: gold}
    - {picture: grounds/cypress, at: [224, 478]}
    - {picture: grounds/cypress, at: [317, 478]}
    - {picture: grounds/shrubbery, at: [346, 475]}
    - {picture: grounds/shrubbery, at: [343, 492], colour: gold}
    - {picture: grounds/cypress, at: [369, 482]}
    - {picture: grounds/cypress, at: [439, 482]}
    - {picture: grounds/doorstep, at: [270, 436]}
    - {picture: grounds/gate, at: [404, 485]}
    # Over the walls
    - {picture: house/porch, at: [270, 367]}
    - {picture: house/landing, at: [196, 187]}
    - {picture: house/door, at: [180, 186], turn: 90}
    - {picture: house/door, at: [212, 186], turn: 90}
    - {picture: house/door, at: [360, 183], turn: 90}
    - {picture: house/door, at: [340, 198]}
    - {picture: house/door, at: [180, 286], turn: 90}
    - {picture: house/door, at: [360, 286], turn: 90}
    - {picture: house/door, at: [180, 386], turn: 90}
    - {picture: house/door, at: [258, 338], turn: -90}
    - {picture: house/door, at: [282, 338], turn: 90}
    - {picture: house/door, at: [360, 389], turn: 90}

palette:
  ink: "#1f2633"
  cream: "#f8f0dc"
  gold: "#cfa448"
  wine: "#97303f"
  emerald: "#2f7a64"
  navy: "#2c4775"
  plum: "#74497f"
  rust: "#c2672f"
  sky: "#7fb4c4"
  rose: "#df9494"
  wood: "#93603c"
  grass: "#86a862"
  lawn: "#5e9673"
  # Skin tones
  fair: "#fbdfc8"
  golden: "#edc096"
  tan: "#d29b6e"
  deep: "#96613f"

fonts:
  display: [Marcellus-Regular.ttf, FiraSans-Medium.ttf]
  title: [Righteous-Regular.ttf, FiraSans-Bold.ttf]

# Every short phrase that is printed. The rulebook, turn summaries and guide are in prose/.
words:
  ## On the cards, the board and the tokens. Room is short.
  subtitle: The Fireside Detective
  # Heads a card, above the bare name of a place
  go-to: Go to
  # A spent card stays in the hand, and has no more use
  go-to-rule: Move your piece here. Keep the card, now spent.
  # Heads a card, above the bare name of a place
  take-somebody: Take somebody to
  take-somebody-rule: Move here with one other suspect. Keep the card, now spent.
  go-where-you-please: Go where you please
  go-where-you-please-name: The House Keys
  go-where-you-please-rule: Keep this for good. On any of your turns, draw as usual, then name whichever place you like.
  # The kind of card that shows something to eat or drink
  refreshment: Refreshment
  # One line
  refreshment-rule: Pass it face down, at any time.
  murder: Murder
  murder-rule: Arrive at your victim with this card and this weapon. Then or later, still armed, pass it face down.
  read-aloud: Say the place
  keep-secret: Keep secret
  motive: "Motive:"
  # The detective's pronoun. It fills {he} in the rules, and may list forms: "er | acc: ihn".
  detective-he: he
  # Fills {his} in the rules. It may be a stem, as in "{his}e Notizen", or be left unused.
  detective-his: his
  # Where the detective starts
  gate: The Gate
  # Where the pile of cards lies
  deck: The Deck
  # One side of the detective's walk round the house
  line: Line {number}
  search-key: At each corner, Mr. Ree searches every place that shows its number.
  challenge: Did you do it?
  # The back of the token that forces a true answer
  challenge-back: Challenge

  ## Parts of a logic puzzle's clues, with no capital or full stop. Each may list forms for other phrases to ask for.
  # Words to drop from the front of a name for the grid, unless the name has a form `bare`
  inquiry-articles: A An The
  # A label in the grid
  inquiry-murderer: Murderer
  # Where somebody was; it fills {place}. Give each place a form, and ask for it: "{name:in|in *}".
  inquiry-in: in the {name}
  # This and the next three fill {who} in a clause, as a character's name does
  inquiry-the-murderer: the murderer
  # As a subject: "{weapon:nom|*}"
  inquiry-the-weapon: the {weapon}
  # A subject that must also stand after "if", such as "the person with {weapon:dat|*}"
  inquiry-whoever-had: whoever had the {weapon}
  inquiry-whoever-ordered: whoever ordered the {refreshment}

  ## A whole clause of a clue. If word order changes after "if" or "that", list forms: "{who} war {place} | sub: {who} {place} war".
  # {who} is a person or a weapon. {place} has its preposition.
  inquiry-yes-place: "{who} was {place}"
  inquiry-no-place: "{who} was not {place}"
  # Ask for the name's form with its article: {weapon:acc|*}
  inquiry-yes-weapon: "{who} had the {weapon}"
  inquiry-no-weapon: "{who} did not have the {weapon}"
  inquiry-yes-refreshment: "{who} ordered the {refreshment}"
  inquiry-no-refreshment: "{who} did not order the {refreshment}"
  # Of either sex: find words that need no agreement, or ask the name for a form
  inquiry-yes-murderer: "{who} was the murderer"
  # Of either sex
  inquiry-no-murderer: "{who} was innocent"
  inquiry-my-yes-place: I was {place}
  inquiry-my-no-place: I was not {place}
  inquiry-my-yes-weapon: I had the {weapon}
  inquiry-my-no-weapon: I did not have the {weapon}
  inquiry-my-yes-refreshment: I ordered the {refreshment}
  inquiry-my-no-refreshment: I did not order the {refreshment}
  # Of either sex
  inquiry-my-yes-murderer: I was the murderer
  # Of either sex
  inquiry-my-no-murderer: I was innocent

  ## Two clauses make a clue, with no capital or full stop. Ask for their forms: "wenn {first:sub}". Keep the logic exact.
  inquiry-if: if {first}, then {second}
  inquiry-either: "{first}, or {second}, or both"
  inquiry-both: "{first}, and {second}"
  inquiry-one-of-two: either {first}, or {second}, but not both
  # Both have one subject. A clause has the forms `who` (its first word or slot) and `rest`. You need not use them.
  inquiry-shared-both: "{first}, and {second:rest}"
  # Both have one subject, as above
  inquiry-shared-one-of-two: "{first:who} either {first:rest} or {second:rest}, but not both"

  ## Lists of clauses or of clues. To pass a form on, list it: "{first} und {second} | sub: {first:sub} und {second:sub}".
  # Joins all but the last
  inquiry-list: "{first}, {second}"
  inquiry-and: "{first} and {second}"
  # In a list of {clues}
  inquiry-fact: fact {number}
  # In a list of {clues}
  inquiry-statement-of: "{who}’s statement"

  ## An inquiry's page
  # {victim} is of either sex
  inquiry-story: "{victim} has been murdered, and nobody may leave."
  inquiry-silent: I have nothing to say.

  ## A sentence of a hint or a worked answer. {cells} is a list of clauses, {clues} of facts and statements; {who} is of either sex.
  inquiry-step-mark: Mark {clues} in the grid.
  inquiry-step-known: We know that {cells}.
  # It follows from what was supposed
  inquiry-step-then: Then {cells}.
  inquiry-step-fact: By fact {number}, {cells}.
  inquiry-step-innocent: "{who} is innocent and told the truth, so {cells}."
  inquiry-step-lie: "{who}’s statement cannot be true, so {cells}."
  inquiry-step-either-way: "{who} either did it or told the truth. Either way, {cells}."
  inquiry-step-grid: The grid now shows that {cells}.
  inquiry-step-rest: The grid gives all the rest.
  inquiry-step-suppose: Suppose that {cells}.
  inquiry-step-broken: But then {cells}, which breaks {clues}.
  inquiry-step-lying-innocent: But then {cells}, and {who} would be innocent yet lying.
  inquiry-step-no-way: But then no way of filling the grid fits {clues}.
  inquiry-step-so: So {cells}.
  inquiry-hint-begin: Mark each fact, and all that follows from it. Then test each statement against your grid.
  inquiry-hint-together: When no single clue helps, take {clues} together.
  inquiry-hint-prove: You can prove that {cells}.
  inquiry-hint-innocent: "{who} is innocent."

  ## The end of a worked answer. {place} has its preposition. Ask the other names for their forms: "mit {weapon:dat|*}".
  inquiry-had: "{who} was {place} with the {weapon}."
  inquiry-had-more: "{who} was {place} with the {weapon} and the {refreshment}."
  inquiry-verdict: It was {who}, {place}, with the {weapon}.

# The inquiries: puzzles for one reader, printed as an optional file. See docs/inquiries.md.
cases:
  - number: 1
    title: The Dinner Gong
    story: >-
      The gong has sounded twice, and {victim} has never before been late for soup. There is a
      good excuse.
    victim: cora
    suspects: [beatrice, higgins, rhoda]
    places: [wood-shed, music-room, studio]
    weapons: [revolver, poison, knife]
    facts:
      - higgins in music-room
      - revolver in wood-shed
      - {not: murderer in music-room}
    statements:
      beatrice: murderer has knife
      higgins: higgins has knife
      rhoda: rhoda has poison
  - number: 2
    title: A Wet Weekend
    story: >-
      It has rained since Friday, and the guests have run out of games. One has found something
      to do, to {victim}.
    victim: rhoda
    suspects: [cora, beatrice, perrin]
    places: [wood-shed, studio, living-room]
    weapons: [knife, hatchet, revolver]
    facts:
      - {not: knife in wood-shed}
      - murderer has hatchet
      - {not: beatrice has hatchet}
    statements:
      cora: cora has knife
      beatrice: beatrice in studio
      perrin: beatrice in living-room
  - number: 3
    title: Checkmate
    story: >-
      {victim} had been thinking over a chess move for three hours before anybody thought to ask.
    victim: george
    suspects: [beatrice, rhoda, perrin]
    places: [garage, bathroom, bedroom]
    weapons: [knife, poison, revolver]
    facts:
      - poison in bathroom
      - {not: rhoda has knife}
      - knife in bedroom
    statements:
      beatrice: murderer in bathroom
      rhoda: rhoda in bedroom
      perrin: perrin in bedroom
  - number: 4
    title: The Birthday Surprise
    story: >-
      Everybody jumped out and shouted “Surprise!” {victim} had already had one.
    victim: perrin
    suspects: [george, rhoda, higgins]
    places: [garage, music-room, wood-shed]
    weapons: [knife, poison, revolver]
    facts:
      - {not: george has revolver}
      - {not: rhoda has revolver}
      - higgins in wood-shed
    statements:
      george: higgins has poison
      rhoda: rhoda in music-room
      higgins: rhoda has poison
  - number: 5
    title: Forty Winks
    story: '{victim} asked not to be disturbed. There is now no danger of that.'
    victim: beatrice
    suspects: [cora, rhoda, higgins]
    places: [bathroom, dining-room, conservatory]
    weapons: [knife, poison, revolver]
    facts:
      - cora has knife
      - {not: revolver in bathroom}
      - {any: [knife in bathroom, cora in conservatory]}
    statements:
      cora: cora in dining-room
      rhoda: rhoda in dining-room
      higgins: higgins has revolver
  - number: 6
    title: Murder in the Dark
    story: >-
      It was only a parlor game, and {victim} was only supposed to lie still until the lights
      came on.
    victim: higgins
    suspects: [beatrice, george, cora]
    places: [studio, living-room, dining-room]
    weapons: [poison, knife, hatchet]
    facts:
      - george in studio
      - {not: beatrice has knife}
      - {not: cora in dining-room}
      - {not: george has poison}
    statements:
      beatrice: beatrice has hatchet
      george: {not: george has knife}
      cora: cora has poison
  - number: 7
    title: The Last Post
    story: >-
      Every morning {victim} read out the other guests’ postcards. Breakfast will be quieter now.
    victim: george
    suspects: [perrin, rhoda, higgins]
    places: [conservatory, lily-pond, living-room]
    weapons: [hatchet, poison, knife]
    facts:
      - {any: [perrin in lily-pond, hatchet in living-room]}
      - {any: [higgins in lily-pond, murderer in living-room]}
      - {not: poison in living-room}
    statements:
      perrin: perrin has knife
      rhoda: rhoda has hatchet
      higgins: higgins in living-room
  - number: 8
    title: Four Letters, Begins with D
    story: >-
      {victim} had just one clue left in the crossword, and has been helped with it.
    victim: higgins
    suspects: [rhoda, beatrice, cora]
    places: [music-room, garage, living-room]
    weapons: [poison, knife, hatchet]
    facts:
      - {exactly: 1, of: [poison in music-room, poison in garage]}
      - beatrice in music-room
      - {any: [beatrice has poison, murderer in music-room]}
    statements:
      rhoda: rhoda has poison
      beatrice: hatchet in music-room
      cora: cora has knife
  - number: 9
    title: The Stopped Clock
    story: >-
      The clock stopped at eleven, which proves nothing. It always does. {victim} never had before.
    victim: perrin
    suspects: [higgins, george, cora]
    places: [living-room, wood-shed, library]
    weapons: [poison, revolver, knife]
    facts:
      - {exactly: 1, of: [murderer in library, murderer in living-room]}
      - {not: murderer has poison}
      - higgins in living-room
    statements:
      higgins: {not: murderer has knife}
      george: george has revolver
      cora: {not: cora in wood-shed}
  - number: 10
    title: Hold Still, Please
    story: >-
      The photographer says that {victim} is the only one of the party who did not move.
    victim: rhoda
    suspects: [higgins, beatrice, cora, george]
    places: [kitchen, library, music-room, garage]
    weapons: [revolver, knife, poison, hatchet]
    facts:
      - {all: [{not: murderer has knife}, {not: murderer in library}]}
      - beatrice in garage
      - {all: [{not: hatchet in garage}, {not: hatchet in music-room}]}
      - {not: higgins in kitchen}
    statements:
      higgins: higgins has knife
      beatrice: {not: revolver in music-room}
      cora: cora has knife
      george: george in music-room
  - number: 11
    title: Two Syllables
    story: >-
      It was the finest charade of the evening. They had been guessing for ten minutes when {victim}
      fell over.
    victim: cora
    suspects: [beatrice, george, perrin, higgins]
    places: [living-room, wood-shed, dining-room, library]
    weapons: [hatchet, knife, poison, revolver]
    facts:
      - beatrice has knife
      - {if: george in dining-room, then: revolver in living-room}
      - {not: murderer has poison}
      - {any: [george in dining-room, perrin has knife]}
    statements:
      beatrice: higgins has poison
      george: george has hatchet
      perrin: {not: knife in library}
      higgins: higgins in wood-shed
  - number: 12
    title: Is Anybody There?
    story: >-
      The séance could raise nobody all evening. Then, rather crossly, it raised {victim}.
    victim: beatrice
    suspects: [cora, george, higgins, rhoda]
    places: [billiard-room, living-room, studio, library]
    weapons: [poison, revolver, hatchet, knife]
    facts:
      - george has poison
      - {not: knife in billiard-room}
      - {exactly: 1, of: [revolver in studio, revolver in library]}
      - {if: rhoda in living-room, then: george has knife}
      - {not: knife in living-room}
    statements:
      cora: poison in library
      george: poison in billiard-room
      higgins: higgins has revolver
      rhoda: {not: rhoda in library}
  - number: 13
    title: A Friendly Game of Croquet
    story: >-
      {victim} won by nine hoops, and made a speech about it. It was not a long-lived triumph.
    victim: rhoda
    suspects: [higgins, beatrice, perrin, cora]
    places: [music-room, conservatory, kitchen, dining-room]
    weapons: [poison, hatchet, knife, revolver]
    facts:
      - {exactly: 1, of: [revolver in kitchen, revolver in conservatory]}
      - {all: [{not: higgins has revolver}, {not: higgins in conservatory}]}
      - cora has hatchet
      - {any: [knife in conservatory, hatchet in music-room]}
    statements:
      higgins: {not: higgins in music-room}
      beatrice: {not: higgins in dining-room}
      perrin: perrin in music-room
      cora: beatrice has poison
  - number: 14
    title: The Parrot Says Nothing
    story: >-
      The parrot saw what happened to {victim}, but on legal advice will only ask for a biscuit.
    victim: george
    suspects: [rhoda, perrin, higgins, beatrice]
    places: [kitchen, wood-shed, studio, billiard-room]
    weapons: [hatchet, knife, poison, revolver]
    facts:
      - {all: [{not: murderer in kitchen}, {not: murderer has revolver}]}
      - {any: [higgins in billiard-room, murderer in wood-shed]}
      - {exactly: 1, of: [beatrice has revolver, beatrice has hatchet]}
      - {all: [{not: rhoda in studio}, {not: rhoda in kitchen}]}
    statements:
      rhoda: rhoda has hatchet
      perrin: poison in studio
      higgins: hatchet in wood-shed
      beatrice: perrin in kitchen
  - number: 15
    title: Snowed In
    story: >-
      The road is blocked, the wires are down, and there is one fewer for luncheon. {victim} will
      keep.
    victim: beatrice
    suspects: [rhoda, cora, higgins, george]
    places: [wood-shed, conservatory, garage, billiard-room]
    weapons: [hatchet, revolver, knife, poison]
    facts:
      - {not: rhoda has hatchet}
      - {not: higgins in wood-shed}
      - {if: murderer has revolver, then: higgins has poison}
      - {not: cora in wood-shed}
      - george has poison
    statements:
      rhoda: rhoda in conservatory
      cora: {not: cora in garage}
      higgins: knife in billiard-room
      george: murderer in conservatory
  - number: 16
    title: The Masked Ball
    story: >-
      At midnight the masks came off. {victim}, who had come as a ghost, took first prize.
    victim: higgins
    suspects: [beatrice, cora, rhoda, perrin]
    places: [garage, lily-pond, billiard-room, bedroom]
    weapons: [revolver, knife, poison, hatchet]
    refreshments: [cheese, sherry, bonbons, strawberries]
    facts:
      - knife with sherry
      - {all: [{not: revolver in billiard-room}, {not: revolver in lily-pond}]}
      - cora has bonbons
      - {exactly: 1, of: [strawberries in billiard-room, strawberries in bedroom]}
      - rhoda has hatchet
    statements:
      beatrice: {all: [perrin in garage, beatrice has knife]}
      cora: cora in lily-pond
      rhoda: rhoda in billiard-room
      perrin: beatrice has poison
  - number: 17
    title: The Reading of the Will
    story: >-
      The solicitor had reached “and lastly” when {victim} was found to have lost interest in
      the outcome.
    victim: cora
    suspects: [beatrice, rhoda, perrin, higgins]
    places: [dining-room, rose-garden, bathroom, living-room]
    weapons: [knife, hatchet, poison, revolver]
    refreshments: [jelly, trifle, ices, sherry]
    facts:
      - jelly in living-room
      - trifle in bathroom
      - {any: [higgins has trifle, hatchet in bathroom]}
      - revolver with trifle
      - {all: [{not: poison with ices}, {not: poison with sherry}]}
    statements:
      beatrice: beatrice in rose-garden
      rhoda: rhoda has sherry
      perrin: perrin has hatchet
      higgins: beatrice has sherry
  - number: 18
    title: Thirteen at Table
    story: >-
      Somebody remarked that thirteen at dinner is unlucky. Somebody else has put it right, by
      way of {victim}.
    victim: perrin
    suspects: [cora, higgins, george, beatrice]
    places: [bathroom, garage, music-room, library]
    weapons: [poison, revolver, hatchet, knife]
    refreshments: [lemonade, oysters, cheese, cocoa]
    facts:
      - hatchet in garage
      - {if: lemonade in music-room, then: cora in bathroom}
      - {exactly: 1, of: [hatchet in bathroom, beatrice has revolver]}
      - {if: beatrice in music-room, then: murderer in library}
      - george has knife
    statements:
      cora: george has lemonade
      higgins: murderer in music-room
      george: {all: [higgins has cheese, cora has oysters]}
      beatrice: poison in library
  - number: 19
    title: The Fifth of November
    story: >-
      With all those fireworks, nobody heard a thing. {victim} has missed the best rocket.
    victim: higgins
    suspects: [beatrice, george, rhoda, perrin]
    places: [library, billiard-room, conservatory, music-room]
    weapons: [poison, revolver, knife, hatchet]
    refreshments: [tea, lemonade, cheese, trifle]
    facts:
      - {not: perrin has lemonade}
      - {exactly: 1, of: [murderer in conservatory, hatchet with lemonade]}
      - {exactly: 1, of: [poison with cheese, tea in billiard-room]}
      - {exactly: 1, of: [murderer in library, murderer in conservatory]}
      - rhoda has tea
      - poison in billiard-room
    statements:
      beatrice: beatrice in library
      george: {all: [george has poison, revolver in conservatory]}
      rhoda: rhoda in conservatory
      perrin: perrin has knife
  - number: 20
    title: A Telegram for the Deceased
    story: >-
      It is for {victim}, and says LEAVE AT ONCE STOP YOU ARE IN DANGER STOP. The boy had a puncture.
    victim: beatrice
    suspects: [cora, perrin, george, rhoda]
    places: [studio, library, garage, billiard-room]
    weapons: [poison, hatchet, knife, revolver]
    refreshments: [cocoa, strawberries, ices, sherry]
    facts:
      - {any: [cocoa in billiard-room, knife with sherry]}
      - {any: [george has knife, poison in studio]}
      - sherry in studio
      - {exactly: 1, of: [george has revolver, poison in library]}
      - {exactly: 1, of: [rhoda in billiard-room, rhoda in studio]}
      - {exactly: 1, of: [rhoda has knife, rhoda has revolver]}
    statements:
      cora: cora has hatchet
      perrin: perrin has ices
      george: george has cocoa
      rhoda: {all: [hatchet in garage, perrin has sherry]}
  - number: 21
    title: The Fog Comes Down
    story: >-
      For an hour nobody could see a yard. When the fog lifted, everyone looked innocent, and
      {victim} looked worse.
    victim: rhoda
    suspects: [george, higgins, perrin, beatrice]
    places: [kitchen, library, conservatory, bedroom]
    weapons: [poison, revolver, knife, hatchet]
    refreshments: [bonbons, oysters, seed-cake, sandwiches]
    facts:
      - {any: [revolver in library, hatchet in conservatory]}
      - {not: perrin in conservatory}
      - {not: perrin in kitchen}
      - {if: murderer has oysters, then: seed-cake in bedroom}
      - {not: sandwiches in library}
      - {if: higgins in conservatory, then: george has bonbons}
      - {any: [beatrice in bedroom, oysters in kitchen]}
    statements:
      george: {all: [oysters in conservatory, murderer has hatchet]}
      higgins: murderer in kitchen
      perrin: {all: [hatchet with oysters, poison with seed-cake]}
      beatrice: {exactly: 1, of: [murderer has revolver, higgins has oysters]}
  - number: 22
    title: The Perfect Crime
    story: >-
      Over dinner, {victim} explained how a murder might be done without a trace. Someone was
      taking notes.
    victim: cora
    suspects: [beatrice, perrin, rhoda, george]
    places: [library, rose-garden, music-room, conservatory]
    weapons: [hatchet, revolver, knife, poison]
    refreshments: [ices, coffee, sherry, cocktail]
    facts:
      - {exactly: 1, of: [hatchet with coffee, george has poison]}
      - {not: beatrice has revolver}
      - {any: [beatrice has poison, knife with sherry]}
      - {exactly: 1, of: [revolver with sherry, revolver with coffee]}
      - {all: [{not: hatchet in conservatory}, {not: hatchet with sherry}]}
    statements:
      beatrice: cocktail in music-room
      perrin: {all: [murderer in music-room, perrin has ices]}
      rhoda: cocktail in library
      george: {exactly: 1, of: [george has cocktail, perrin has knife]}
  - number: 23
    title: Scotland Yard Is Baffled
    story: >-
      Three inspectors have looked into the death of {victim}. Two have retired, and one keeps
      bees.
    victim: perrin
    suspects: [beatrice, rhoda, cora, higgins]
    places: [wood-shed, bathroom, garage, living-room]
    weapons: [knife, poison, hatchet, revolver]
    refreshments: [oysters, cocoa, crumpets, strawberries]
    facts:
      - {exactly: 1, of: [oysters in garage, beatrice has crumpets]}
      - {any: [higgins has cocoa, murderer in bathroom]}
      - {exactly: 1, of: [strawberries in living-room, strawberries in bathroom]}
      - {if: poison with oysters, then: hatchet with crumpets}
      - {exactly: 1, of: [hatchet in wood-shed, oysters in garage]}
      - {exactly: 1, of: [rhoda has cocoa, higgins in living-room]}
      - {exactly: 1, of: [higgins has knife, beatrice in garage]}
    statements:
      beatrice: rhoda in garage
      rhoda: rhoda has poison
      cora: {exactly: 1, of: [beatrice in bathroom, murderer has revolver]}
      higgins: poison in garage
  - number: 24
    title: Mr. Ree’s Night Off
    story: >-
      The slippers were warm and the pipe was lit. Then the telephone rang, and it was about {victim}.
    victim: george
    suspects: [cora, beatrice, rhoda, higgins]
    places: [rose-garden, bathroom, library, living-room]
    weapons: [knife, hatchet, poison, revolver]
    refreshments: [crumpets, lemonade, sherry, cocoa]
    facts:
      - {if: cocoa in bathroom, then: cora has lemonade}
      - {any: [rhoda in rose-garden, revolver in library]}
      - {exactly: 1, of: [cocoa in rose-garden, cocoa in bathroom]}
      - {all: [{not: poison with sherry}, {not: poison in rose-garden}]}
      - {all: [{not: crumpets in bathroom}, {not: crumpets in rose-garden}]}
      - {if: revolver with crumpets, then: cora has hatchet}
    statements:
      cora: {exactly: 1, of: [beatrice has lemonade, higgins has cocoa]}
      beatrice: beatrice in rose-garden
      rhoda: {all: [lemonade in living-room, murderer in bathroom]}
      higgins: {exactly: 1, of: [murderer has lemonade, beatrice in bathroom]}
