"""One QEMU guest: its power, a root shell, its keyboard and pointer, and its screen."""

import base64
import os
import shlex
import subprocess
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from .cache import cache_dir, digest, made_once
from .channel import Channel, wait_until
from .process import Process, encode

QEMU = ["qemu-system-x86_64", "-nodefaults", "-display", "none"]
# No PS/2 or VMware devices: the guest has only the keyboards and pointers that a test lists.
QEMU += ["-machine", "pc,i8042=off,vmport=off"]
KVM = ["-accel", "kvm", "-cpu", "host"]
TCG = ["-accel", "tcg"]
KERNEL_LINE = (
    "console=ttyS0 quiet panic=-1 mitigations=off no_timer_check cryptomgr.notests audit=0 "
    "apparmor=0 selinux=0 init_on_alloc=0 systemd.show_status=error "
    "norandmaps"  # so that the emulator can use again what it translated for the last process
)
TABLET_MAX = 0x7FFF


@dataclass(frozen=True)
class Hardware:
    """Each different one costs a boot, the first time that it is asked for."""

    gpu: str = "virtio-gpu-pci"  # "" for none
    size: tuple = (800, 480)  # the monitor's preferred mode
    devices: tuple = ("virtio-keyboard-pci", "virtio-tablet-pci")
    qemu_args: tuple = ()  # relative file names are in Machine.work
    memory: str = "1G"

    def arguments(self):
        gpu = [f"{self.gpu},id=gpu,xres={self.size[0]},yres={self.size[1]}"] if self.gpu else []
        devices = [word for device in [*gpu, *self.devices] for word in ("-device", device)]
        return ["-m", self.memory, *self.qemu_args, *devices]


def kvm_boots(image):
    """Where KVM is nested, it may open and then hang."""
    trial = [*QEMU, *KVM, "-m", "1G", "-no-reboot", "-serial", "stdio",
             "-kernel", image / "kernel"]
    try:
        console = subprocess.run(
            [*trial, "-append", KERNEL_LINE],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=5,
        ).stdout
    except subprocess.TimeoutExpired:
        return False
    return b"Unable to mount root" in console


def accelerator(image):
    def try_kvm(folder):
        (folder / "name").write_text("kvm" if kvm_boots(image) else "tcg")

    chosen = os.environ.get("KIOSKADE_VM_ACCEL")
    if not chosen:
        host_boot = digest(Path("/proc/sys/kernel/random/boot_id"))
        chosen = (made_once(cache_dir() / f"accel-{host_boot}", try_kvm) / "name").read_text()
    return {"kvm": KVM, "tcg": TCG}[chosen]


def memory_in(file, size, writable):
    """Unless it is writable, the guest's changes stay its own, and nothing need be copied."""
    backend = f"memory-backend-file,id=ram,size={size},mem-path={file}"
    share = "on" if writable else "off"
    return ["-object", f"{backend},share={share}", "-machine", "memory-backend=ram"]


