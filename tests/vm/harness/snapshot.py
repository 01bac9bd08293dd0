"""Guests frozen at two moments, so that a test need wait for neither a boot nor the daemon.

A booted guest knows nothing of the build and is kept from run to run. An installed one is made
from it once a run.
"""

import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

from .cabinet import Cabinet
from .cache import cache_dir, digest, made_once
from .machine import Machine, accelerator
from .payload import AGENT_FILES, make_agent_archive

HERE = Path(__file__).resolve().parent


def booted(image, hardware):
    def boot(folder):
        with tempfile.TemporaryDirectory() as work:
            with closing(Machine(image, make_agent_archive(Path(work)), hardware, folder)) as guest:
                guest.boot(to_save=True)
                guest.save()

    qemu = subprocess.check_output(["qemu-system-x86_64", "--version"])
    recipe = [*AGENT_FILES, HERE / "machine.py", image.name, hardware, qemu, accelerator(image)]
    return made_once(cache_dir() / f"booted-{digest(*recipe)}", boot)


def installed(image, payload, hardware, run_folder):
    def install(folder):
        with closing(Cabinet(image, payload, hardware, folder)) as guest:
            guest.restore(booted(image, hardware), to_save=True)
            guest.install()
            guest.save()

    return made_once(run_folder / f"installed-{digest(hardware)}", install)
