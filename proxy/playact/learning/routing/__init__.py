"""Puts routes together, and passes them through the gate."""
