"""Input devices as data, made real in the guest through uinput."""

import errno
import re
import struct
import time
from dataclasses import dataclass, field
from pathlib import Path

CODES = {
    name: int(number, 0)
    for name, number in re.findall(
        r"^#define (\w+)\s+(0x\w+|\d+)\b",
        Path("/usr/include/linux/input-event-codes.h").read_text(),
        re.MULTILINE,
    )
}
FIELD = Path(__file__).resolve().parents[1] / "field"
SETTLE = 0.3  # the daemon drops what a device says in its first 200 ms
HOLD = 0.06


def type_of(name):
    prefix = name.split("_")[0]
    return CODES["EV_KEY" if prefix == "BTN" else f"EV_{prefix}"]


def mask_lines(prefix, bits):
    mask = sum(1 << bit for bit in bits)
    rows = range(max(bits, default=0) // 64 + 1)
    words = [(mask >> 64 * row) % 2**64 for row in rows]
    return [f"{prefix} {word.to_bytes(8, 'little').hex(' ')}" for word in words]


@dataclass(frozen=True)
class Model:
    name: str
    codes: str  # keys, switches and relative axes
    axes: dict = field(default_factory=dict)  # name: (minimum, maximum)
    rest: dict = field(default_factory=dict)  # its first report
    id: str = "0003 1234 0001"  # bus, vendor, product
    properties: str = ""
    resolution: int = 0  # units a millimetre

    def description(self):
        """In evemu's format."""
        names = [*self.codes.split(), *self.axes]
        types = sorted({type_of(name) for name in names})
        lines = ["# EVEMU 1.3", f"N: {self.name}", f"I: {self.id} 0001"]
        lines += mask_lines("P:", [CODES[name] for name in self.properties.split()])
        lines += mask_lines("B: 00", [0, *types])
        for kind in types:
            lines += mask_lines(f"B: {kind:02x}", {CODES[n] for n in names if type_of(n) == kind})
        lines += [f"A: {CODES[name]:02x} {low} {high} 0 0 {self.resolution}"
                  for name, (low, high) in self.axes.items()]
        return "\n".join(lines) + "\n"


HAT = {"ABS_HAT0X": (-1, 1), "ABS_HAT0Y": (-1, 1)}
PANEL_MAX = 4095
PANEL_AXES = dict.fromkeys(["ABS_X", "ABS_Y"], (0, PANEL_MAX))

ZERO_DELAY = Model(
    "DragonRise Inc.   Generic   USB  Joystick  ",
    "BTN_TRIGGER BTN_THUMB BTN_THUMB2 BTN_TOP BTN_TOP2 BTN_PINKIE "
    "BTN_BASE BTN_BASE2 BTN_BASE3 BTN_BASE4 BTN_BASE5 BTN_BASE6",
    {**dict.fromkeys(["ABS_X", "ABS_Y", "ABS_Z", "ABS_RZ"], (0, 255)), **HAT},
    dict.fromkeys(["ABS_X", "ABS_Y", "ABS_Z", "ABS_RZ"], 127),
    id="0003 0079 0006",
)
GAMEPAD = Model(
    "Test gamepad",
    "BTN_SOUTH BTN_EAST BTN_NORTH BTN_WEST BTN_TL BTN_TR BTN_SELECT BTN_START BTN_MODE",
    {"ABS_X": (-32768, 32767), "ABS_Y": (-32768, 32767), "ABS_Z": (0, 255), **HAT},
)
IPAC = Model(
    "Ultimarc I-PAC 2",
    " ".join(name for name, code in CODES.items() if name.startswith("KEY_") and 0 < code < 128),
    id="0003 d209 0420",
)
GPIO_BUTTONS = Model("button@11", "KEY_SPACE BTN_0", id="0019 0001 0001")
POWER_BUTTON = Model("Test power button", "KEY_POWER", id="0019 0000 0001")
LID = Model("Test lid", "SW_LID", id="0019 0000 0005")
MOUSE = Model("Test mouse", "REL_X REL_Y BTN_LEFT BTN_RIGHT")
MOUSE_PANEL = Model("Test panel that is a mouse", "BTN_LEFT BTN_RIGHT", PANEL_AXES)
RESISTIVE = Model("Test resistive panel", "BTN_TOUCH", PANEL_AXES)
PEN = Model("Test pen", "BTN_TOUCH BTN_TOOL_PEN", {**PANEL_AXES, "ABS_PRESSURE": (0, 255)},
            properties="INPUT_PROP_DIRECT", resolution=20)
MULTITOUCH = Model(
    "Test multitouch panel",
    "BTN_TOUCH",
    {
        **PANEL_AXES,
        "ABS_MT_SLOT": (0, 4),
        "ABS_MT_POSITION_X": (0, PANEL_MAX),
        "ABS_MT_POSITION_Y": (0, PANEL_MAX),
        "ABS_MT_TOOL_TYPE": (0, 2),
        "ABS_MT_TRACKING_ID": (0, 65535),
    },
    properties="INPUT_PROP_DIRECT",
)


class Device:
    """A device in the guest, from a Model or an evemu file's text, until the test ends."""

    def __init__(self, vm, model):
        is_model = isinstance(model, Model)
        vm.put("/run/device.evemu", model.description() if is_model else model)
        self.process = vm.spawn("exec evemu-device /run/device.evemu").expect("/dev/input/")
        self.node = self.process.stdout.split()[-1]
        self.writer = vm.spawn(f"exec 3>{self.node}; echo open; exec cat >&3").expect("open")
        self.touches = 0
        if is_model and model.rest:
            self.send(**model.rest)

    def send_frames(self, frames):
        """Each frame is a dict of code names and values; all arrive at once."""
        events = [each for frame in frames for each in [*frame.items(), ("SYN_REPORT", 0)]]
        packed = [struct.pack("16xHHi", type_of(name), CODES[name], v) for name, v in events]
        self.writer.write(b"".join(packed))

    def send(self, **frame):
        self.send_frames([frame])

    def press(self, name, value=1, rest=0):
        for each in (value, rest):
            self.send(**{name: each})
            time.sleep(HOLD)

    def finger_down(self, x, y, slot=0):
        """On a multitouch panel, at fractions of its width and height."""
        self.touches += 1
        self.send(
            ABS_MT_SLOT=slot,
            ABS_MT_TRACKING_ID=self.touches,
            ABS_MT_POSITION_X=int(x * (PANEL_MAX + 1)),
            ABS_MT_POSITION_Y=int(y * (PANEL_MAX + 1)),
            BTN_TOUCH=1,
        )

    def move_finger(self, x, y):
        self.send(
            ABS_MT_POSITION_X=int(x * (PANEL_MAX + 1)), ABS_MT_POSITION_Y=int(y * (PANEL_MAX + 1))
        )

    def finger_up(self, slot=0):
        self.send(ABS_MT_SLOT=slot, ABS_MT_TRACKING_ID=-1, BTN_TOUCH=0)

    def cancel_finger(self):
        """The panel decides that it was a palm."""
        self.send(ABS_MT_TOOL_TYPE=2)
        self.finger_up()
        self.send(ABS_MT_TOOL_TYPE=0)

    def unplug(self):
        self.process.kill().wait()
        self.writer.kill()


GRAB_PROBE = """
import fcntl, sys
EVIOCGRAB = 0x40044590
for node in sys.argv[1:]:
    with open(node) as file:
        try:
            fcntl.ioctl(file, EVIOCGRAB, 1)
            print("free")
        except OSError as error:
            print(error.errno)
"""


def grabbed(vm, nodes):
    """For each node, whether some program has grabbed it."""
    answers = vm.run(f"python3 -IS - {' '.join(nodes)}", input=GRAB_PROBE).stdout.split()
    return [answer == str(errno.EBUSY) for answer in answers]
