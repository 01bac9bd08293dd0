import itertools

import pytest
from cabinet import Cabinet, image_for
from card import Card
from computer import arm_virt, pc, raspi3b


@pytest.fixture
def flash(tmp_path):
    """flash(model) gives a computer that is off, with a card that has just been flashed."""
    made, numbers = [], itertools.count(1)

    def flash(model=pc, stick=None):
        arch = "arm64" if model in (arm_virt, raspi3b) else "amd64"
        assert image_for(arch).exists(), f"run scripts/image {arch}"
        work = tmp_path / f"cabinet-{next(numbers)}"
        work.mkdir()
        made.append(Cabinet(model, Card(image_for(arch), arch, work / "card.img"), work, stick))
        return made[-1]

    yield flash
    for cabinet in made:
        if cabinet.qemu and cabinet.qemu.poll() is None:
            cabinet.screen().save(cabinet.work / "screen.png")
            print(f"The last screen: {cabinet.work}/screen.png\n{cabinet.console()[-4000:]}")
        cabinet.kill()
        cabinet.card.file.unlink()
