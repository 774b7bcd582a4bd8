"""FIDE's Tournament Report File. Slices count from 0, so the specification's columns a-b are `[a-1:b]`."""
