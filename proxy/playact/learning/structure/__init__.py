"""What the recordings show: routes, entities, their fields, and what was known between which writes."""
