"""Things of known height, one under another, over as many pages as they need."""
