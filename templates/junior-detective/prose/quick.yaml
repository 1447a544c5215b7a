# The quick kit: the board game on twelve sheets of plain paper, with clues looked up by number in a Clue Book.

## Page 1: making the kit and setting up. The page is full, so keep each phrase short.
tagline:
  one: Quick kit · {count} case · 2 to 4 players · ages 8 and up
  other: Quick kit · {count} cases · 2 to 4 players · ages 8 and up
mission: >-
  Somebody in {town} has been up to something, and is hiding. Race around town, question the witnesses,
  and cross off suspects. <b>Be the first to name the culprit and the hiding place, and you win.</b>
# A heading: make the kit
make-title: Make it
# With scissors. This and the next two share a line.
cuts: {one: "{count} straight cut", other: "{count} straight cuts"}
folds: {one: "{count} fold", other: "{count} folds"}
minutes: {one: "about {count} minute", other: "about {count} minutes"}
# Both slots are numbers of seconds
pace: The time assumes {cut} seconds for each cut and {fold} for each fold.
# One line. A coin is a player's pawn.
needs: >-
  <b>You need</b> scissors, a die, and a pencil and a coin each. The maker can play too, but must not read the cards’
  numbers.
make-board: >-
  <b>Board, pages 3 and 4.</b> Cut each slit from the paper’s edge to the dot. Trim nothing. Slide the slits into
  each other, and lay the sheets flat with the two inner margins underneath.
make-cards: >-
  <b>Cards and tokens, page 5.</b> Trim off all four margins. Cut across into strips, on the solid lines. Fold each
  strip on its dashes, print outside, then cut it apart. Tokens stand like tents.
setup-title: Set up
setup-steps:
  - >-
    <b>Your pawn is a coin.</b> Each take a different kind; if two match, one is heads and one is tails.
    Start on {hq}.
  - Stand any <b>hiding token</b> on each ring with a thick black outline.
  - >-
    Lay each <b>card</b> picture up beside the board, next to its name. Keep the Solve card, the Clue Book
    (page 6) and the suspects (page 8) in reach.
  - >-
    Take a sheet of <b>notes</b> each (pages 9 to 12), and keep it hidden. Read a <b>case</b> aloud from
    page 7; the top one is gentlest.
  - >-
    The highest roll starts, and play goes clockwise, <b>as page 2 says</b>. For each new case, set up
    again, and whoever went last starts.
clues-title: Read a clue in secret
clue-steps:
  - Peek under the card, and find the number beside this case.
  - Pick up the Clue Book, and look that number up.
  - Write the clue on your notes. Cross off whoever does not fit.
example: Example
witnesses: >-
  <b>Witnesses</b> tell you about the culprit. “I did not see anyone” is no clue. A witness may be lying, so cross off
  lightly at first.
wise-clue: >-
  <b>{wise}</b> always tells the truth about who is lying. The opposite of a liar’s clue is true.
  A yes means no, and a no means yes.
# For a game with clues such as "a hat and a scarf", whose opposite is "not both"
wise-long-clue: >-
  <b>{wise}</b> always tells the truth about who is lying. The opposite of a liar’s clue is true.
  A long lie is false as a whole.
spy-clue: >-
  <b>{spy}</b> never lies, and names the token that the culprit is hiding in. If the token moves, so does the
  culprit.
# A heading: the special rules of some cases
twists-title: Twists
evidence: <b>Evidence</b> is always true of the culprit. Cross off whoever does not fit before the first roll.
# {place} is the name of the library, or wherever else the one who never lies is found
closed: >-
  <b>{place} closed.</b> One witness lies, and nobody tells you who. Do not cross off yet: for each
  clue, put a dot by everyone who does not fit. When all have spoken, the culprit has exactly one dot.
# The two slashes are pencil marks, which together make a cross
accomplice: >-
  <b>An accomplice.</b> Witnesses with a mask mean the accomplice when they say “the culprit”. Mark / on whoever
  cannot be the culprit, and \ on whoever cannot be the accomplice. Nobody is both. To win, say which is which. The
  Solve card’s mask is the accomplice.
