"""A rule set in plain words, for `playact explain`, the inspector and the descriptions of tools."""
