"""Metrics, and the ids that log lines carry."""
