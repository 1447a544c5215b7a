"""From pieces to sheets, PDFs and kit.json. Knows no game."""
