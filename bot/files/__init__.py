"""Reads users' text, YAML and thread files."""
