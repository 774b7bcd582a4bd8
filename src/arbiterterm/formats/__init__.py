"""Outside files to and from core values."""
