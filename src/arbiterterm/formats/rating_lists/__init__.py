"""Rating lists of any size, read as a stream."""