class Machine:
    def __init__(self, image, archive, hardware, work):
        self.image, self.archive, self.hardware, self.work = image, archive, hardware, work
        self.qemu = None

    def new_disk(self, base, base_format):
        overlay = ["-f", "qcow2", "-F", base_format, "-b", base, self.work / "disk.qcow2"]
        subprocess.run(["qemu-img", "create", "-q", *overlay], check=True)

    def start_qemu(self, *arguments):
        assert self.qemu is None, "the machine is already on"
        self.monitor, self.agent = Channel("QEMU"), Channel("the guest")
        ends = [self.monitor.far_end.fileno(), self.agent.far_end.fileno()]
        command = [
            # QEMU must not outlive a test run that is killed.
            *("setpriv", "--pdeathsig", "KILL", *QEMU, *accelerator(self.image)),
            *("-kernel", self.image / "kernel", "-initrd", self.image / "initrd"),
            *("-append", KERNEL_LINE, "-no-reboot", "-serial", "stdio"),
            # Only QEMU is ever killed, so the host need not sync what the guest has.
            *("-drive", "file=disk.qcow2,if=virtio,cache=unsafe"),
            *("-drive", f"file={self.archive},if=virtio,format=raw,readonly=on"),
            *("-chardev", f"socket,id=monitor,fd={ends[0]}", "-mon", "monitor,mode=control"),
            *("-chardev", f"socket,id=agent,fd={ends[1]}"),
            *("-device", "virtio-serial-pci", "-device", "virtserialport,chardev=agent"),
            *("-device", "virtio-rng-pci", *self.hardware.arguments(), *arguments),
        ]
        with open(self.work / "console.log", "ab") as log:
            self.qemu = subprocess.Popen(
                command,
                cwd=self.work,
                pass_fds=ends,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        self.monitor.far_end.close()
        self.agent.far_end.close()
        self.monitor.receive(timeout=60)
        self.qmp("qmp_capabilities")

    def boot(self, to_save=False):
        """Powers on, with whatever the disk holds, and waits until systemd has started all."""
        if not (self.work / "disk.qcow2").exists():
            self.new_disk(self.image / "disk.img", "raw")
        self.start_qemu(*(memory_in("memory", self.hardware.memory, True) if to_save else []))
        self.agent.receive(timeout=300)
        self.run(
            "until [ -S /run/systemd/private ]; do sleep 0.2; done\n"
            "systemctl is-system-running --wait || true; udevadm settle",
            timeout=300,
        )

    def migrate(self, command, uri):
        """Moves the devices' state alone, for the memory is in a file already."""
        leave_memory = {"capability": "x-ignore-shared", "state": True}
        self.qmp("migrate-set-capabilities", capabilities=[leave_memory])
        self.qmp(command, uri=uri)

        def completed():
            state = self.qmp("query-migrate")
            assert state.get("status") != "failed", state
            return state.get("status") == "completed"

        wait_until(completed, "the guest's state to move", interval=0.01)

    def save(self):
        """Ends a guest that was started `to_save`; its work folder becomes a snapshot."""
        self.run("sync")
        self.qmp("stop")
        self.migrate("migrate", "exec:cat >devices")
        self.qmp("quit")
        self.qemu.wait()

    def restore(self, snapshot, to_save=False):
        """Carries on from the moment of a snapshot, which stays as it is."""
        memory = snapshot / "memory"
        if to_save:
            subprocess.run(["cp", "--sparse=always", memory, self.work], check=True)
            memory = "memory"
        self.new_disk(snapshot / "disk.qcow2", "qcow2")
        self.start_qemu(*memory_in(memory, self.hardware.memory, to_save), "-incoming", "defer")
        self.migrate("migrate-incoming", f"exec:cat {shlex.quote(str(snapshot / 'devices'))}")
        self.qmp("cont")
        self.agent.call("ping")

    def kill(self):
        """Pulls the plug: whatever the guest has not written to its disk is lost."""
        if self.qemu:
            self.qemu.kill()
            self.qemu.wait()
            self.qemu = None
            self.monitor.close()
            self.agent.close()

    close = kill

    def spawn(self, command):
        """Starts a command (sh -e) that runs until it ends, is killed, or the test is over."""
        return Process(self.agent, command)

    def run(self, command, input=None, check=True, timeout=60):
        """Returns the finished process, with its stdout, stderr and returncode."""
        process = self.spawn(command if input is not None else f"exec </dev/null\n{command}")
        if input is not None:
            process.write(input, close=True)
        process.wait(timeout)
        self.agent.call("forget", {"pid": process.pid})
        assert not check or process.returncode == 0, f"failed: {process}"
        return process

    def put(self, path, data):
        """Writes text or bytes to the guest's disk, making folders as needed."""
        self.agent.call("put", {"path": path, "data": encode(data)})

    def get(self, path):
        return base64.b64decode(self.agent.call("get", {"path": path}))

    def qmp(self, command, **arguments):
        return self.monitor.call(command, arguments)

    def send_input(self, kind, *events):
        self.qmp("input-send-event", events=[{"type": kind, "data": data} for data in events])

    def key(self, name, down):
        """One edge of a key, by QEMU's name for it: "spc", "ctrl", "left", "f2", "1"."""
        self.send_input("key", {"key": {"type": "qcode", "data": name}, "down": down})

    def press(self, *names):
        """Presses the keys together, and lets go after as long as a finger would."""
        keys = [{"type": "qcode", "data": name} for name in names]
        self.qmp("send-key", keys=keys, **{"hold-time": 60})

    def button(self, down, name="left"):
        self.send_input("btn", {"button": name, "down": down})

    def point(self, x, y):
        """Moves the absolute pointer to a pixel of the unrotated panel."""
        width, height = self.screen().size
        self.send_input(
            "abs",
            {"axis": "x", "value": int((x + 0.5) / width * TABLET_MAX)},
            {"axis": "y", "value": int((y + 0.5) / height * TABLET_MAX)},
        )

    def tap(self, x, y):
        self.point(x, y)
        self.button(True)
        self.button(False)

    def screen(self):
        """QEMU's own picture of the monitor."""
        self.qmp("screendump", filename="screen.ppm")
        with Image.open(self.work / "screen.ppm") as picture:
            return picture.convert("RGB")

    def logs(self):
        """The ends of the console and the journal, for a failure's report."""
        console = (self.work / "console.log").read_text(errors="replace")[-4000:]
        try:
            self.agent.call("ping", timeout=10)
            journal = self.run("journalctl -b -n 80 -o short-monotonic", check=False).stdout
        except (OSError, AssertionError) as error:
            journal = f"not to be had: {error}"
        return {"guest console": console, "guest journal": journal}
