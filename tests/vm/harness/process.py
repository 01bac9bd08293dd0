"""A shell command running as root in the guest."""

import base64
import signal

from .channel import wait_until


def encode(data):
    return base64.b64encode(data.encode() if isinstance(data, str) else data).decode()


class Process:
    def __init__(self, agent, command):
        self.agent = agent
        self.command = command
        self.pid = agent.call("start", {"command": command})
        self.returncode = None
        self.output = b""
        self.stderr = ""

    @property
    def stdout(self):
        return self.output.decode(errors="replace")

    def write(self, data, close=False):
        """Sends text or bytes to its standard input."""
        self.agent.call("write", {"pid": self.pid, "data": encode(data), "close": close})

    def poll(self, wait=0):
        """Brings returncode (None while it runs), stdout and stderr up to date."""
        if self.returncode is None:
            state = self.agent.call("poll", {"pid": self.pid, "wait": wait}, timeout=wait + 60)
            self.returncode = state["returncode"]
            self.output = base64.b64decode(state["out"])
            self.stderr = base64.b64decode(state["err"]).decode(errors="replace")
        return self

    def expect(self, text, count=1, timeout=60):
        """Waits until it has printed the text that many times in all."""

        def printed():
            found = self.poll().stdout.count(text) >= count
            assert found or self.returncode is None, f"no {text!r} from {self}"
            return found

        wait_until(printed, f"{text!r} from `{self.command}`", timeout)
        return self

    def wait(self, timeout=60):
        assert self.poll(timeout).returncode is not None, f"waited {timeout} s for {self}"
        return self

    def kill(self, number=signal.SIGKILL):
        """Signals it and its children."""
        self.agent.call("kill", {"pid": self.pid, "number": number})
        return self

    def __repr__(self):
        return f"`{self.command}` (status {self.returncode})\n{self.stdout}{self.stderr}"
