"""Wins in their tiers, and the end of a game."""

import pytest
from PIL import Image, ImageChops, ImageStat

ONLY = "[cabinet]\ngames = m.ini\n[attract]\nafter = 0\n"
SPIN = ("press spin", "wait 12000")
WORDS = {"NICE WIN", "BIG WIN", "JACKPOT"}


@pytest.fixture
def machine(play, tmp_path):
    """Every spin shows three of `shown`. Gems would be the top prize."""

    def start(pays, shown="bell", ini="", balance=10, **options):
        roles = {"gem": "role = winner\n", "bell": "", "dud": "role = loser\n"}
        symbols = "".join(f"[symbol {name}]\nweight = {int(name == shown)}\n{role}"
                          for name, role in roles.items())
        gems, bells = (pays, 1) if shown == "gem" else (9999, pays)
        (tmp_path / "m.ini").write_text(
            f"[machine]\nbets = 1\nstart_balance = {balance}\n{symbols}"
            f"[win crown-jewels]\nmatch = gem, gem, gem\npays = {gems}\n"
            f"[win bells]\nmatch = bell, bell, bell\npays = {bells}\n")
        return play(ONLY + ini, **options)

    return start


def stop(cabinet):
    cabinet.do("press spin")
    while cabinet.game("wait 50")["spinning"]:
        pass


def picture(cabinet, *lines):
    cabinet.do(*lines, "shot s.png")
    return Image.open(cabinet.folder / "s.png").convert("RGB")


@pytest.mark.parametrize("pays, shown, tier, words", [
    (1, "bell", "none", set()), (2, "bell", "small", set()), (10, "bell", "nice", {"NICE WIN"}),
    (50, "bell", "big", {"BIG WIN"}), (500, "bell", "top", {"JACKPOT"}),
    (20, "gem", "top", {"JACKPOT"}), (6, "gem", "big", {"BIG WIN"}), (3, "gem", "small", set())])
def test_each_tier_has_its_own_show_and_then_stands_still(machine, pays, shown, tier, words):
    cabinet = machine(pays, shown)
    stop(cabinet)
    reels = (30, 30, 560, 250)
    moves = ImageChops.difference(picture(cabinet, "wait 200").crop(reels),
                                  picture(cabinet, "wait 200").crop(reels)).getbbox() is not None
    assert (cabinet.game()["tier"], moves) == (tier, tier != "none")
    assert cabinet.texts("wait 1000") & WORDS == words
    assert picture(cabinet, "wait 8000") == picture(cabinet, "wait 130")
    assert not cabinet.texts() & WORDS


def test_a_top_prize_has_the_whole_screen_its_name_and_a_rolling_count(machine):
    cabinet = machine(1000, "gem")
    stop(cabinet)
    texts = cabinet.texts("wait 1000")
    assert {"JACKPOT", "Crown jewels"} <= texts and "BALANCE" not in texts
    counts = [picture(cabinet, f"wait {ms}").crop((300, 330, 500, 400)).tobytes()
              for ms in (500, 1500, 1500, 1500, 1500)]
    assert len(set(counts[:4])) == 4 and counts[3] == counts[4]


def test_lamps_and_screen_flash_within_three_a_second(machine):
    cabinet = machine(1000, "gem", size="320x240")
    stop(cabinet)
    cabinet.do("wait 1000")
    lit, light = [], []
    for _ in range(80):
        light.append(ImageStat.Stat(picture(cabinet, "wait 50").convert("L")).mean[0])
        lit.append("spin" in cabinet.do()["lamps"])
    rises = [i for i in range(1, 80) if lit[i] and not lit[i - 1]]
    assert len(rises) >= 7 and min(b - a for a, b in zip(rises, rises[1:])) * 50 >= 1000 / 3
    assert max(light) - min(light) < 255 / 10
    assert all("spin" in cabinet.do(f"wait {ms}")["lamps"] for ms in (5000, 250))


@pytest.mark.parametrize("how", ["tap 700 400", "tap 10 10", "press select", "press start"])
def test_a_top_prize_is_skipped_for_no_stake(machine, how):
    cabinet = machine(1000, "gem")
    stop(cabinet)
    assert "JACKPOT" in cabinet.texts("wait 1000")
    dump = cabinet.do(how)
    assert "JACKPOT" not in dump["texts"]
    assert (dump["game"]["balance"], dump["game"]["spinning"]) == (1009, False)


def test_pressing_away_does_not_hide_a_top_prize(machine):
    cabinet = machine(1000, "gem")
    stop(cabinet)
    assert "JACKPOT" in cabinet.texts(*["press spin", "wait 200"] * 8)
    assert cabinet.game("wait 300", "press spin")["spinning"]


