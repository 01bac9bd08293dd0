"""Class lists, as teachers really save them."""

import json

import pytest
from session import ROOT

INI = "[cabinet]\ngames = crosssum\n[crosssum]\npupils = class.csv\n"
FILES = ("--config", "kioskade.ini", "--state-dir", "state")
ROWS = [("Zoë", "Example"), ("Omar", "Sample"), ("Omar", "Test")]
SHOWN = ["Omar S.", "Omar T.", "Zoë"]


def sheet(row, head="", end="\n"):
    return head + "".join(row.format(*names, n=n) + end for n, names in enumerate(ROWS, 1))


@pytest.fixture
def read(kioskade, tmp_path):
    def run(text, status=0):
        (tmp_path / "kioskade.ini").write_text(INI)
        (tmp_path / "class.csv").write_bytes(text.encode() if isinstance(text, str) else text)
        if status:
            return kioskade("check-config", *FILES, status=status).stderr
        pupils = json.loads(kioskade("report", "--json", *FILES).stdout)["pupils"]
        return [pupil["name"] for pupil in pupils]

    return run


@pytest.mark.parametrize("text", [
    sheet("{0} {1}"),
    sheet("  {0}  {1} ", "\n", "\r\n\r\n"),
    sheet("{n}. {0} {1}", "Class 4B\n"),
    sheet("{1}, {0}", "Name\n"),
    sheet("{1}, {0}"),
    sheet("{0} {1}, 4B"),
    sheet("{1} {0},M,4B", "Surname Forename,Gender,Reg\n"),
    "EXAMPLE Zoë\nSAMPLE Omar\nTEST Omar\n",
    "Girls\nZoë Example\n---\nBoys\nOmar Sample\nOmar Test\nTotal: 3\n",
    sheet('{n},"{1}, {0}",4B', "No,Pupil,Class\n"),
    sheet("{0},{1},2018-03-0{n}", "First name,Last name,Born\n").encode("utf-8-sig"),
    sheet("{1};{0};w", "Klasse 4b;;\r\n;;\r\nName;Vorname;m/w\r\n", "\r\n").encode("cp1252"),
    sheet("{n}\t{1}\t{0}", "ID\tSurname\tForename\n").encode("utf-16"),
    sheet("{n}|{0} {1}|4B", end="\r"),
    sheet("{0},{1},A. Parent", "sep=,\nStudent first name,Student last name,Parent name\n"),
    sheet("{0} {1}").replace("ë", "e\u0308"),
], ids=range(16))
def test_each_way_of_saving_gives_the_same_class(read, text):
    assert read(text) == SHOWN


def test_a_real_spreadsheet(read):
    sample = ROOT.parent / "shared/data/files/class-from-a-spreadsheet.csv"
    if not sample.exists():
        pytest.skip("there is no ../shared")
    assert read(sample.read_bytes()) == SHOWN


def test_names_are_as_short_as_tells_them_apart(read):
    assert read("Sam Smith\nSam Smart\nSam\nSamir Smith\nAl Ng\n") == [
        "Al", "Sam", "Sam Sma.", "Sam Smi.", "Samir"]


@pytest.mark.parametrize("text, cause", [
    ("", "class.csv:1: there are no names"),
    (sheet("{0},{1}"), "class.csv:1: it is unclear which column"),
    (sheet("{0},{1}", "Name,Name\n"), "more than one column"),
    ("Zoë Example\nOmar Test\nZoë Example\n", "class.csv:3: this is the same name as on line 1"),
    ('Name\n"Zoë Example\nOmar Test\n', "class.csv:2: this name runs on"),
    (b"PK\x03\x04\x14\x00\x00\x00\x08\x00\x00\x00", "Save As"),
    ("".join(f"Pupil {n}\n" for n in range(501)), "class.csv:501: this pupil is one too many"),
    ("Zoë\n" * 60000, "over 256 KiB"),
], ids=range(8))
def test_a_bad_list_is_refused_with_its_cause_and_no_name(read, text, cause):
    refusal = read(text, status=1)
    assert cause in refusal and "Zoë" not in refusal and "Omar" not in refusal
