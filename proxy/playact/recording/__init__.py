"""HAR files in and out: decoding, scrubbing and the recording proxy."""

from playact.recording.reader import read_recordings

__all__ = ["read_recordings"]
