"""What is made along with an entity."""

from tests.toy import Table, Toy, projects, rows


def made(notes, name):
    """One field of two new notes, after three recorded creates."""
    story = Toy(notes=notes).surveyed()
    story.create("/notes")
    app = story.serve()
    return [app.post("/notes", {"title": title}).json[name] for title in ("Wash car", "Sort post")]


def test_child_rows_that_a_create_brings_along():
    def bring_views(project):
        for title in ("List", "Board"):
            views.add({"title": title, "project_id": project["id"]})

    views = Table(rows(title=["List", "Board"] * 4, project_id=[41, 41, 42, 42, 43, 43, 44, 44]))
    parents = Table(projects(), on_create=bring_views, derive=lambda row: {"views": views.all(project_id=row["id"])})
    story = Toy(projects=parents, views=views).surveyed()
    story.create("/projects")
    app = story.serve()

    first, second = (app.post("/projects", {"title": title}) for title in ("Garage", "Cellar"))

    assert (first.column("id", "views"), second.column("id", "views")) == ([9, 10], [11, 12])
    assert app.get("/views/12").json == {"id": 12, "title": "Board", "project_id": 46}


def test_a_sequence_keeps_its_stride():
    notes = Table(rows(id=[3, 13, 23, 33]), new_id=lambda sent: notes.rows[-1]["id"] + 10)

    assert made(notes, "id") == [43, 53]


def test_a_rank_above_the_others():
    notes = Table(rows(rank=[300, 100, 750, 200]))
    notes.on_create = lambda row: {"rank": max(other["rank"] for other in notes.rows) + 100}

    assert made(notes, "rank") == [850, 950]


def test_a_rank_of_half_the_smallest():
    notes = Table(rows(rank=[300, 100, 750, 200]))
    notes.on_create = lambda row: {"rank": min(other["rank"] for other in notes.rows) / 2}
    story = Toy(notes=notes).surveyed()
    story.create("/notes")
    app = story.serve()

    assert [app.post("/notes", {"title": title}).json["rank"] for title in "ABCD"] == [50, 25, 12.5, 6.25]


def test_a_rank_of_the_id_times_a_step():
    notes = Table(rows(rank=[65536, 40000, 900000, 262144]), on_create=lambda row: {"rank": row["id"] * 65536})

    assert made(notes, "rank") == [5 * 65536, 6 * 65536]


def test_a_number_is_padded_into_a_text():
    story = Toy(notes=Table(rows(id=[93, 94, 95, 96]), derive=lambda row: {"label": f"N-{row['id']:05}"})).surveyed()
    story.create("/notes")
    app = story.serve()

    assert [app.post("/notes", {"title": title}).json["label"] for title in "ABCD"][2:] == ["N-00099", "N-00100"]


def test_trees_built_from_parent_references():
    def tree(parent):
        return [{"id": it["id"], "title": it["title"], "children": tree(it["id"])} for it in notes.where(parent=parent)]

    notes = Table(rows(id=[21, 22, 23, 24, 25], parent=[None, 21, None, 22, 21]))
    story = Toy(notes=notes)
    story.route("GET /tree", lambda request: tree(None))
    story.surveyed("/tree").create("/notes", parent=[22, None, 24])
    app = story.serve()

    app.post("/notes", {"title": "Wash car", "parent": 23})
    app.post("/notes", {"title": "Buy soap", "parent": 26})

    soap = {"id": 27, "title": "Buy soap", "children": []}
    assert app.get("/tree").json[1]["children"] == [{"id": 26, "title": "Wash car", "children": [soap]}]
