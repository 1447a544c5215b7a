"""The town as an editor sees it and changes it."""
