"""A game's own boards: a picture or a template, perhaps under a grid, cut into hinged tiles."""
