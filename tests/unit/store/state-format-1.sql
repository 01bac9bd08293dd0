-- A state file in format 1. Every later version must open it, so never edit this.
PRAGMA journal_mode = WAL;
PRAGMA application_id = 1263095635;
PRAGMA user_version = 1;
CREATE TABLE history (sequence INTEGER PRIMARY KEY, time INTEGER, game TEXT, kind TEXT, stake INTEGER, payout INTEGER, balance INTEGER, outcome TEXT, answer TEXT, misses INTEGER, duration_ms INTEGER, checksum INTEGER) STRICT;
CREATE TABLE ledger (key TEXT PRIMARY KEY, value ANY, checksum INTEGER) STRICT, WITHOUT ROWID;
CREATE TABLE seal (commits INTEGER, last_sequence INTEGER, ledger_sum INTEGER, history_sum INTEGER, checksum INTEGER) STRICT;
INSERT INTO ledger VALUES ('credits', 7, 4412841779608720490);
INSERT INTO ledger VALUES ('game.shapes.symbols', 'é, b', -8059003101739715404);
INSERT INTO history VALUES (1, 4102444800, 'shapes', 'spin', 1, 0, -5, 'é, b', '', 0, 0, -1571082264272941970);
INSERT INTO seal VALUES (1, 1, -3646161322130994914, -1571082264272941970, -2759326213220743032);
