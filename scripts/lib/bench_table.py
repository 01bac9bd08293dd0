"""Sets the benchmark's figures, given as lines of JSON, beside their targets."""

import json
import sys
from typing import Any


def rows(f: dict[str, Any]) -> list[tuple[str, str, str, bool]]:
    """Each is a measure, its result, its target, and whether that is met."""
    spin, floor, screen = f["spin_frame_ms"], f["copy_floor_ms"], f["screen_copy_ms"]
    cairo, sdl, upright = f["cairo_clipped_ms"], f["sdl2_software_ms"], f["spin_frame_unrotated_ms"]
    plain, plain_floor = f["spin_frame_plain_ms"], f["copy_floor_plain_ms"]
    growth, floor_growth = f["spin_frame_4k_ms"] / spin, f["copy_floor_4k_ms"] / floor
    worst, place = max((ms, name) for name, ms in f["worst_frames_ms"].items())
    jackpot = f["worst_frames_ms"]["a jackpot"]
    photos, orbit = f["spin_frame_photos_ms"], f["spin_frame_beside_photos_ms"]
    grid, grid_floor = f["showpiece_frame_ms"], f["showpiece_floor_ms"]
    saved, shown = f["slow_disk_saved_ms"], f["slow_disk_balance_shown_ms"]
    changed, dropped = f["slow_disk_frames_to_change"], f["slow_disk_dropped_frames"]
    return [
        ("spin frame", f"{spin:.3f} ms, {spin / floor:.2f}x the floor's {floor:.3f} ms",
         "at most 2.6x", spin <= 2.6 * floor),
        ("without shading or pay line", f"{plain:.3f} ms, {plain / plain_floor:.2f}x the floor",
         "at most 2x", plain <= 2 * plain_floor),
        ("cairo, clipped", f"{cairo:.2f} ms, {cairo / spin:.1f}x ours",
         "at least 4x", cairo >= 4 * spin),
        ("SDL2, software", f"{sdl:.2f} ms, {sdl / spin:.0f}x ours",
         "at least 20x", sdl >= 20 * spin),
        ("rotated against unrotated", f"{spin / upright - 1:+.0%}, against {upright:.3f} ms",
         "within 10%", abs(spin / upright - 1) <= 0.1),
        ("worst frame", f"{worst:.2f} ms, {worst / screen:.1f} copies of {screen:.3f} ms ({place})",
         "at most 5", worst <= 5 * screen),
        ("a jackpot's worst frame", f"{jackpot:.2f} ms, {jackpot / screen:.1f} copies",
         "at most 5", jackpot <= 5 * screen),
        ("3840x2160", f"{growth:.1f}x the cost; the floor {floor_growth:.1f}x",
         "as the floor", growth <= floor_growth),
        ("memory after the tour", f"{f['pss_mib']:.1f} MiB PSS, {f['rss_mib']:.1f} MiB RSS",
         "PSS 48 MiB", f["pss_mib"] <= 48),
        ("a still screen", f"{f['still_frames']:.0f} frames, {f['still_wakeups']:.0f} wake-ups",
         "none", f["still_frames"] == f["still_wakeups"] == 0),
        ("a press, with 250 ms syncs", f"shows in frame {changed:.0f}, {dropped:.0f} dropped",
         "1, and 0", (changed, dropped) == (1, 0)),
        ("its new balance", f"saved at {saved:.0f} ms, shown at {shown:.0f} ms",
         "not before", 250 <= saved <= shown),
        ("start to first frame", f"{f['start_ms']:.1f} ms, {f['start_ms'] / screen:.0f} copies",
         "at most 200", f["start_ms"] <= 200 * screen),
        ("Wildwood: spin frame", f"{grid:.3f} ms, {grid / grid_floor:.2f}x its {grid_floor:.3f} ms",
         "at most 2.5x", grid <= 2.5 * grid_floor),
        ("Wildwood: odds",
         f"{f['showpiece_return_ms']:.1f} ms; {f['showpiece_odds_ms']:.0f} ms with the spread",
         "under 1 s", f["showpiece_odds_ms"] < 1000),
        ("32 photos: the lobby",
         f"{f['photos_start_ms']:.1f} ms, {f['photos_start_ms'] / f['start_ms']:.2f}x the default",
         "at most 2x", f["photos_start_ms"] <= 2 * f["start_ms"]),
        ("32 photos: all ready",
         f"{f['photos_ready_ms']:.0f} ms, with at most {f['photos_peak_mib']:.0f} MiB resident",
         "under 3 s", f["photos_ready_ms"] < 3000),
        ("32 photos: spin frame", f"{photos:.3f} ms, {photos / orbit - 1:+.0%} on Orbit's",
         "within 10%", photos <= 1.1 * orbit),
        ("a 9x9 grid, made and solved",
         f"{f['crosssum_grid_ms']:.2f} ms, at worst {f['crosssum_grid_worst_ms']:.2f} ms",
         "under 5 ms", f["crosssum_grid_ms"] < 5),
    ]


def main() -> None:
    figures: dict[str, Any] = {}
    for line in sys.stdin:
        figures.update(json.loads(line))
    if "--json" in sys.argv:
        print(json.dumps(figures))
        return
    for measure, result, target, is_met in rows(figures):
        print(f"{measure:28} {result:60} {target:13} {'met' if is_met else 'MISSED'}")


if __name__ == "__main__":
    main()
