# The booklet of endings, which the winner reads aloud.
title: Case Closed!
one-case: Case {number}
cases: Cases {first} to {last}
tagline: The culprits explain everything
# In a speech bubble on the cover
owning-up: All right, it was me!<br/>But I can explain…
how-title: Cracked the case?
how-steps:
  - Check your answer with the Solve card.
  - Find the case’s number in this booklet.
  - The winner reads the ending aloud, in the culprit’s voice.
no-spoilers: Seen the wrong one? No harm done. An ending tells why, but never who or where.
reminder: Solve it first, then read it aloud!
more: That’s all for now. Well done, detectives!
