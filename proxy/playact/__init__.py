"""A stateful stand-in for a REST application, learned from its recordings."""
