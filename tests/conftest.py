import os

# Set on import, so that every fixture and every program that a test starts stays out of the user's own cache.
os.environ["PLAYACT_CACHE"] = "off"
