"""`kioskade history`, as an operator or a teacher would run it."""

import csv
import io

HEADER = ("sequence,time,game,kind,stake,payout,balance,outcome,answer,misses,duration_ms,"
          "player,win,prize,claim,stock_left,stage,hints,wrong_runs,lesson\n")


def test_a_cabinet_that_never_ran_has_no_plays_and_gains_no_files(kioskade, tmp_path):
    assert kioskade("history", "--csv", "--state-dir", "state").stdout == HEADER
    assert "Nothing has been played" in kioskade("history", "--state-dir", "state").stdout
    assert not (tmp_path / "state").exists()


def test_plays_are_listed_oldest_first_while_the_cabinet_runs(kioskade, play):
    session = play(saved=True)
    games = [session.game(f"open {name}", "wait 1000", "press spin", "wait 20000")
             for name in ("shapes", "reels")]
    text = kioskade("history", "--csv", "--state-dir", "state").stdout
    rows = list(csv.DictReader(io.StringIO(text)))
    assert [(row["sequence"], row["kind"]) for row in rows] == [("1", "spin"), ("2", "spin")]
    assert [int(row["balance"]) for row in rows] == [game["balance"] for game in games]
    assert rows[1]["outcome"] == ", ".join(games[1]["reels"])
    lines = kioskade("history", "--state-dir", "state").stdout.splitlines()
    assert len(lines) == 2 and "shapes" in lines[0] and "bet $5, won $" in lines[0]
