"""Explains how fields get their values: derived from other state, or set by writes."""
