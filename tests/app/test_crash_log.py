from qt_solitaire.app.crash_log import CrashLog
from tests.store.bad_disks import full


def test_every_exception_is_logged_and_only_the_first_is_reported(tmp_path):
    reports = []
    log = CrashLog(tmp_path / "logs", reports.append)
    for text in ("first", "second"):
        log(ValueError, ValueError(text), None)
    assert len(reports) == 1
    assert str(log.path) in reports[0]
    assert log.path.read_text().count("ValueError") == 2


def test_the_log_keeps_its_newest_megabyte_and_one_before(tmp_path):
    log = CrashLog(tmp_path, print)
    for letter in "abcde":
        log(ValueError, ValueError("100%s " + letter * 400_000), None)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["errors.log", "errors.log.1"]
    assert [letter * 9 in log.path.read_text() for letter in "de"] == [False, True]


def test_a_log_that_cannot_be_written_is_not_promised(tmp_path, capsys):
    reports = []
    with full(tmp_path):
        CrashLog(tmp_path, reports.append)(ValueError, ValueError("the cause"), None)
    assert "could not be written" in reports[0]
    assert "the cause" in capsys.readouterr().err
