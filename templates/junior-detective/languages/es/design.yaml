# What `pnp design` makes of a brief's own names. The rest of what it adds is in the catalogue.
# For a witness who is given no location. `homes` are for a name that starts so, which `{name}` then lacks.
home: Casa de {name}
homes: {"el ": "Casa del {name}", "la ": "Casa de la {name}", "los ": "Casa de los {name}", "las ": "Casa de las {name}"}
# For a trait that is given only a name. These suit any gender and number, and begin with clue-subject.
labelled: {has: "El culpable tenía el rasgo «{thing}».", lacks: "El culpable no tenía el rasgo «{thing}»."}
