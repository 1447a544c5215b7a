"""Bots play Junior Detective."""
