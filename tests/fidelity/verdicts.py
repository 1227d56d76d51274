"""The committed verdict on each route of the corpus. `python -m tests.fidelity.verdicts` writes the list again."""

from pathlib import Path

from tests.fidelity.corpus import APPLICATIONS, learned

LIST = Path(__file__).with_name("verdicts.tsv")
HEAD = "# Written by `python -m tests.fidelity.verdicts`. Shlink's routes are those of a model of Shlink.\n"


def verdict(route):
    if route.withheld:
        return f"withheld: {route.withheld.reason}"
    return "served" if route.answer else "as recorded"


def current(application):
    return {route.name: verdict(route) for route in learned(application).routes}


def committed(application):
    rows = [line.split("\t") for line in LIST.read_text("utf-8").splitlines() if not line.startswith("#")]
    return {route: said for name, route, said in rows if name == application}


def losses(before, after):
    """The routes that were answered and are now withheld or gone, or were served and are now only replayed."""

    def rank(said):
        return {"served": 2, "as recorded": 1}.get(said, 0)

    return {route: after.get(route, "gone") for route, said in before.items() if rank(after.get(route)) < rank(said)}


def rewrite():
    lines = [HEAD]
    for application in APPLICATIONS:
        verdicts = current(application)
        lines += [f"{application}\t{route}\t{said}\n" for route, said in sorted(verdicts.items())]
        for route, said in losses(committed(application), verdicts).items():
            print(f"{application}: {route} is now {said}")
    LIST.write_text("".join(lines), "utf-8", newline="\n")
    print(f"Wrote {len(lines) - 1} verdicts to {LIST.name}")


if __name__ == "__main__":
    rewrite()