@pytest.mark.parametrize("size", ["320x240", "480x800"])
def test_a_lost_game_says_so_and_the_big_button_goes_again(machine, size):
    cabinet = machine(2, "dud", balance=1, size=size)
    big = cabinet.controls()["spin"]["rect"]
    stop(cabinet)
    assert cabinet.game()["game_over"] is None
    assert cabinet.game("wait 1300")["game_over"] == {"score": 1, "place": 0}
    assert {"GAME OVER", "Beat $1 for a place in the top ten"} <= cabinet.texts()
    again = cabinet.controls()["new-game"]
    assert (again["label"], again["rect"], again["focused"]) == ("PLAY AGAIN", big, True)
    game = cabinet.tap("new-game")["game"]
    assert (game["balance"], game["game_over"]) == (1, None)


def test_the_score_to_beat_is_shown_until_it_is_beaten_or_barred(machine):
    cabinet = machine(3)
    game = cabinet.game(*SPIN * 2, "press new-game", "press new-game")
    assert (game["game_over"], game["to_beat"]) == ({"score": 14, "place": 1}, 14)
    assert "TO BEAT $14" in cabinet.texts(*SPIN * 2)
    assert "NEW RECORD!" in cabinet.texts(*SPIN)
    assert "CHEAT: NO SCORE" in cabinet.texts("press cheat", "wait 12000")
    assert "Cheat was used, so it earns no place" in cabinet.texts(*["press new-game"] * 2)


def test_the_offer_to_sign_never_lies_across_the_cards(play):
    cabinet = play("[cabinet]\ngames = shapes\nplay = coin\n[shapes]\npaytable = arcade\n"
                   "start_balance = 5\n")
    fresh = picture(cabinet, "press coin", "press new-game").crop((0, 0, 570, 250))
    while "sign" not in cabinet.controls():
        cabinet.do("press coin", *SPIN)
    covered = picture(cabinet).crop((30, 20, 550, 250))
    assert (255, 246, 226) not in {colour for _, colour in covered.getcolors(1 << 20)}
    assert picture(cabinet, "press new-game").crop((0, 0, 570, 250)) == fresh
    assert "sign" in cabinet.controls()


def test_reels_says_that_its_loser_never_wins(play, machine):
    assert "Never wins" in play().texts("open reels")
    assert "Never wins" not in play("[cabinet]\ngames = classic\n").texts()
    cabinet = machine(2, "dud")
    path = cabinet.folder / "m.ini"
    path.write_text(path.read_text().replace("[machine]", "[machine]\nrows = 3"))
    assert "Never wins" in play(ONLY).texts(*SPIN)


@pytest.mark.parametrize("paytable, is_gold", [("classic", True), ("arcade", False)])
def test_three_pairs_in_shapes_are_crossed_out_only_if_they_pay_nothing(play, paytable, is_gold):
    cabinet = play(f"[cabinet]\ngames = shapes\n[shapes]\npaytable = {paytable}\n"
                   "start_balance = 1000\n")
    while any(len({card[key] for card in cabinet.game()["reels"]}) != 2
              for key in ("shape", "color", "shading")):
        cabinet.do(*SPIN)
    shot = picture(cabinet)
    marks = shot.crop((20, 265, 55, 395)).getcolors(1 << 20)
    assert any(r > 220 and g > 170 and b < 110 for _, (r, g, b) in marks) == is_gold
    # The odd dot is as bright as the pair's two.
    dots = [max(colour) for count, colour in shot.crop((230, 318, 360, 342)).getcolors(1 << 20)
            if count > 80 and max(colour) > 110]
    assert len(dots) == 2 and min(dots) > 200


def test_a_row_of_losers_is_explained_over_the_reels(machine):
    assert "Dud never wins" in machine(2, "dud").texts(*SPIN)
    assert "Bell never wins" not in machine(2).texts(*SPIN)


def test_with_no_credit_a_player_who_is_ahead_can_finish_and_sign(machine):
    cabinet = machine(5, ini="[cabinet]\nplay = coin\n", saved=True)
    controls = cabinet.controls("press coin", *SPIN)
    assert controls["finish"]["enabled"] and not controls["new-game"]["enabled"]
    cabinet.tap("finish")
    assert cabinet.game("press back")["balance"] == 14
    cabinet.tap("finish")
    game = cabinet.tap("finish", "wait 2000")["game"]
    assert (game["balance"], game["game_over"]) == (0, {"score": 14, "place": 1})
    assert cabinet.status()["meters"]["reels-m"]["discarded"] == 14
    cabinet.tap("sign")
    assert cabinet.controls()["start"]["label"] == "SKIP"
