"""Looks for the simplest expression that gives some recorded values."""
