# The rulebook, for children of 8 and up.

## Page 1: the cover
# One line on a ribbon. {players} is the most players, and {count} the minutes.
tagline:
  one: Ages 8 and up · 2 to {players} players · about {count} minute a case
  other: Ages 8 and up · 2 to {players} players · about {count} minutes a case
goal-title: Your mission
goal-story: >-
  Somebody in {town} has been up to something, and now they are hiding. Race around town, question
  the witnesses, and cross off suspects until only one is left. But take care: a witness may be lying!
goal-win: <b>Be the first to name the culprit and the hiding place, and you win.</b>

## Page 2: small labels under pictures of the pieces. Each follows its number, as in "12 case files".
box-title: In the box
parts:
  witness-card: {one: witness card, other: witness cards}
  wise-card: {one: "{wise:bare} card", other: "{wise:bare} cards"}
  spy-card: {one: "{spy:bare} card", other: "{spy:bare} cards"}
  sleuth-card: {one: Sleuth card, other: Sleuth cards}
  case-file: {one: case file, other: case files}
  solve-card: {one: Solve card, other: Solve cards}
  suspect-board: {one: suspect board, other: suspect boards}
  notepad: {one: notepad slip, other: notepad slips}

## Page 2: the rest of the box, in two lines. {things} is a list made of the phrases under also-things.
also: "Also: {things}."
also-things:
  board: the town board
  pawns: {one: "{count} detective pawn", other: "{count} detective pawns"}
  # {names} are the hiding places
  tokens: {one: "{count} hiding token ({names})", other: "{count} hiding tokens ({names})"}
  red: the spyglass
  mirror: the mirror
  keyhole: the keyhole card
  die: a die
bring: Bring a pencil each.
bring-light: Bring a pencil each, and a flashlight or lamp.

## Page 2: the people
people-title: Who’s who in {town}
# The traits' icons follow
suspects-are:
  one: >-
    <b>There is just {count} suspect.</b> Study your suspect board.
    These are the only things that witnesses ever notice:
  other: >-
    <b>The culprit is one of {count} suspects.</b> Study them on your suspect board.
    These are the only things that witnesses ever notice:

## Page 3: setting up, in six steps
setup-title: Setting up
setup-pawn: Choose a pawn and stand it on <b>{hq}</b>.
setup-tokens: Stand one <b>hiding token</b> on each space with a thick black outline, in any order.
setup-case: Choose a <b>case file</b> and read its story aloud.
setup-first-case: Start with Case {number}. More stars mean a harder case.
setup-cards:
  one: Find the <b>{count} card</b> whose number is on the file.
  other: Find the <b>{count} cards</b> whose numbers are on the file.
# Where the clue cards go. A kit prints one of these six.
lay-number-up:
  on-lots: Lay each on its owner’s location, number side up.
  mixed: Lay each on its owner’s location, or on the table where its arrow points, number side up.
  beside: Lay each on the table beside its owner’s location, where the arrow points, number side up.
lay-face-down:
  on-lots: Lay each on its owner’s location, face down.
  mixed: Lay each on its owner’s location, or on the table where its arrow points, face down.
  beside: Lay each on the table beside its owner’s location, where the arrow points, face down.
no-peeking: No peeking!
# {things} is a list made of the phrases under reach-things
setup-pile: Shuffle the <b>Sleuth cards</b> into a face-down pile. Put {things} where everyone can reach them.
setup-players: >-
  Take a <b>suspect board</b> (share if you need to), a notepad slip and a pencil. Everyone rolls.
  The highest roll starts (if tied, those players roll again), and play goes clockwise. Remember who goes last:
  some Sleuth cards help that player.
board-is-sheets:
  one: A suspect board is {count} sheet.
  other: A suspect board is {count} sheets, side by side.

## Page 3: each is an object of "Put … where everyone can reach them"
reach-things:
  die: the die
  red: the spyglass
  mirror: the mirror
  keyhole: the keyhole card
  light: a flashlight
  solve-card: the Solve card

## Page 5: three narrow panels about the clue cards
clues-title: Three kinds of clue
clues-number-up: >-
  While the others look away, <b>turn the card over</b> and read it as shown below. Write its clue on your
  notepad, then put the card back, number side up.
