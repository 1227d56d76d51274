"""A stateful stand-in for a REST application, learned from its recordings.

pytest imports this package in every suite, for the plugin. So each function imports what it needs when it is called.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from playact.errors import LimitError, PlayactError, RecordingError, RuleSetError, StateError

if TYPE_CHECKING:
    from collections.abc import Iterable
    from datetime import datetime
    from os import PathLike

    from playact.model.ruleset import RuleSet
    from playact.server.app import App

__all__ = [
    "LimitError",
    "PlayactError",
    "RecordingError",
    "RuleSet",
    "RuleSetError",
    "StateError",
    "create_app",
    "learn",
    "load",
]


def load(source: str | PathLike[str], *, functions: str | PathLike[str] | None = None) -> RuleSet:
    """The rule set of a shipped application, by its name, or the one in a folder.

    The Python file `functions` is run, for the rules that call its functions. It may be left to `create_app`.
    """
    from pathlib import Path

    from playact.model.hints import read_hints
    from playact.sources import resolve

    return resolve([source if isinstance(source, str) else Path(source)], hints=read_hints(functions), to_run=False)


def learn(
    recording: str | PathLike[str],
    /,
    *more: str | PathLike[str],
    origin: str | None = None,
    functions: str | PathLike[str] | None = None,
    openapi: str | PathLike[str] | None = None,
) -> RuleSet:
    """Learns one application from its HAR files. The options are the flags of `playact learn`."""
    from pathlib import Path

    from playact.learning import learn_rules
    from playact.model.hints import read_hints
    from playact.recording import read_recordings

    hints = read_hints(functions, openapi)
    return learn_rules(read_recordings([Path(path) for path in (recording, *more)], origin=origin), hints=hints)


def create_app(
    rules: RuleSet,
    *,
    best_effort: bool = False,
    seed: int = 0,
    clock: str | datetime | None = None,
    state: str | PathLike[str] | dict[str, Any] | None = None,
    ui: str | PathLike[str] | None = None,
    allow_origins: Iterable[str] = (),
    allow_hosts: Iterable[str] = (),
    control_token: str | None = None,
    functions: str | PathLike[str] | None = None,
) -> App:
    """An ASGI app that serves what `playact serve` does. The options are that command's flags."""
    from dataclasses import replace
    from pathlib import Path

    from playact import server
    from playact.model.files import load_state, state_from_json
    from playact.model.functions import load_functions
    from playact.model.ruleset import RuleSet
    from playact.server.settings import read_instant

    if not isinstance(rules, RuleSet):
        raise TypeError(f"create_app takes what playact.load or playact.learn returns, not {type(rules).__name__}")
    try:
        now = None if clock is None else read_instant(str(clock))
    except ValueError as error:
        raise PlayactError(f"clock: {error}") from None
    if functions is not None:
        rules = replace(rules, functions=load_functions(functions))
    start = None
    if state is not None:
        start = state_from_json(state, "state") if isinstance(state, dict) else load_state(Path(state))
    settings = server.Settings(
        best_effort=best_effort,
        seed=seed,
        clock=now,
        state=start,
        ui=None if ui is None else Path(ui),
        allow_origins=(allow_origins,) if isinstance(allow_origins, str) else tuple(allow_origins),
        allow_hosts=(allow_hosts,) if isinstance(allow_hosts, str) else tuple(allow_hosts),
        control_token=control_token,
    )
    return server.create_app(rules, settings)


def __getattr__(name: str) -> object:
    if name == "RuleSet":
        from playact.model.ruleset import RuleSet

        return RuleSet
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
