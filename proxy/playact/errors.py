"""Every error that playact raises on purpose. Each message names the file, the place and the cause.

PlayactError
  RecordingError   a HAR file that cannot be read or written
  RuleSetError     a rule set with a mistake, or from a newer version
  StateError       a state that does not fit its rule set
  LimitError       input past a documented limit
"""


class PlayactError(Exception):
    """Bad input or usage. The command line prints the message and exits with status 2."""


class RecordingError(PlayactError):
    """A HAR file cannot be read or written."""


class RuleSetError(PlayactError):
    """A rule set has a mistake, or comes from a newer version."""


class StateError(PlayactError):
    """A state does not fit its rule set."""


class LimitError(PlayactError):
    """Input is past a documented limit."""
