"""The user's functions: found by the learner, checked by the gate, and run only where they are named."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import playact
from playact.engine import Engine
from playact.learning import learn_rules
from playact.learning.reading import Hints
from playact.model.functions import admits, load_functions
from tests.cli.commands import notes_story, run, write_har
from tests.story import StandIn, Story
from tests.toy import Table, Toy, rows

EXAMPLE = Path(__file__).parents[1] / "examples/functions"
WEIGH = "def weigh(text: str) -> int:\n    return sum(map(ord, text)) // len(text.strip('!'))\n"


def weigh(text):
    return sum(map(ord, text)) // len(text)


@pytest.fixture
def har(tmp_path):
    return write_har(tmp_path / "notes.har", notes_story(weigh).recording)


@pytest.fixture
def write(tmp_path):
    def written(source=WEIGH):
        (tmp_path / "own.py").write_text(source)
        return tmp_path / "own.py"

    return written


@pytest.fixture
def folder(har, write, tmp_path):
    assert run("learn", har, "-o", tmp_path / "rules", "--functions", write()).exit_code == 0
    return tmp_path / "rules"


def served(rules, **options):
    return StandIn(Engine(rules, **options))


def test_the_learner_finds_where_a_function_applies(har, write):
    assert served(playact.learn(har)).post("/notes", {"title": "Rye"}).refused
    app = served(playact.learn(har, functions=write()))
    assert app.post("/notes", {"title": "Rye"}).json == {"id": 3, "title": "Rye", "score": weigh("Rye")}


def test_one_that_misses_a_recorded_value_is_not_used(har, write, tmp_path):
    wrong = write(WEIGH.replace("return", "return 0 if text == 'Marmalade' else"))
    assert "weigh is not used" in run("learn", har, "-o", tmp_path / "rules", "--functions", wrong).stdout
    assert served(playact.load(tmp_path / "rules")).post("/notes", {"title": "Rye"}).refused


def test_one_with_the_fields_name_goes_before_a_simpler_rule_that_fits(tmp_path, write):
    har = write_har(tmp_path / "a.har", notes_story(len).recording)
    app = served(playact.learn(har, functions=write("def score(title): return min(len(title), 20)")))
    assert app.post("/notes", {"title": "x" * 30}).json["score"] == 20


def test_a_value_that_never_varied_takes_a_function_only_by_the_names(tmp_path, write):
    har = write_har(tmp_path / "a.har", notes_story().recording)
    for header, score in (("score(title)", 2), ("score(text)", 0), ("shouts(title)", 0)):
        source = f"def {header}: return {header.partition('(')[2][:-1]}.count('!')"
        assert (
            served(playact.learn(har, functions=write(source))).post("/notes", {"title": "a!!"}).json["score"] == score
        )


def test_none_stands_for_a_member_that_is_left_out(tmp_path, write):
    def note(key, title):
        return {"id": key, "title": title} | ({"tail": title[::-1]} if len(title) % 2 else {})

    story = Story()
    story.survey("/notes", [note(1, "Milk"), note(2, "Bread")])
    for key, title in enumerate(("Eggs", "Marmalade", "Flour", "Butter"), 3):
        story.post("/notes", {"title": title}, gives=note(key, title), read_back=f"/notes/{key}")
    source = "def turned(text: str) -> str | None: return text[::-1] if len(text) % 2 else None"
    app = served(playact.learn(write_har(tmp_path / "a.har", story.recording), functions=write(source)))
    assert [app.post("/notes", {"title": title}).json for title in ("Rye", "Oats")] == [note(3, "Rye"), note(4, "Oats")]


@pytest.mark.parametrize("best_effort", [False, True])
def test_one_that_raises_is_a_refusal_that_names_it_and_changes_nothing(har, write, best_effort):
    app = served(playact.learn(har, functions=write()), best_effort=best_effort)
    problem = app.post("/notes", {"title": "!"}).problem
    assert problem["reason"] == "function-failed"
    assert "`weigh` raised ZeroDivisionError" in problem["detail"]
    assert app.get("/notes").column("id") == [1, 2]


def test_a_function_cannot_change_what_it_is_given_or_return_what_is_no_json(write):
    functions = load_functions(write("def grow(items): items.append(1)\ndef bag(): return {1}")).by_name
    functions["grow"](held := [0])
    assert held == [0]
    with pytest.raises(ValueError, match="`bag` returned a set"):
        functions["bag"]()


def test_a_rule_set_says_which_function_it_needs_and_runs_none_that_lies_in_it(folder, har, write, tmp_path):
    (folder / "functions.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')\n{WEIGH}")
    result = run("compare", folder, har)
    assert result.exit_code == 2
    assert re.search(r"rules.yaml, line \d+.*needs the function `weigh`.*--functions", result.stderr)
    assert run("explain", folder).exit_code == 0
    with pytest.raises(playact.RuleSetError, match="needs the function `weigh`"):
        playact.create_app(playact.load(folder))
    assert not (tmp_path / "ran").exists()
    assert "own.py does not define it" in run("compare", folder, har, "--functions", write("def other(): 1")).stderr
    assert run("compare", folder, har, "--functions", write()).exit_code == 0


def test_load_or_create_app_takes_the_file(folder, write):
    loaded = playact.create_app(playact.load(folder, functions=write()))
    for app in (loaded, playact.create_app(playact.load(folder), functions=write())):
        assert StandIn(app.standin.engine).post("/notes", {"title": "Rye"}).json["score"] == weigh("Rye")


def test_the_cache_tells_one_file_of_functions_from_another(har, write, tmp_path, monkeypatch):
    monkeypatch.setenv("PLAYACT_CACHE", str(tmp_path / "cache"))
    for source, used in ((WEIGH, True), (WEIGH, True), (WEIGH.replace("//", "+"), False)):
        assert ('call(\\"weigh\\"' in run("explain", har, "--json", "--functions", write(source)).stdout) == used
    assert len(list((tmp_path / "cache/learned").iterdir())) == 2
    assert run("compare", har, har, "--functions", write()).exit_code == 0


def test_explain_gives_the_table_to_write_a_function_from(har, tmp_path):
    run("learn", har, "-o", tmp_path / "rules")
    routes = json.loads(run("explain", tmp_path / "rules", "--json").stdout)["routes"]
    create = next(route for route in routes if route["route"] == "POST /notes")
    table = next(found for found in (create, *create["gaps"]) if found.get("field") == "note.score")["table"]
    titles = ("Eggs", "Marmalade", "Sourdough flour")
    assert [(row["inputs"]["body.title"], row["wanted"]) for row in table] == [(t, weigh(t)) for t in titles]


def test_what_a_function_prints_stays_out_of_json(har, write, tmp_path):
    result = run("learn", har, "-o", tmp_path / "rules", "--json", "--functions", write(f"print('hello')\n{WEIGH}"))
    assert json.loads(result.stdout)["functions"] == {"weigh": ["types > note > derived > score"]}


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("x = 1\ndef f(:", "own.py, line 2: this is not valid Python"),
        ("\nimport no_such_module", "own.py, line 2: running it raised ModuleNotFoundError"),
        ("raise SystemExit", "own.py, line 1: running it raised SystemExit"),
        ("from os.path import join\ndef _f(): 1", "own.py: it defines no public function"),
        ("async def f(): 1", "own.py, line 1: `f` must be a plain function"),
        ("def f(a: 'Lost'): 1", "the annotations of `f` cannot be read"),
    ],
)
def test_a_bad_file_is_an_error_that_names_the_place(har, write, source, said):
    result = run("explain", har, "--functions", write(source))
    assert (result.exit_code, said in result.stderr) == (2, True)


def test_annotations_choose_the_values_that_are_tried():
    assert admits(float, 1) and admits(list[str] | None, None) and admits(dict[str, int], {})
    assert not (admits(int, True) or admits(list[str], [1]) or admits(str, None))


def test_the_marker_takes_the_file(har, folder, tmp_path):
    (tmp_path / "test_own.py").write_text(
        "import pytest\n"
        "@pytest.mark.parametrize('_', [pytest.param(1, marks=pytest.mark.playact(source, functions='own.py'))\n"
        "    for source in ('notes.har', 'rules')])\n"
        "def test_it(playact, _):\n"
        f"    assert playact.client.post('/notes', json={{'title': 'Rye'}}).json()['score'] == {weigh('Rye')}\n"
    )
    done = subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=tmp_path, capture_output=True, text=True)
    assert "2 passed" in done.stdout, done.stdout


def test_the_worked_example_serves_calls_that_it_was_not_learned_from():
    words = ("compare", EXAMPLE / "spoolman.har.gz", EXAMPLE / "probe.har.gz")
    assert run(*words, "--functions", EXAMPLE / "functions.py").exit_code == 0
    assert (EXAMPLE / "functions.py").read_text() in (EXAMPLE.parents[1] / "docs/hints.md").read_text("utf-8")


def test_a_busy_route_still_calls_it_and_still_refuses(har, write):
    app = served(playact.learn(har, functions=write()))
    titles = [f"Rye {number}" for number in range(80)]
    assert [app.post("/notes", {"title": title}).json["score"] for title in titles] == list(map(weigh, titles))
    assert app.post("/notes", {"title": "!"}).problem["reason"] == "function-failed"
    assert len(app.get("/notes").json) == 82


def test_a_parameter_can_ask_for_an_earlier_field_or_for_that_of_every_entity(tmp_path, write):
    story, notes = Story(), {key: {"id": key, "title": title, "log": []} for key, title in ((1, "Milk"), (2, "Jam"))}
    story.survey("/notes", list(notes.values()))
    for number, (key, title) in enumerate([(1, "Eggs"), (2, "Rye"), (1, "Oats"), (2, "Tea")], 1):
        notes[key] = notes[key] | {"title": title, "log": [*notes[key]["log"], f"{number}: was {notes[key]['title']}"]}
        story.patch(f"/notes/{key}", {"title": title}, gives=notes[key], read_back=f"/notes/{key}")
    source = "def log(old_log, old_title, all_log): return [*old_log, f'{sum(map(len, all_log)) + 1}: was {old_title}']"
    app = served(playact.learn(write_har(tmp_path / "a.har", story.recording), functions=write(source)))
    app.patch("/notes/2", {"title": "Salt"})
    assert app.patch("/notes/1", {"title": "Rice"}).json["log"] == ["2: was Milk"]


def test_a_function_named_after_a_type_and_order_sorts_its_lists(tmp_path, write):
    story = Toy(notes=Table(rows(), listed=lambda shown, _: sorted(shown, key=lambda row: row["title"][::-1])))
    story.surveyed().create("/notes")
    functions = load_functions(write("def note_order(title: str) -> str: return title[::-1]"))
    app = StandIn(Engine(learn_rules([story.recording], hints=Hints(functions=functions))))
    app.post("/notes", {"title": "Zebra"})

    assert app.get("/notes").column("title")[0] == "Zebra"
