"""SVG of which every word is understood, drawn as vectors."""
