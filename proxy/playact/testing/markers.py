"""What a test's `playact` markers say, and which files they mean."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

import pytest

from playact.errors import PlayactError
from playact.sources import shipped_names

_OPTIONS = ("origin", "functions", "openapi", "best_effort", "seed", "clock", "state", "ui", "allow_refusals")


def read_markers(test: pytest.Item) -> tuple[tuple[Any, ...], dict[str, Any]]:
    """A test's own marker adds to those of its class and module, and wins over them."""
    sources: tuple[Any, ...] = ()
    options: dict[str, Any] = {}
    for marker in test.iter_markers("playact"):
        sources, options = sources or marker.args, {**marker.kwargs, **options}
    if not sources:
        raise PlayactError('the fixture needs a marker that names the application: @pytest.mark.playact("SOURCE")')
    for name, value in options.items():
        if name not in _OPTIONS:
            raise PlayactError(f"the marker has no option {name!r}; its options are {', '.join(_OPTIONS)}")
        if name in ("state", "ui", "functions", "openapi"):
            options[name] = _located(value, test)
    return tuple(source if source in shipped_names() else _located(source, test) for source in sources), options


def _located(value: object, test: pytest.Item) -> object:
    """A relative path is looked for beside the test, then in the root folder, then in the current one."""
    if isinstance(value, str | Path):
        for folder in (test.path.parent, test.config.rootpath):
            if (folder / value).exists():
                return folder / value
    return value


def har_of(sources: tuple[Any, ...], test: pytest.Item) -> Path | None:
    """The file that recording this test writes. A new one goes where its folder is, and else beside the test."""
    if not (isinstance(sources[0], str | Path) and (har := Path(sources[0])).suffix.lower() == ".har"):
        return None
    places = [test.path.parent / har, test.config.rootpath / har]
    return (har if har.exists() else next((place for place in places if place.parent.exists()), places[0])).resolve()


def name_in(har: Path, test: pytest.Item) -> str:
    """Like its node id, but from the HAR's folder, so that it stays the same wherever pytest is started."""
    file = Path(os.path.relpath(test.path.resolve(), har.parent)).as_posix()
    return "::".join([file, *(node.name for node in test.listchain() if isinstance(node, pytest.Class)), test.name])
