"""The recorded applications in `recordings/`, and what is learned from them."""

import csv
import gzip
import json
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playact.engine import Engine
from playact.learning import learn_rules
from playact.model.files import load_rules
from playact.recording import read_recordings
from tests.fidelity.probes import probe_of
from tests.fidelity.scoring import play

RECORDINGS = Path(__file__).parents[2] / "recordings"
FIRST_CONTACT, FURTHER, NATURAL = (RECORDINGS / name for name in ("first-contact", "further", "natural"))
APPLICATIONS = tuple(sorted(path.parent.name for path in RECORDINGS.glob("*/recording.har")))
FURTHER_APPLICATIONS = tuple(sorted(path.name for path in FURTHER.iterdir()))
CORE = ("recording", "ui")
SHIPPED_FROM = (*CORE, "more/*")


class FirstScore(NamedTuple):
    """What an application scored when playact first ran on it."""

    batch: int
    agreement: float
    silently_wrong: float
    best_effort_agreement: float
    usable: float
    best_effort_silently_wrong: float


def first_scores():
    with (FIRST_CONTACT / "first-scores.tsv").open(encoding="utf-8", newline="") as file:
        _, *rows = csv.reader(file, delimiter="\t")
    return {name: FirstScore(int(batch), *map(float, figures)) for name, batch, *figures in rows}


def _logs(paths):
    opened = {
        path.name: gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes() for path in paths
    }
    return {name.removesuffix(".gz"): json.loads(data)["log"] for name, data in opened.items()}


class Material(NamedTuple):
    """The HAR logs of one application, by file name."""

    recordings: dict
    probes: dict

    @classmethod
    def read(cls, folder, files=SHIPPED_FROM, probes="probes"):
        recordings = [path for name in files for path in sorted(folder.glob(f"{name}.har*"))]
        return cls(_logs(recordings), _logs(sorted(folder.glob(f"{probes}/*.har*"))))

    def as_read(self):
        """The recordings as playact reads them from files."""
        with TemporaryDirectory() as folder:
            for name, log in self.recordings.items():
                Path(folder, name).write_text(json.dumps({"log": log}), "utf-8")
            return read_recordings([Path(folder, name) for name in self.recordings])

    def learn(self):
        return learn_rules(self.as_read())

    def outcomes(self, rules, *, best_effort):
        engine = Engine(rules, best_effort=best_effort)
        return [outcome for name, log in self.probes.items() for outcome in play(engine, probe_of(name, log))]


@cache
def learned(application):
    """The rule set of a shipped application. Another test holds it to be what the learner writes."""
    return load_rules(RECORDINGS.parent / "rules" / application)
