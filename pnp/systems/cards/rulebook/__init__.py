"""A game's own rulebook: Markdown, flowed over pages."""
