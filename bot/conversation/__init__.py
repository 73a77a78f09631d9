"""The bot's conduct in a thread, the same on every platform."""
