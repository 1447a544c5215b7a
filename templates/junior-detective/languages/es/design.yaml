# What `pnp design` makes of a brief's own names. The rest of what it adds is in the catalogue.
# For a witness who is given no location. `homes` are for a name that starts so, which `{name}` then lacks.
home: Casa de {name}
homes: {"el ": "Casa del {name}", "la ": "Casa de la {name}", "los ": "Casa de los {name}", "las ": "Casa de las {name}"}
# For a trait that is given only a name. These are right for any gender and number.
labelled: {has: "{subject} tenía el rasgo «{thing}».", lacks: "{subject} no tenía el rasgo «{thing}»."}
