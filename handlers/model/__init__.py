"""The connection to a language model: its client, its budget, and who has agreed to what it reads."""
