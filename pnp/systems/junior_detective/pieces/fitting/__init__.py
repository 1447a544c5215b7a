"""How any number of suspects, with any names, is fitted on a piece."""
