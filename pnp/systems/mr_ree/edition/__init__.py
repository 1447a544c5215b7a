"""What follows from an edition's own cast, places and weapons."""
