from tests.recording.hars import entry, read

MILK = {"id": 1, "title": "Oat milk"}


def order(folder, *entries):
    return [exchange.entry for exchange in read(folder, *entries).exchanges]


def create(at, took):
    return entry("POST /notes", MILK, sends={"title": "Oat milk"}, at=at, took=took)


def listing(rows, at, took=0.01):
    return entry("GET /notes", rows, at=at, took=took)


def test_calls_follow_their_start_and_ties_follow_the_file(tmp_path):
    assert order(tmp_path, listing([MILK], 2), listing([], 1), create(1, 0.5)) == [1, 2, 0]


def test_without_times_the_file_decides(tmp_path):
    assert order(tmp_path, listing([], 2), create(1, 0.5) | {"startedDateTime": "soon"}) == [0, 1]


def test_a_slow_read_that_shows_a_write_comes_after_it(tmp_path):
    assert order(tmp_path, listing([MILK], 0, took=2), create(1, 0.1)) == [1, 0]


def test_a_slow_read_that_does_not_show_it_stays(tmp_path):
    assert order(tmp_path, listing([], 0, took=2), create(1, 0.1)) == [0, 1]


def test_a_read_that_overtook_a_slow_write_comes_before_it(tmp_path):
    assert order(tmp_path, create(0, 2), listing([], 1), listing([MILK], 3)) == [1, 0, 2]
    assert order(tmp_path, listing([], 0), create(1, 2), listing([], 2)) == [0, 2, 1]


def test_a_read_during_a_slow_write_that_shows_it_stays(tmp_path):
    assert order(tmp_path, listing([], 0), create(1, 2), listing([MILK], 2)) == [0, 1, 2]


def test_a_slow_read_that_lost_a_row_comes_after_the_delete(tmp_path):
    delete = entry("DELETE /notes/1", status=204, at=2)
    assert order(tmp_path, listing([MILK], 0), listing([], 1, took=2), delete) == [0, 2, 1]
