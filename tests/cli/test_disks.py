"""SQLite is refused where the disk is wiped."""

import os
from pathlib import Path

import pytest

from stortok_bot.cli import disks

SIGNS = ["DYNO", "RENDER", "K_SERVICE", "FLY_APP_NAME", "RAILWAY_ENVIRONMENT_NAME"]


@pytest.fixture
def mount(tmp_path, monkeypatch):
    """Makes it seem that nothing is mounted but the root, and the folder as this kind."""
    mounts = {Path("/"): "ext4"}
    monkeypatch.setattr(Path, "is_mount", lambda path: path in mounts)
    monkeypatch.setattr(disks, "_MOUNTS", tmp_path / "mounts")

    def mount(folder, kind):
        mounts[folder] = kind
        lines = [f"device {place} {kind} rw 0 0" for place, kind in mounts.items()]
        (tmp_path / "mounts").write_text("\n".join(lines))

    return mount


@pytest.mark.parametrize("sign", [*SIGNS, "IN_STORTOK_IMAGE"])
@pytest.mark.parametrize("command", ["run", "doctor"])
async def test_sqlite_on_a_wiped_disk_is_refused(stortok, sandbox, mount, sign, command):
    status, output, error = await stortok(command, TELEGRAM_BOT_TOKEN=sandbox.token, **{sign: "1"})
    assert status == 2 and "set DATABASE_URL" in output + error and not Path("stortok.db").exists()


def test_the_image_says_that_it_is_a_container():
    assert "IN_STORTOK_IMAGE=1" in (Path(__file__).parents[2] / "Dockerfile").read_text()


@pytest.mark.parametrize(("kind", "status"), [("ext4", 0), ("nfs", 0), ("tmpfs", 2)])
async def test_a_containers_main_process_needs_a_volume_that_lasts(
    stortok, sandbox, mount, tmp_path, monkeypatch, kind, status
):
    mount(tmp_path.parent, kind)
    monkeypatch.setattr(os, "getpid", lambda: 1)
    assert (await stortok("doctor", TELEGRAM_BOT_TOKEN=sandbox.token))[0] == status


def test_postgres_is_welcome_anywhere(mount, monkeypatch):
    monkeypatch.setenv("DYNO", "worker.1")
    assert disks.check_disk_lasts("postgres://127.0.0.1/stortok") is None
