from qt_solitaire.app.crash_log import CrashLog


def test_every_exception_is_logged_and_only_the_first_is_reported(tmp_path):
    reports = []
    log = CrashLog(tmp_path / "logs", reports.append)
    for text in ("first", "second"):
        log(ValueError, ValueError(text), None)
    assert len(reports) == 1
    assert str(log.path) in reports[0]
    assert log.path.read_text().count("ValueError") == 2