clues-face-down: >-
  While the others look away, <b>turn the card over</b> and read it as shown below. Write its clue on your
  notepad, then put the card back, face down.
reading:
  red: Lay the spyglass flat on the card’s scrambled letters.
  mirror: Lay the card flat on the table with its arrow touching the mirror, and read the reflection.
  light: Hold the card close to a lamp or flashlight, with its number facing away from you.
  flap: Open the card like a book, just enough to peek.
  keyhole: Lay the keyhole card on it, cut corner at the triangle. The one sign in a notch is the clue.
witnesses-title: Witnesses
witnesses-simple: Each names one thing that the culprit had or did not have.
witnesses-wordy: Each says something about the culprit.
witnesses-blank: "Some saw no one: that is no clue, even from a liar."
# Under Mrs. Wise's name. One of the flip phrases follows.
wise-she: She never lies. She says that all the witnesses are truthful, or names one who lies.
# The same, of a man or a woman
wise-anyone: Never lies. Says that all the witnesses are truthful, or names one who lies.
flip-hat: "Then that clue flips: “no hat” means a hat."
# For a game's own first trait, in its own language: {thing} is "crown" and {opposite} is "a crown"
flip-thing: "Then that clue flips: “no {thing}” means {opposite}."
flip-any: "Then that clue flips: “no” means yes."
flip-long: A longer lie is false as a whole.
# Under the Spy's name
spy-she: She never lies either. Her card shows which token the culprit is hiding in, wherever that token has moved.
# The same, of a man or a woman
spy-anyone: Never lies either. The card shows which token the culprit is hiding in, wherever that token has moved.

## Page 4: a turn
turn-title: On your turn
turn-paragraphs:
  roll: >-
    <b>Roll the die and move that many spaces</b> along the sidewalks, whichever way you like, but never back over a
    space in the same move. You may stay put only if no route fits your roll.
  spaces: Pawns can pass each other and share a space. Each location is one space. So is {hq}.
  spaces-and-bridges: >-
    Pawns can pass each other and share a space. Each location is one space. So is {hq}, and so is each bridge.
  gates: "<b>Gates are not spaces:</b> their arrows show where you can step in or out."
move-example: Rolled a 4? Stop at the location after 2 steps, or walk through it and use all 4.
block-example: Rolled a 5? Go this way, and the token stops you after 3 steps. Or take another route (white arrows).
spaces-title: Where did you stop?
location: >-
  <b>A location.</b> You need no exact roll. Stop and read its card (see page 5), which ends your move, or walk on
  through any other gate with the rest of your roll.
fingerprint: >-
  <b>A fingerprint.</b> If your move ends here, draw a Sleuth card, read it aloud and do what it says, if you can.
  Then discard it face up. Draw only one card a turn. When the pile runs out, shuffle the discards.
bicycle: >-
  <b>A bicycle.</b> If your move ends here, you may jump straight to any space or location, even over tokens.
  That counts as arriving, so you can question, accuse or draw a card. Jump only once a turn.
token: >-
  <b>A hiding token.</b> It blocks the sidewalk: your move ends on its space, with no exact roll needed.
  You may accuse <b>only as you arrive</b> (see page 6), and you never have to. To try later, walk away and return.
  Next turn, leave the way you came; any other token on that route stops you as usual.
  If you jumped here, or the token has been moved, leave either way, even through a gate.
red-ring: >-
  <b>A red ring.</b> With no token on it, this is an ordinary space. The spaces with black outlines are rings too.
# The same, in a black-and-white kit
ring: >-
  <b>A ring.</b> With no token on it, this is an ordinary space. The spaces with black outlines are rings too.

## Page 6: Sleuth cards
tokens-title: Sleuth cards
moving-token: >-
  <b>Moving a token.</b> Put it on a ring with no token or pawn on it. It may never cut off a location or a player:
  each must still have a way to {hq} without a bicycle.
moving-again: >-
  <b>Moving again.</b> The space that you reach works as usual, but you get only one Sleuth card and one bicycle jump
  a turn.
rolling-again: A new roll is a new move, so you may turn back.
sharing: >-
  <b>Telling everyone.</b> You choose one of your clues. Say aloud whose card it was and exactly what it said.
  No clues yet? Then nothing happens.
