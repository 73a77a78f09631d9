"""What a language model is told about a thread, and the checks on what it answers. Pure."""
