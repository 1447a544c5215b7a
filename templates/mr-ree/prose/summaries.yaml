# Mr. Ree!'s turn summaries and evidence pad. They use the rulebook's terms, and have very little room.

## A suspect's card. A step has four lines of about 26 letters, and the last reminder two lines of 36.
turn-title: Your turn
look: <b>1 Look.</b> Mix and read the cards passed to you. Murder? Moan, fall over.
draw: <b>2 Draw</b> until a card names a place. Keep them all, and show none.
move: <b>3 Move.</b> Say the place and go, with one passenger if the card says so.
arm: <b>4 Arm.</b> Take any weapon there. Open a piece only to steal one, or to bluff.
passing: "<b>At any time,</b> pass Refreshments: face down, and often."

## The back of a suspect's card. A step has five lines of about 23 letters, and the last reminder two lines of 36.
murder-title: To do murder
means: <b>1 The means.</b> Hold a Murder card, and have its weapon hidden in your piece.
chance: <b>2 The chance.</b> With both, arrive where your victim is, or bring them with you.
deed: <b>3 The deed.</b> Then or later, pass the card face down. You must still have the weapon.
lying: <b>At the inquiry</b> only the murderer may lie, and not to a challenge.

## The detective's card. A step has five lines of about 23 letters, and the last reminder two lines of 36.
patrol-title: The patrol
jump: <b>1 Jump</b> to the next corner, following the arrows. You never draw a card.
search: <b>2 Search</b> everyone in that corner, and in each room that shows its number.
put-back: <b>3 Return</b> what you find, for all to see, to where it started.
watching: <b>All the time,</b> note who goes where, and who passes cards to whom.
inquiry-title: The inquiry
body: <b>A body!</b> Play stops. You have <b>10 minutes</b>, and the victim is silent.
ask: <b>Ask</b> anyone anything. The innocent tell the truth. The murderer may lie.
challenge: "<b>Challenge</b> twice at most: “Did you do it?” Even the murderer must answer truly."
winning: <b>A yes wins you the game.</b> If you get none, the murderer wins.

## The detective's evidence pad: a column for each suspect, and a row for each round
pad-title: "{detective}’s Evidence"
# For a pad of half a sheet
pad-hint:
  - Note where each suspect goes, and <b>ring it</b> if they meet someone there.
  - "<b>+ name:</b> brought a passenger. <b>→ name:</b> passed a card."
pad-places: >-
  Write where each suspect goes, and <b>ring it</b> if they meet someone. Underneath, note any weapon picked up.
# Keep the signs + ? and →
pad-signs: "<b>+ name:</b> brought them along. <b>? name:</b> opened their piece. <b>→ name:</b> passed them a card."
pad-more: An initial will do for a name. After round {number}, carry on with a new slip.
# Heads a column 15 mm wide. The line is the one that the detective walks.
pad-round: Round and line
# "It" is any of the weapons
pad-weapons: Who could have had it?
pad-questions-title: Good questions
pad-questions:
  - Did you ever have the weapon? Where did you get it?
  - Who opened your piece? Was the weapon gone after?
  - When you opened that piece, what was inside?
  - Who passed the victim a card in the last round?
  - Which Murder cards do you hold?
