"""The wheel holds all that the bot needs: migrations, catalogues, vocabularies and the font."""

import subprocess
import sys
import zipfile
from io import BytesIO

import pytest
from PIL import Image

from tests.tools.process import CHECKOUT, PATIENCE


@pytest.fixture
def installed(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target=wheel", "-d", tmp_path]
    subprocess.run(build, cwd=CHECKOUT, check=True, capture_output=True)
    [wheel] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "installed")
    return tmp_path / "installed"


async def test_the_wheel_migrates_and_plays_with_pictures_in_swedish(host, sandbox, installed):
    host.settings |= {"PYTHONPATH": installed, "STORTOK_PICTURES": None}
    # An editable install of the checkout must not stand in for anything that the wheel lacks.
    for package in ("engine", "stortok_bot"):
        assert (installed / package / "__init__.py").is_file()
    await host.command("migrate")
    bot = await host.start()

    player = sandbox.user("Åsa", "sv")
    player.say("/new lätt 2 spelare")
    turn = await player.chat.wait_for("Din tur", timeout=PATIENCE)
    assert Image.open(BytesIO(turn.photo)).width > 100

    player.say("ta upp" if any("Ta upp" in label for label in turn.labels) else turn.labels[0])
    await sandbox.until(lambda: player.chat.find("Du tog") or player.chat.find("Du lade"), PATIENCE)
    assert "ERROR" not in bot.log
