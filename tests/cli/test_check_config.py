"""kioskade check-config, as an operator uses it."""

import os

import pytest
from session import PROGRAM

SHIPPED = PROGRAM.parent / "config/kioskade.ini"

CABINET = """\
; Café cabinet
[display]
rotation = 90
force = yes
[buttons]
spin = KEY_ENTER, 288
[labels]
spin = Grün
[cabinet]
play = coin
[shapes]
paytable = arcade
start_balance = 2500
"""


@pytest.fixture
def check(kioskade, tmp_path):
    def run(content, status=0):
        (tmp_path / "k.ini").write_bytes(content.encode() if isinstance(content, str) else content)
        return kioskade("check-config", "k.ini", status=status)

    return run


def settings(result):
    return dict(line.split(" = ", 1) for line in result.stdout.splitlines())


def changes(before, after):
    return dict(settings(after).items() - settings(before).items())


def test_it_prints_what_the_file_means(check):
    assert changes(check(""), check(CABINET)) == {
        "display.rotation": "90",
        "display.force": "yes",
        "buttons.spin": "KEY_ENTER, BTN_TRIGGER",
        "buttons.select": "KEY_KPENTER, KEY_LEFTCTRL, BTN_SOUTH",
        "labels.spin": "Grün",
        "cabinet.play": "coin",
        "shapes.paytable": "arcade",
        "shapes.start_balance": "2500",
        "shapes.pay_three": "30",
        "shapes.pay_two": "5",
        "shapes.pay_one": "0",
        "shapes.pay_pair": "0",
    }


def test_the_shipped_file_holds_the_defaults(kioskade, check):
    result = kioskade("check-config", "--config", SHIPPED)
    assert (result.stdout, result.stderr) == (check("").stdout, "")


def test_the_printout_is_a_settings_file(check):
    printed = check(CABINET + '[input]\nignore = "Pad #2; left"\n').stdout
    assert 'input.ignore = "Pad #2; left"\n' in printed
    assert check(printed).stdout == printed


def test_every_fault_is_reported_at_once_and_no_setting_is_printed(check):
    result = check("[display]\nrotaton = 90\nforce = maybe\n[shapes]\ncost = 5\ncost = 6\n", 1)
    assert result.stdout == ""
    assert sorted(result.stderr.splitlines()) == [
        'k.ini:2: unknown key "rotaton" in [display]; did you mean rotation?',
        'k.ini:3: force: "maybe" is not yes or no',
        "k.ini:6: cost is set on line 5 and again on line 6; keep one",
    ]


def test_a_warning_does_not_fail(check):
    result = check("[buttons]\ncoin = 5\n")
    assert settings(result)["buttons.coin"] == "KEY_4"
    assert result.stderr.startswith("k.ini:2: warning: coin: 5 is the code of KEY_4")


def test_what_is_not_a_settings_file_is_refused(kioskade, check, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for path, cause in ((".", "directory"), ("pipe", "pipe"), ("absent.ini", "No such file")):
        error = kioskade("check-config", path, status=1).stderr
        assert error.startswith(f"{path}: ") and cause in error
    assert "too large" in check(";" * (2**20 + 1), 1).stderr
    assert "not a text file" in check(bytes(512), 1).stderr
