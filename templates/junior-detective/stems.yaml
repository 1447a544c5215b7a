# How a story's words are matched with the names of traits and hiding places. pnp reads its own copy.
# `endings` are patterns that come off a word. `plain` words are in names such as "Under the Big Bed",
# and give nothing away. With `compounds`, a word is also matched by the word that it ends in.
endings: [ing, ed, ies, es, (?<!s)s, e, "y"]
plain: [the, and, has, was, with, for, from, under, behind, inside, beside, near, top, big, little, old, new,
  long, short, one, two, very, out, back, our, his, her]
