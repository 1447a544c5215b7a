"""A designer's own printed texts, as phrases to translate."""
