"""Boxes that open over a screen and take its keys until they close."""
