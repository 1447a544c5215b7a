# What `pnp design` makes of a brief's own names. The rest of what it adds is in the catalogue.
# For a witness who is given no location. `homes` are for a name that starts so, which `{name}` then lacks.
home: Chez {name}
homes: {"le ": "Chez le {name}", "la ": "Chez la {name}", "les ": "Chez les {name}", "l’": "Chez l’{name}"}
# For a trait that is given only a name. These suit any gender and number, and begin with clue-subject.
labelled:
  has: "Le coupable avait le symbole {thing}."
  lacks: "Le coupable n’avait pas le symbole {thing}."
