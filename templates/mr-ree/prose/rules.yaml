# Mr. Ree!'s rulebook. {detective}, {he} and {his} are optional in any phrase; {he:He} gives a capital.

## The cover
tagline: One of you will really do it
audience: The rules · for {fewest} to {most} players

## The first page
story-title: Read this aloud
idea-title: The game in a minute
idea:
  roles: One player is <b>{detective}</b>, the detective. The rest are <b>suspects</b>. Nobody starts out guilty.
  in-a-house: >-
    Cards send the suspects about the house, where they hide weapons inside their pieces and pass each other
    Refreshments, face down. Sooner or later, one of those cards is a <b>Murder</b>.
    Then {detective} has ten minutes to find out who passed it.
  elsewhere: >-
    Cards send the suspects from place to place, where they hide weapons inside their pieces and pass each other
    Refreshments, face down. Sooner or later, one of those cards is a <b>Murder</b>.
    Then {detective} has ten minutes to find out who passed it.
  aim: >-
    <b>If {he} does, {he} wins. If not, the murderer wins.</b> So if you are a suspect, try to be the murderer.
    Talk and fib all you like, but show nobody your cards or the inside of your piece.
contents-title: In the box

## What is in the box: captions of two short lines, about 14 letters each
parts:
  board: The board
  playing-card: {one: "{count} playing card", other: "{count} playing cards"}
  character-card: {one: "{count} character card", other: "{count} character cards"}
  turn-summary: {one: "{count} turn summary", other: "{count} turn summaries"}
  # A player's piece is a paper tube that hides weapons
  pawn: {one: "{count} hollow piece", other: "{count} hollow pieces"}
  weapon: {one: "{count} weapon", other: "{count} weapons"}
  notepad: The evidence pad
  challenge-token: {one: "{count} challenge token", other: "{count} challenge tokens"}

## Where this edition differs from the published game. Each rule that is not a published one belongs here.
ours-title: What is ours
ours-hint: Skip this to start playing. Any rule not named here is a published one.
changed-title: We changed the published rules
changed:
  - <b>We reshuffle spent cards,</b> once. The published rules forbid it.
  - <b>You say only the place.</b> They have you read the card aloud.
  - <b>Go where you please</b> waits for your own turn. They allow it at any time.
  - <b>A fair fight,</b> on the last page, is our set of variants.
added-title: We filled in what they leave open
added:
  - The map, the open search along its lines, the mix of cards, and the pad, summaries and tokens.
  - "{detective} is always dealt, and never passed cards, taken along or murdered. Suspects start off the board."
  - An earlier meeting gives no chance. The deed needs the weapon. The victim shows the card, then is silent.
# {count} is a number of players
added-last: >-
  Hidden hands, who wins, and the finer points of arriving, stealing, passing, questioning and playing with {count}.
# One line, for a page with no room for the lists
asterisk: Reshuffling, saying only the place, the map, the mix of cards and the finer rulings are this edition’s own.

## Setting up
setup-title: Setting up
setup:
  # {deck} is the label on the board, The Deck
  deck: Shuffle the playing cards and put them face down on <b>{deck}</b>.
  weapons: Lay each <b>weapon</b> on its picture.
  deal: >-
    Deal everyone a <b>character card</b> at random, face up, with {detective} always among them.
    Take your piece and a turn summary. Put spare characters away. (Only {count} of you? See the last page.)
  # {gate} is the label on the board, The Gate
  gate: >-
    {detective} stands at <b>{gate}</b>, and takes the evidence pad, a pencil and both challenge tokens.
    Suspects start off the board.
  begin: Read the story aloud. The player on {detective}’s left begins, and play goes to the left.
  again: Played before? Try <b>A fair fight</b>, on the last page.
cards-title: The five kinds of card

## Under a picture of each kind of card: four lines of about 22 letters
kinds:
  go-to: Say the place aloud, and move your piece there.
  take-somebody: The same, and bring one other suspect with you.
  go-where-you-please: Secret. Draw as usual, then name any place you like.
  refreshment: Secret and harmless. Pass it on, to hide the Murder.
  murder: Secret and deadly. Each one shows a different weapon.
cards: {one: "{count} card", other: "{count} cards"}

## A suspect's turn, in four narrow frames. Each title is one word, as on the turn summary.
turn-title: A suspect’s turn
look:
  title: Look
  words: Only now, mix and read the cards passed to you. A Murder? Moan, and lay your piece down!
draw:
  title: Draw
  words: Draw until a card names a place. That one is spent. Keep them all in your hand, unshown.
move:
  title: Move
  words: Say just the place, “{place}!” and jump there. If the card says so, you must bring one suspect.
arm:
  # To arm oneself
  title: Arm
  words: "If a weapon lies there, hide it in your piece, as all watch. Then steal, if you wish: see below."

## More about a suspect's turn
meeting-title: Meeting people
meeting:
  - >-
    Arriving where other suspects are, you may <b>steal one weapon from each</b>.
    <b>Want nothing? Leave their pieces shut.</b> Otherwise open theirs and yours under the table, so that nobody
    else learns what was there or whether you took it. You may look just to mislead, but never plant a weapon.
    You may check your own piece at any time.
  - >-
    A <b>passenger</b> comes from anywhere and cannot refuse. You may rob them, but they take nothing: only the
    player whose turn it is arrives. Naming the place you are already in counts as arriving.
passing-title: Passing cards
passing:
  - >-
    <b>At any time, as often as you can,</b> slide Refreshments face down to other suspects, wherever they are.
    The cards lie unseen until that player’s next Look, and may then be passed on.
  - >-
    The more cards go round, the better a Murder hides. Never pass a spent card or the keys.
    {detective} is never passed cards, taken along or murdered.
