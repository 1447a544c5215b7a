"""What is read and not played with: rules, guides and endings."""
