"""The recorded applications in `recordings/`, and what is learned from them."""

import json
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.fidelity.probes import read_probe
from tests.fidelity.scoring import play

RECORDINGS = Path(__file__).parents[2] / "recordings"
APPLICATIONS = tuple(sorted(path.parent.name for path in RECORDINGS.glob("*/recording.har")))
SHIPPED_FROM = ("recording.har", "ui.har")


def _first_part(path, percent, folder):
    har = json.loads(path.read_text("utf-8"))
    entries = har["log"]["entries"]
    del entries[len(entries) * percent // 100 :]
    (folder / path.name).write_text(json.dumps(har), "utf-8")
    return folder / path.name


@cache
def learned(application, files=SHIPPED_FROM, percent=100):
    """The rule set from the first `percent` of the entries of each of the files that the application has."""
    from playact.learning import learn_rules
    from playact.recording import read_recordings

    paths = [path for name in files if (path := RECORDINGS / application / name).exists()]
    with TemporaryDirectory() as folder:
        if percent < 100:
            paths = [_first_part(path, percent, Path(folder)) for path in paths]
        return learn_rules(read_recordings(paths))


def outcomes_of(application, rules, *, probes="probes", best_effort=False):
    from playact.engine import Engine

    engine = Engine(rules, best_effort=best_effort)
    paths = sorted((RECORDINGS / application / probes).glob("*.har"))
    return [outcome for path in paths for outcome in play(engine, read_probe(path))]
