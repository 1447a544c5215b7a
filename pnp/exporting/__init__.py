"""A kit as pictures, as lines for a cutting machine, or on a virtual table."""
