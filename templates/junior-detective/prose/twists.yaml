# The page that teaches the three twists, which some cases have.
title: Three twists
intro: <b>Keep this page with your rules.</b> A case’s twist is under its story. Read it aloud.
# In a pack's guide. "Some" are its cases.
see-page: "Some have a twist: read this guide’s last page first."

## Evidence
evidence-title: Evidence at the scene
evidence-rules:
  - >-
    The culprit left something behind! Evidence is printed on the case file for everyone to see, and it is
    <b>always true of the culprit</b>.
  - >-
    Before the first roll, <b>cross off everyone who does not fit</b>. Then play as usual. You will need the evidence,
    since the cards alone leave more than one suspect.
  # The quotations echo words.clue-one-or-other and words.clue-if
  - >-
    Read it with care. “But not both” rules out anyone who has both, or neither. “If this, then that” rules out
    only those who have this without that.

## The Library is closed
# {place} is where Mrs. Wise is, as in words.twist-closed
place-is-closed: The {place:bare} is closed
closed-rules:
  - "{wise} is away, so lay no card there. You may still walk through."
  - >-
    <b>Exactly one witness is lying</b>, and it is one who saw someone. Do not cross off straight away. For each clue,
    <b>put a dot by everyone who does not fit</b>. Two dots? Cross that suspect off.
  - >-
    The culprit ends with <b>exactly one dot</b>, from the liar. Anyone who has no dot once every witness has spoken
    is innocent. You need not name the liar to win.
# A short label under a boy or a girl
innocent: Innocent
# A short label under a boy or a girl
culprit: Culprit!

## An accomplice
accomplice-title: An accomplice
accomplice-rules:
  # The quotation is words.clue-subject
  - >-
    It took two! The <b>witnesses marked with a mask</b> saw the accomplice: when their cards say “the culprit”, they
    mean the accomplice. The rest saw the culprit. {wise} names a liar as usual.
  - >-
    <b>Keep two lists</b>, on two notepad slips. Nobody is their own accomplice, so once you know one of the pair,
    cross them off the other list.
  - They share one hiding token. To win, <b>name both, and say which is which</b>. Use your usual Solve card.
holes: "Three holes show the answer:"
# A short label under a hole
hiding: Hiding place
