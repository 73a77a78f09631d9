"""Gets the sources and the embedding model onto the disk, and keeps their indexes."""
