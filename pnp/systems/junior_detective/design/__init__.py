"""`pnp design`: a whole edition from a brief."""
