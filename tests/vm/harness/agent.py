"""Runs as root in the guest, and starts processes for the host: one line of JSON each way."""

import base64
import json
import os
import sqlite3
import subprocess
import threading
from contextlib import closing


def memory_file():
    return open(os.memfd_create("output"), "ab")


def contents(file):
    data = os.pread(file.fileno(), os.fstat(file.fileno()).st_size, 0)
    return base64.b64encode(data).decode()


class Agent:
    def __init__(self):
        self.jobs = {}

    def ping(self):
        return None

    def start(self, command):
        # Output goes to files, so that no process ever waits for a reader.
        out, err = memory_file(), memory_file()
        process = subprocess.Popen(
            ["/bin/sh", "-ec", command],
            stdin=subprocess.PIPE,
            stdout=out,
            stderr=err,
            start_new_session=True,
        )
        ended = threading.Event()
        threading.Thread(target=lambda: (process.wait(), ended.set()), daemon=True).start()
        self.jobs[process.pid] = process, ended, out, err
        return process.pid

    def write(self, pid, data, close):
        stdin = self.jobs[pid][0].stdin
        stdin.write(base64.b64decode(data))
        if close:
            stdin.close()
        else:
            stdin.flush()

    def poll(self, pid, wait):
        process, ended, out, err = self.jobs[pid]
        ended.wait(wait)
        return {"returncode": process.returncode, "out": contents(out), "err": contents(err)}

    def kill(self, pid, number):
        try:
            os.killpg(pid, number)
        except ProcessLookupError:
            pass

    def forget(self, pid):
        _, _, out, err = self.jobs.pop(pid)
        out.close()
        err.close()

    # The rest spare the host's polls the cost of a new process.

    def put(self, path, data):
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path, "wb") as file:
            file.write(base64.b64decode(data))
            file.flush()
            os.fsync(file.fileno())

    def get(self, path):
        with open(path, "rb") as file:
            return base64.b64encode(file.read()).decode()

    def read_link(self, path):
        return os.readlink(path) if os.path.islink(path) else None

    def query(self, path, sql):
        with closing(sqlite3.connect(f"file:{path}?mode=ro", uri=True)) as database:
            return database.execute(sql).fetchall()

    def copy_database(self, path):
        with closing(sqlite3.connect(f"file:{path}?mode=ro", uri=True)) as database:
            return base64.b64encode(database.serialize()).decode()


def main():
    (name,) = os.listdir("/sys/class/virtio-ports")
    port = os.open(f"/dev/{name}", os.O_RDWR)
    agent = Agent()
    with open(port, "rb") as requests, open(port, "wb", closefd=False) as replies:

        def reply(**message):
            replies.write(json.dumps(message).encode() + b"\n")
            replies.flush()

        reply(event="ready")
        for line in requests:
            request = json.loads(line)
            try:
                result = getattr(agent, request["execute"])(**request["arguments"])
                reply(id=request["id"], **{"return": result})
            except (OSError, KeyError, ValueError, sqlite3.Error) as error:
                reply(id=request["id"], error=repr(error))


if __name__ == "__main__":
    main()
