"""status in its three forms, and what a watcher may rely on."""

import json
import os
import re
import shutil
import signal
import subprocess
import time

import pytest
from saved_state import SHAPES, SPIN, STATE, TRACED, age_history, put, sql, status
from session import PROGRAM, ROOT

HEALTH_PARTS = re.findall(r'\] = {"(\w+)"', (ROOT / "src/base/health.c").read_text())
SCORES = [{"initials": 'A"\\', "score": 12500, "stage": 4, "date": "2031-02-03"}]


@pytest.fixture
def state(play, tmp_path):
    cabinet = play(SHAPES, saved=True)
    cabinet.do(*SPIN * 3)
    cabinet.close()
    put(tmp_path / "state/state.db", {
        b"credits": 2, b"coin_part": 1, b"meter.cabinet.coins": 1205,
        b"meter.shapes.cheat_won": 1000, b"meter.shapes.odd one": 4,
        'meter.a"b\\c\n🍒'.encode() + b"\xff.plays": 7,
        b"scores.crosssum": json.dumps(SCORES).encode(), b"scores.broken": b"[{",
        b"scores.odd": b'[null, {"initials": "\\u001b"}]'})
    return tmp_path / "state"


@pytest.fixture
def metrics(tmp_path):
    """The samples by series, once promtool has accepted them."""
    promtool = os.environ.get("PROMTOOL") or shutil.which("promtool")
    if not promtool:
        pytest.skip("no promtool; set PROMTOOL=$(scripts/lib/promtool)")

    def read(exit_status=0):
        result = subprocess.run([PROGRAM, "status", "--prometheus", *STATE], cwd=tmp_path,
                                stdout=subprocess.PIPE)
        assert result.returncode == exit_status
        subprocess.run([promtool, "check", "metrics"], input=result.stdout, check=True)
        text = result.stdout.decode()
        samples = re.findall(r"^kioskade_(.*) (\d+)$", text, re.M)
        assert len(dict(samples)) == len(samples)
        for name in {series.split("{")[0] for series, _ in samples}:
            kind = "counter" if name.endswith("_total") else "gauge"
            assert f"# TYPE kioskade_{name} {kind}\n" in text
        return {series: int(value) for series, value in samples}

    return read


def test_text_and_json_show_coins_and_scores(state, kioskade):
    report = status(kioskade)
    assert (report["coin_part"], report["scores"]["crosssum"]) == (1, SCORES)
    assert report["scores"]["broken"] == []
    text = kioskade("status", *STATE).stdout
    assert "Credits: 2, and 1 coin toward the next\n" in text and "\x1b" not in text
    assert re.search(r"won by cheats +\$1,000\n", text)
    assert re.search(r'crosssum\n +1\. A"\\ +12,500  2031-02-03  stage 4\n', text)


def test_metrics_match_the_state_and_names_stay_text(state, metrics, kioskade):
    report = status(kioskade)
    assert metrics().items() >= {
        "running": 0, "state_readable": 1, "credits": 2, "pending_coins": 1, "coins_total": 1205,
        "credits_spent_total": 0, 'plays_total{game="shapes"}': 3,
        'wagered_dollars_total{game="shapes"}': 15,
        'balance_dollars{game="shapes"}': report["games"]["shapes"]["balance"],
        r'plays_total{game="a\"b\\c?🍒?"}': 7, 'meter_total{game="shapes",meter="odd one"}': 4,
    }.items()


def test_metrics_have_the_period_and_the_name(state, metrics):
    put(state / "state.db", {b"mark.shapes.plays": 2, b"cabinet.period_began": 1900000000,
                             b"cabinet.name": b'The "Pier"\n'})
    assert metrics().items() >= {
        'period_meter{game="shapes",meter="plays"}': 1, "period_start_time_seconds": 1900000000,
        'period_meter{game="cabinet",meter="coins"}': 1205,
        r'cabinet_info{name="The \"Pier\"?"}': 1}.items()


def test_health_is_gauges(state, metrics, play):
    play(SHAPES, saved=True).do()
    parts = {part: {"ok": part != "input", "text": 'Pad "1"\\\n#'} for part in HEALTH_PARTS}
    (state / "health.json").write_bytes(json.dumps(parts).encode().replace(b"#", b"\xe9"))
    assert metrics().items() >= {
        "running": 1, 'health_ok{part="display"}': 1, 'health_ok{part="input"}': 0,
        r'problem_info{part="input",text="Pad \"1\"\\??"}': 1}.items()


def test_an_unreadable_state_is_told_from_a_new_one(state, metrics):
    (state / "state.db").write_bytes(b"")
    assert metrics(1) == {"running": 0, "state_present": 1, "state_readable": 0}
    shutil.rmtree(state)
    assert metrics().items() >= {"state_present": 0, "state_readable": 1}.items()


def test_two_forms_at_once_are_a_wrong_call(kioskade):
    result = kioskade("status", "--json", "--prometheus", *STATE, status=2)
    assert "choose one" in result.stderr and not result.stdout


def test_pruning_history_leaves_the_meters_whole(state, play, kioskade):
    before = status(kioskade)["meters"]["shapes"]
    age_history(state / "state.db", 10000)
    cabinet = play(SHAPES, saved=True)
    win = cabinet.game(*SPIN)["win"]
    cabinet.close()
    assert sql(state / "state.db", "SELECT count(*) FROM history") == [(1,)]
    assert status(kioskade)["meters"]["shapes"] == {
        **before, "plays": 4, "wagered": 20, "won": before["won"] + win}


def test_the_daemon_opens_no_network_socket(kioskade, tmp_path):
    (tmp_path / "kioskade.ini").write_text("")
    tracer = subprocess.Popen(["strace", "-f", "-o", "trace", "-e", "trace=%network,execve",
                               PROGRAM, "run", "--config", "kioskade.ini", *STATE],
                              cwd=tmp_path, env=TRACED, stdin=subprocess.DEVNULL)
    try:
        while not (tmp_path / "state/health.json").exists():
            assert tracer.poll() is None
            time.sleep(0.05)
        assert status(kioskade)["running"]
    finally:
        if tracer.poll() is None:
            os.kill(int((tmp_path / "trace").read_text().split()[0]), signal.SIGTERM)
    assert tracer.wait(60) == 0
    families = set(re.findall(r"socket(?:pair)?\((\w+)", (tmp_path / "trace").read_text()))
    assert families - {"AF_UNIX"} == {"AF_NETLINK"}
