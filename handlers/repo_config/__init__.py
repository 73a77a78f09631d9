"""A repository's own settings and patterns, which apply on every platform."""
