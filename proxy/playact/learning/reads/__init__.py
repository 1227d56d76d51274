"""Explains answers: views of entities, lists, and the envelopes around them."""
