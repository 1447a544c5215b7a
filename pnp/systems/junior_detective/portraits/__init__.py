"""How a person is shown: by a photo, or drawn from parts."""