questions-title: Good questions

## Page 1: questions and answers, of one line each
answers:
  - <b>Do I need every clue?</b> No, you may guess. But you get only one accusation.
  - <b>Nobody fits, or several do?</b> You have missed a clue or a lie. With them all, exactly one suspect fits.
  - "<b>May I look up other numbers?</b> No: only this case’s, and only from a card that your turn lets you read."
  - <b>Hard to see a face on your notes?</b> Page 8 shows every suspect, larger.
  - <b>Are some cases missing?</b> No. These keep their numbers from the full game.
  - <b>Five or six players?</b> Print page 9 again for each.

## Page 2: how to play
turn-title: On your turn
move: >-
  <b>Roll the die and move that many spaces,</b> any way you like, but never back over a space in the same move. Stay
  put only if no route fits. Coins may pass and share spaces.
one-space: Each location is one space, and so is {hq}.
one-space-with-bridges: Each location is one space, and so is {hq} and each bridge.
# Follows "Each location is one space…"
gates: The arrows at their gates show the ways in and out, and are not spaces.
location: >-
  <b>A location.</b> You need no exact roll. Stop and read its clue in secret, which ends your move. Or walk on
  through another gate.
fingerprint: <b>A fingerprint.</b> If your move ends here, roll on the Sleuth table below. Only once a turn.
bicycle: >-
  <b>A bicycle.</b> If your move ends here, you may jump to any space or location. That counts as arriving. Only once
  a turn.
token: >-
  <b>A hiding token</b> blocks the way: stop on its space, with no exact roll. Next turn, leave the way you came, or any
  way if you jumped there or it has moved.
ring: <b>A ring</b> is a place for a token. With no token on it, it is an ordinary space.
accuse-title: Accuse
accuse-steps:
  - >-
    <b>As you arrive</b> at the token where you think the culprit hides, you may accuse. Say the suspect’s
    name and number, and the token’s name.
  - Peek under the <b>Solve card</b>, and secretly look up this case’s numbers in the Clue Book.
  - <b>Is it all as you said?</b> Show everyone. You win!
  - >-
    <b>Anything wrong?</b> You are out: take your coin off, and keep the answer secret. The last player
    left still has to accuse. If everyone is wrong, the culprit escapes.
# A table to roll a die on, in place of the Sleuth cards
sleuth-title: Sleuth table
# One line, beside the heading
sleuth: Roll for the row. If it is split, roll again for the column.
small-print: This kit is unofficial. The game’s name belongs to its owner.

## Page 2: notes in the Sleuth table. Each follows the words of its Sleuth card.
effect-notes:
  move-token: The ring must be empty, and every location and player must still have a way to {hq}.
  # After "Roll the die and move again."
  roll-again: You may turn back.
  # After "…secretly read any one card on the board."
  peek: Never the Solve card!
  # After "Tell everyone one clue…": say which witness gave it
  share: Say whose it is.
  # After "Whisper a clue to the player who goes last. They pick which."
  whisper: Say whose clues you have. That player is on the first player’s right. If it is you, do nothing.

## The board's margins, the cards and the Clue Book
slit: Cut from the paper’s edge to the dot
tuck: This margin goes underneath
# On the Solve card
solve-hint: Accuse first!
# Heads a column of numbers to look up in the Clue Book. About 9 letters.
look-up: Look up
# In place of a number, when the library is closed. About 9 letters.
closed-card: Closed
answer-parts:
  # Heads a column on the Solve card. About 9 letters.
  culprit: Culprit
  # Heads a column on the Solve card: the hiding place. About 9 letters.
  hiding: Token
book-title: Clue Book
book-hint: >-
  <b>Read only your number,</b> where nobody can see you look. The other lines are decoys, or belong to other cards
  and cases. Without its card, no line is a clue.
