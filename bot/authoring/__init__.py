"""Checks and drafts patterns."""
