"""Core values to tables, and tables to text, CSV and JSON."""
