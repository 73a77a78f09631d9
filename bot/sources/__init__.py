"""Docs, release notes, FAQ entries and past threads: how they are read, indexed and searched."""
