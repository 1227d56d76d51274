"""Learns the shipped rule sets again: `python scripts/relearn.py [APP...]`, by default all of them."""

import sys
from pathlib import Path

from playact.learning import learn_rules
from playact.model.files import save_rules
from playact.recording import read_recordings

ROOT = Path(__file__).resolve().parent.parent


def applications() -> list[str]:
    return sorted(path.parent.name for path in ROOT.glob("recordings/*/recording.har"))


def recordings_of(application: str) -> list[Path]:
    """What an application's rules are learned from. Its probes are for checking only."""
    folder = ROOT / "recordings" / application
    return [folder / "recording.har", *folder.glob("ui.har"), *sorted(folder.glob("more/*.har.gz"))]


def main(chosen: list[str]) -> None:
    if unknown := set(chosen) - set(applications()):
        sys.exit(f"There is no recording of {', '.join(sorted(unknown))}. Choose from {', '.join(applications())}.")
    for application in chosen or applications():
        rules = learn_rules(read_recordings(recordings_of(application)))
        save_rules(rules, ROOT / "rules" / application, force=True)
        withheld = sum(route.withheld is not None for route in rules.routes)
        print(f"{application}: {len(rules.routes) - withheld} routes served, {withheld} withheld")


if __name__ == "__main__":
    main(sys.argv[1:])
