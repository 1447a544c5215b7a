# What `pnp design` makes of a brief's own names. The rest of what it adds is in the catalogue.
# For a witness who is given no location. `homes` are for a name that starts so, which `{name}` then lacks.
home: Bei {name}
homes: {"der ": "Villa {name}", "die ": "Villa {name}", "das ": "Villa {name}", "herr ": "Bei Herrn {name}"}
# For a trait that is given only a name. These suit any gender and number, and begin with clue-subject.
labelled: {has: "Der Schlingel hatte das Merkmal „{thing}“.", lacks: "Der Schlingel hatte kein Merkmal „{thing}“."}
