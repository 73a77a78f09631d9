"""The maintainers' queue: summaries, review of drafts, actions, similar threads and insights."""
