"""Bounds on input, each far above real use."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Limits:
    body_bytes: int = 32 * 2**20
    json_depth: int = 100
    bulk_length: int = 10_000
    sessions: int = 100_000
    entities: int = 1_000_000
    decompressed_bytes: int = 2 * 2**30
