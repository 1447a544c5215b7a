"""What the solver decides: how large the cast is, who has which trait, and what the cards say."""