bluff-title: Going where you please
# {card} is The House Keys
bluff-how: >-
  If you hold <b>{card}</b>, draw as usual, then calmly <b>say another place</b> as if you had read it.
  Nobody ever sees your cards.
bluff-more: >-
  Bring a passenger if the card that you drew says so, and only then. Keep the keys, and use them as often as you like.
# A player calls out a place, in a small speech bubble
called: "{place}!"
empty-title: If the deck runs out
empty:
  - >-
    When you must draw and there is no card, collect everyone’s spent cards, face down,
    <b>shuffle them into a new deck</b>, and draw on.
  - >-
    The second time, the game ends at once: {detective} has prevented the crime, and wins.
    A Murder that is still unread comes too late.

## The detective's turn. He walks round the house, along one numbered line a turn.
patrol-title: "{detective}’s turn"
patrol: >-
  {he:He} draws no cards. {he:He} <b>jumps to the next corner</b>, following the arrows, and <b>searches</b>
  everyone in that corner and on the line that {he} has just walked: every place that shows that line’s number
  beside a lantern. {he:He} opens each piece for all to see, and <b>puts any weapons back</b> where they started,
  to wait for the next arrival. Between {his} turns {he} watches, and notes who goes where and who passes cards to whom.
# A small label on each place that he searches
searched: Searched
# {places} is a list of bare names
first-jump: >-
  {his:His} first jump is along line 1. {he:He} searches everyone in these places: {places}.
  Suspects anywhere else keep their weapons, this time. A place with no number is never searched.

## The murder
murder-title: How to commit a murder
murder:
  - <b>The means.</b> Hold a Murder card, and have the weapon that it shows in your piece.
  - >-
    <b>The chance.</b> With both, arrive where your victim is, or bring them with you. A card or weapon
    gained on that very turn counts. An earlier meeting, before you had both, gives no chance.
  - >-
    <b>The deed.</b> At any time after that, pass them the Murder card like a Refreshment. You must have
    the weapon when you pass. It is wise to wait until somebody else could be blamed.
  - <b>The body.</b> The victim finds the card at the start of their turn, moans, and shows it.

## An example in four narrow frames. {killer}, {victim} and {other} are characters of either sex. Names have their forms.
# Where somebody is. Translate it as you do the word inquiry-in.
in-place: in the {name}
means:
  title: The means
  words: "{killer} has a Murder card, and steals its {weapon} from {other}."
chance:
  title: The chance
  # {place} has its preposition: "in the Bedroom"
  words: Next turn, {killer} uses the keys to arrive {place}, where {victim} is. Nothing happens. Yet.
deed:
  title: The deed
  words: A round later, two people pass {victim} cards. {killer} slips in the Murder.
body:
  title: The body
  words: "{victim}’s turn. A terrible moan! The piece is laid on its side, and play stops."

## The detective questions the suspects
inquiry-title: The inquiry
inquiry:
  - >-
    {detective} has <b>10 minutes</b> to ask any suspect anything. Hands stay hidden and pieces shut. If there is a
    second Murder card about, only the first one found counts.
  - >-
    <b>Everyone but the murderer tells the truth,</b> even about plots of their own. The murderer may lie.
    The victim is silent. Speak only when asked, never refuse, and if innocent, plead a bad memory only if you have one.
  - >-
    {he:He} has <b>two challenges</b>. {he:He} hands a suspect a token and asks, “Did you do it?”
    Even the murderer must answer that truly. Without a token it is just another question.
verdict-title: Who wins
verdict: >-
  <b>If a challenge is answered yes, {detective} wins.</b> If the time or the tokens run out, the murderer tells how it
  was done, and wins. But if the tale breaks the rules of murder, {detective} wins after all.

## The example goes on. {killer}, {victim} and {other} are characters of either sex. Names have their forms.
example-title: How that case was solved
reasoning:
  card: "{victim} is dead, and the card shows the {weapon}. The detective turns to {his} notes."
  # "It" is a weapon of any gender, so say "the weapon". {place} has its preposition: "in the Kitchen".
  suspicion: "{other} picked it up {place} in round 1, and passed the victim a card in round 4. That looks bad."
  doubt: >-
    But a murderer must have arrived where the victim was, and {other} never did.
    {killer} opened that piece (the “?”), and then called on the victim. Did the {weapon} change hands?

## The example's dialogue, in boxes of three short lines. "It" is a weapon of any gender.
dialogue:
  question: You took the {weapon}. Do you still have it?
  answer: No! It was gone after {killer} opened my piece.
  lie: How odd. That piece was empty when I looked.
  challenge: One of you is lying, and only one of you went near the victim. {killer}, take this token. Did you do it?
  confession: Yes, confound you! And it was my best work.

## Other ways to play
with-few: {one: "With {count} player", other: "With {count} players"}
few: >-
  Deal only suspects; anyone begins. After each round, the last player walks the detective’s piece and makes
  {his} search, sparing nobody. When the body is found, <b>the victim becomes {detective}</b>, and holds the inquiry
  from memory. With no body, it is a draw.
variant-title: A fair fight
# For a page with no room for all three
variant: A careful detective nearly always wins. Give {detective} just <b>one challenge</b>.
variants:
  - "A careful detective nearly always wins. Once you know the game, we advise all three of these variants:"
  - "{detective} has only <b>one challenge</b>."
  - "<b>Secret weapon:</b> the victim does not show the card."
  # It quotes the word murder-rule
  - >-
    <b>Cold trail:</b> once you have had your chance, you may pass the card even if you have lost the
    weapon. Ignore its words “still armed”.
small-print: This kit is unofficial, and its words and pictures are its own. The game’s name belongs to its owner.
