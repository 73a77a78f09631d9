"""What has been offered, tried, ruled out and asked for in a thread, and the next move. Pure."""