whispering: >-
  <b>Whispering.</b> Some cards help the player who goes last, on the first player’s right.
  Say whose clues you have. That player picks one, and you whisper it to them alone.
  If you go last yourself, have nothing new for them, or they are out, nothing happens.

## Page 5: a worked example, in tight boxes. A witness or a suspect may be a man or a woman.
example-title: How to crack a case
# {clue} is a whole sentence, with its full stop
step-says: "{name} says, <b>“{clue}”</b>"
step-true: Cross off everyone who does not fit.
# {clue} is a whole sentence, with its full stop
step-lie: "But {wise:mid} says that this witness is lying! So really: <b>“{clue}”</b>"
verdict-race: Only {name} is left. Now race to the hiding place!
# When the suspect is a real child
verdict-pretend: Only {name} is left. Don’t worry, this one is just pretend!
example-tip: >-
  <b>Your notepad.</b> Mark what each witness said, and circle {spy:mid}’s token. Cross off suspects lightly until you
  have seen {wise:mid}: a lie can make the wrong one look guilty. Out of slips? Print notepad.pdf again.

## Page 5: pencilled on the example's notepad. The letters for yes and no must be those of words.notes-hint.
marks:
  "yes": "Y"
  "no": "N"
  # Yes, in the column "Liar?"
  liar: "Y"
# The witness who lies
liar-noted: "{name}!"

## Page 6: the accusation
accuse-title: Making your accusation
accuse-arrive: Arrive at the <b>hiding token</b> where you think the culprit is. {spy}’s card tells you which.
accuse-say: "Say the suspect’s name and number, and the token that you are standing on, like this:"
# {place} is a hiding place. Give each a form, such as "in: im Bücherwagen", and ask for it here with
# a fallback for a name without one: {place:in|Versteck: *}
accusation: <i>“{name}, number {number}, in the {place:bare}!”</i>
# For an English name that takes no article, such as "Grandpa's Shed". It may be the same as the last.
accusation-owned: <i>“{name}, number {number}, in {place}!”</i>
# For a name that says where, such as "behind the sofa"
accusation-where: <i>“{name}, number {number}, {place}!”</i>
accuse-check: >-
  In secret, turn the case file over. Lay the <b>Solve card</b> edge to edge on the solution space, cut
  corner at the triangle. One of its holes shows a number, and one a token’s sign. The rest show neither.
accuse-right: <b>Both right?</b> Show everyone. You win!
accuse-ending: If you printed endings.pdf, read the confession aloud.
accuse-wrong: >-
  <b>Either one wrong?</b> You had one accusation, so you are out. Take your pawn off the board and keep the answer
  secret. The last player left still has to accuse. If everyone is wrong, the culprit escapes.

## Page 6: questions, and good manners
questions-title: Good questions
asked:
  - question: Do I need every clue?
    answer: >-
      No, you may guess. But without {spy:mid} you cannot know the token, and without {wise:mid} you cannot spot a lie.
  - question: Nobody fits, or several do?
    answer: You have missed a clue or a lie. With all the cards read correctly, exactly one suspect fits.
code-title: The detective’s code
code: >-
  Keep your clues to yourself. Never decode a card before the game. Never write an answer on a case file or card:
  once you have forgotten a case, you can solve it again.

## Page 6: small print that lists where these rules differ from the published game's
ours-title: What is ours
small-print: This kit is unofficial. The game’s name belongs to its owner.
ours-contents: The map, the player count, the cases, what the clue and Sleuth cards say, and most suspects.
# Here and in the next two, {how} is one of the phrases under read-with
ours-spy: "{spy} is read {how}, not heat-sensitive ink."
ours-witnesses: Reading witnesses {how}.
ours-wise: Reading {wise:mid} {how}.
read-with:
  light: with a light
  flap: with a flap
  red: with red film
  mirror: with the mirror
  keyhole: with the keyhole card
ours-rulings:
  - Ties for the start, staying put, ending a move to question, and one bicycle jump a turn, which counts as arriving.
  - Accusing only on arrival, how to leave a token, which rings it may move to, and {spy:mid}’s clue following it.
  - Who hears a shared clue, the solution on the file’s back, and how the game ends when guesses go wrong.
