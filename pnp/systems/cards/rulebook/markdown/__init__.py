"""From a rulebook's file to its blocks."""
