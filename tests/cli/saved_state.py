"""Reads and writes state files from outside, by the format in docs/state.md."""

import json
import os
import sqlite3
from contextlib import closing

SPIN = ("press spin", "wait 6000")
SHAPES = "[cabinet]\ngames = shapes\n"
STATE = ("--state-dir", "state")

# LeakSanitizer cannot work in a traced process.
TRACED = {**os.environ, "ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", "") + ":detect_leaks=0"}


def signed(number):
    return (number + 2**63) % 2**64 - 2**63


def checksum(*values):
    result = 0xcbf29ce484222325
    for value in values:
        if isinstance(value, bytes):
            data = b"t" + len(value).to_bytes(8, "little") + value
        else:
            data = b"i" + value.to_bytes(8, "little", signed=True)
        for byte in data:
            result = (result ^ byte) * 0x100000001b3 % 2**64
    return signed(result)


def sql(file, statement):
    with closing(sqlite3.connect(file)) as db, db:
        return db.execute(statement).fetchall()


def put(file, entries):
    """Sets ledger entries, whose keys are bytes and whose values are bytes or numbers."""
    with closing(sqlite3.connect(file)) as db, db:
        for key, value in entries.items():
            kind = "TEXT" if isinstance(value, bytes) else "INTEGER"
            db.execute(f"REPLACE INTO ledger VALUES (CAST(? AS TEXT), CAST(? AS {kind}), ?)",
                       (key, value, checksum(key, value)))
        total = signed(sum(row[0] for row in db.execute("SELECT checksum FROM ledger")))
        commits, last, _, history, _ = db.execute("SELECT * FROM seal").fetchone()
        db.execute("UPDATE seal SET ledger_sum = ?, checksum = ?",
                   (total, checksum(commits, last, total, history)))


def age_history(file, count):
    """Moves the sequence on, as if that many more plays had been made."""
    [(commits, last, ledger, history, _)] = sql(file, "SELECT * FROM seal")
    sql(file, f"UPDATE seal SET last_sequence = {last + count}, "
              f"checksum = {checksum(commits, last + count, ledger, history)}")


def status(kioskade, folder="state"):
    return json.loads(kioskade("status", "--json", "--state-dir", folder).stdout)


def plays(kioskade, folder="state"):
    return status(kioskade, folder)["meters"]["shapes"]["plays"]


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
