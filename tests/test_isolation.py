"""The tests themselves keep off the user's files and settings."""

import os
import subprocess
import sys
from pathlib import Path

from platformdirs import user_cache_path, user_config_path, user_data_path

from bot.host.settings import Settings
from engine.search import cache
from tests.support.isolation import CHECKOUT, COMPILED, user_folders

BARE = ("-p", "xdist", "-p", "no:cacheprovider", "--assert=plain")  # for a quick start


def test_a_test_has_an_empty_home_and_no_settings():
    assert Settings.load() == Settings(cache=COMPILED, endgames=False)
    assert cache.folder().parent == COMPILED
    assert Path.home().name.startswith("dames-home-")
    for folder in (user_cache_path, user_config_path, user_data_path):
        assert folder("dames").is_relative_to(Path.home())


def test_so_it_has_when_pytest_is_run_by_a_user_who_has_both(tmp_path):
    (tmp_path / ".env").write_text("DAMES_COMPUTER=off")
    theirs = {"DISCORD_TOKEN": "a.b", "DAMES_CACHE": str(tmp_path / "own"), "DAMES_ENDGAMES": "on"}
    inner = f"{__file__}::{test_a_test_has_an_empty_home_and_no_settings.__name__}"
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "--rootdir", CHECKOUT, *BARE, inner],
        cwd=tmp_path,
        env=os.environ | user_folders(tmp_path) | theirs | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout
    assert [path.name for path in tmp_path.iterdir()] == [".env"]
