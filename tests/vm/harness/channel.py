"""Requests and replies as lines of JSON. QEMU's monitor and the guest's agent both speak this."""

import json
import socket
import time


class Channel:
    def __init__(self, name):
        self.name = name
        self.socket, self.far_end = socket.socketpair()
        self.received = bytearray()
        self.last_id = 0

    def close(self):
        self.socket.close()

    def receive(self, timeout):
        self.socket.settimeout(timeout)
        while (end := self.received.find(b"\n")) < 0:
            try:
                data = self.socket.recv(1 << 20)
            except TimeoutError:
                raise TimeoutError(f"{self.name} said nothing for {timeout} s") from None
            if not data:
                raise ConnectionError(f"{self.name} has gone")
            self.received += data
        line, self.received = self.received[:end], self.received[end + 1:]
        return json.loads(line)

    def call(self, execute, arguments=None, timeout=60):
        self.last_id += 1
        request = {"execute": execute, "arguments": arguments or {}, "id": self.last_id}
        self.socket.settimeout(timeout)
        self.socket.sendall(json.dumps(request).encode() + b"\n")
        while (reply := self.receive(timeout)).get("id") != self.last_id:
            pass  # An event, or the late answer to a request that timed out.
        if "error" in reply:
            raise RuntimeError(f"{self.name} refused {execute}: {reply['error']}")
        return reply["return"]


def wait_until(condition, what, timeout=60, interval=0.1):
    """Returns the first true value of condition(). `what` completes "waited for ..."."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited {timeout} s for {what}"
        time.sleep(interval)
    return value
