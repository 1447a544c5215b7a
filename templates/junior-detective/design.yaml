# What `pnp design` adds to a brief.
town: Riddlewick
# For a witness who is given no location, and a trait that is given only a name.
home: "{name}’s House"
one-of: {has: "The culprit had {article} {thing}.", lacks: "The culprit had no {thing}."}
some-of: {has: "The culprit had {thing}.", lacks: "The culprit had no {thing}."}
# Traits that take no "a", though they do not end in s.
uncounted: [cake, candy, chalk, chocolate, flour, glitter, gum, hair, ink, jam, jelly, makeup, mud,
  paint, pizza, popcorn, sand, slime, teeth]
# Each has a trade, so that nobody takes one for a guest.
townspeople: [Captain Kit, Farmer Jo, Chef Remy, Doctor Dee, Pilot Pax, Ranger Ash, Sailor Sol,
  Judge Jules, Artist Ari, Nurse Noor, Tailor Tam, Poet Pip, Diver Drew, Mayor Max, Vet Val,
  Potter Lou]
# Where these two move, if a witness has their place.
elsewhere: {wise: Reading Room, spy: Lookout Tower}
