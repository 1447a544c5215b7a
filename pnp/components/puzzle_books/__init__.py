"""What the puzzle books of every game share: pages, hidden answers and class sets."""
