"""What a file changes in the game that it extends, and what that breaks."""
