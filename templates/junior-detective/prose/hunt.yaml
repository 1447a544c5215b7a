# The party hunt: teams go round posters in a house, and lay a paper decoder on each to follow a tangled string.

## The password, which has one letter from each poster
# Do not translate these: list words of your own that a child can spell, with commas between.
# Give at least one word of each length from 2 to 12 letters, and use 13 or more different letters in all.
passwords: >-
  GO, HAT, MAP, LAMP, MOLE, PANDA, LEMON, MANGO, PARROT, DRAGON, BADGER, LEOPARD, PANTHER, MAMMOTH, LEMONADE, ELEPHANT,
  ANTELOPE, MARMALADE, TELEPHONE, PHOTOGRAPH, HAMMERHEAD, GRANDMOTHER, THERMOMETER, PHOTOGRAPHER

## The teams' names, each beside a picture of that animal. Keep them short.
team-names:
  owl: Owls
  fox: Foxes
  frog: Frogs
  bear: Bears
  cat: Cats
  rabbit: Rabbits
  duck: Ducks
  dog: Dogs
  mouse: Mice
  horse: Horses

## Posters. Each shows somebody with a tin-can telephone, whose string leads to one of several speech bubbles.
# A pun on a muddled telephone call and tangled strings
gap-title: Crossed lines!
gap: Hold your decoder here, arrow up. Follow the string from the tin can with a finger.
# One short line above the bubbles
only-one: Only one bubble is really mine!
# One short line. Quote the word that the clues use.
means-accomplice: Here, “culprit” means accomplice.
# This and the next three are in a small speech bubble
role-witness: What did I see?
role-accomplice: I saw the accomplice!
role-wise: I never lie. Does anyone?
role-spy: I know the hiding place!

## A team's notepad, which has little room
# The strip of tangled strings
decoder: Decoder
start: <b>Start at poster {poster}</b> and go in order.
# {last} is the number of the last poster. It shares a line with "Start at poster…".
wrap-round: After {last} comes 1.
how-to-note: Jot down each clue. Put its letter in the circle.
lie-rule: <b>Get all the clues first!</b> If {wise} names a liar, the opposite of that witness’s clue is true.
cross-off: Then cross off everyone who does not fit.
closed-rule: >-
  <b>{wise} is away!</b> Exactly one witness who saw someone is lying. Give a suspect a dot for each clue that does not
  fit, even a repeated one. The culprit gets just one dot.
accomplice-rule: >-
  <b>Two did it!</b> Witnesses with a mask saw the accomplice, and the rest saw the culprit. Put X by whoever is not
  the culprit, and O by whoever is not the accomplice.
# Small signs beside a photo show a suspect's traits
photo-rule: <b>Photos:</b> only the little signs count.
# {clues} are one or more sentences
evidence-rule: <b>Always true:</b> {clues}
# This and the next three label small boxes to write in
password: Password
culprit: Culprit
accomplice: Accomplice
hiding: Hiding place

## The ending
ending-title: Case Closed!
reveal: Who was it? Follow the last string!
no-ending: >-
  “All right, it was me! I never thought that anyone could untangle all those clues.” The culprit says sorry, puts
  everything right, and is invited to stay for the party.
cheer: Three cheers for owning up!
# One short line. The host is the grown-up who runs the party.
secret: "Host: keep this folded until the end."
# Under the culprit's name. Either may be a boy or a girl.
with-helper: helped by {name}

## Invitations, badges and certificates, for boys and girls alike
wanted: Detectives wanted!
come-by-name: Come and crack a case, <b>{name}</b>!
# Shares a short line with the child's name, so keep it no longer than the English
come: Come and crack a case,
date: Date
# Of day
time: Time
where: Place
reply: Reply to
# On a name badge
detective: Detective
and-suspect: Detective… and suspect!
# The certificate's title
certificate: Master Detective
# The certificate reads: this phrase, the child's name, the next phrase, and the case's title
awarded: This is to certify that
# Between the child's name and the case's title
deed: untangled every clue and cracked the case
# Under the line for a signature
signed: Chief Inspector

## The plan for the grown-up who runs the party. It is one full page, so keep each phrase short.
plan-title: The Host’s Plan
# This and the next three share a line
children: {one: "{count} child", other: "{count} children"}
teams: {one: "{count} team", other: "{count} teams"}
duration: {one: "about {count} minute", other: "about {count} minutes"}
play-too: you can play too
# Minutes
minutes: "{count} min"
print-title: Print and cut
printing:
  one: "{count} sheet of plain paper, one side, actual size. Cut on the thin lines. Get tape and pencils."
  other: "{count} sheets of plain paper, one side, actual size. Cut on the thin lines. Get tape and pencils."
files:
  # After the name of the file of invitations
  invitations: Fill in and send ahead.
  # After the name of the file of posters
  posters: Tape up at a child’s height.
  # After the name of the file of notepads. {title} is "Case Closed!"
  notepads: Snip off each decoder. Fold “{title}” in half, unread, and keep it.
  # After the name of the file of badges
  badges: Tape one on each child.
  # After the name of the file of certificates
  certificates: Sign, and keep for the end.
# {title} is "The Suspects"
wall: Put up “{title}” where you will wait.
posters-title: Put up the posters
# Above lines for the real rooms that stand for the town's places
real-room: "No such place? Note a stand-in:"
story-title: Read aloud
# Read to the children, when they are the suspects themselves
guests-briefing: >-
  The suspects are… YOU! It’s only pretend, and even the culprit doesn’t know yet.
  Go by the pictures, not by what we really wear.
# Read to the children
briefing: >-
  Find every poster. Hold your decoder in the gap and follow the string to one bubble. Write down its clue and its
  letter. The letters spell a password. Read the rule on your notepad. Then tell me the password, who did it, and
  where they are hiding!
hunt-title: Send out the teams
hunt: >-
  Make teams. Each gets a notepad, a decoder and a pencil. Take turns to hold, trace and write. Start at these posters:
hunt-with-lineups: >-
  Make teams. Each gets a notepad, a sheet of suspects, a decoder and a pencil. Take turns to hold, trace and write.
  Start at these posters:
# A footnote: these teams set off later
waits: "* two minutes later"
hints-title: Hints
hints-aside: Disguised, in case you play too.
hint-password: >-
  Wrong letter? Trace that poster again. For the password, read only the 2nd, 4th, 6th… letters of <b>{letters}</b>
hint-lie: Is anyone lying? Swap that clue for its opposite. A witness who saw no one is no help.
hint-dots: Count the dots. No dots, or two, means innocent. A witness who saw no one is no help.
hint-cleared: "Read out only the 2nd, 4th… of these numbers. Those suspects are innocent: <b>{numbers}</b>"
check-title: Check an answer
# One line. Each suspect and hiding place has a number as its code.
check: Add the codes of their culprit and hiding place. <b>Exactly {total}? They are right!</b> If not, give a hint.
# One line. The codes of the culprit and the accomplice add up to {pair}.
check-for-two: >-
  Add the codes of their culprit and hiding place. <b>Exactly {total}? They are right!</b>
  The two suspects must make <b>{pair}</b> too.
check-aside: The password is in hint 1. Playing too? Choose your own answer first.
# Heads a row of a table. About 10 letters.
suspect: Suspect
code: Code
finale-title: The big reveal
# {title} is "Case Closed!"
finale: Early teams keep the secret. When all are back, unfold “{title}” and trace its string with a decoder. Drumroll!
finale-with-guests: >-
  <b>A guilty guest is the star:</b> they read the culprit’s words in a silly voice (you read the rest, or all of it for
  anyone shy or not there), take a bow, hand out the certificates and get first pick of the treats.
finale-without-guests: >-
  Read the confession in your best villain’s voice. Everyone gets a certificate. Not playing? Decode the last poster
  beforehand, label a box with that hiding place, and hide the treats in it.
