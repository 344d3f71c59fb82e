"""run.py with real environments, and a stand-in for pip, which would need a network."""

import subprocess
import sys
import venv

import pytest

import run

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="an environment has no links there")


def libraries(folder):
    return folder / "lib" / "python{}.{}".format(*sys.version_info) / "site-packages"


@pytest.fixture
def installs(tmp_path, monkeypatch):
    """A project in a folder with a Chinese name. The list grows with each install."""
    root, done = tmp_path / "王小明", []
    root.mkdir()
    (root / "pyproject.toml").touch()
    (root / "in_the_project.py").touch()

    def set_up(command, folder):
        if "venv" in command:
            venv.create(folder, symlinks=True)
            (libraries(folder) / "pip.py").touch()
        else:
            (libraries(folder) / "_editable_impl_battlespirits.pth").write_text(str(root), "utf-8")
            done.append(command)
        return 0

    monkeypatch.setattr(run, "ROOT", root)
    monkeypatch.setattr(run, "set_up", set_up)
    monkeypatch.delenv("BATTLESPIRITS_VENV", raising=False)
    return done


def finds_the_project(python):
    ascii_only = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}  # it fails as GBK does
    return subprocess.call([python, "-c", "import in_the_project"], env=ascii_only) == 0


def test_a_folder_s_name_need_not_fit_the_locale(installs):
    assert finds_the_project(run.python_with(""))
    run.set_up(["pip"], run.ROOT / ".venv")  # as an earlier release left it
    assert finds_the_project(run.python_with(""))
    assert len(installs) == 2


@pytest.mark.parametrize("change", ["removed", "another version"])
def test_the_environment_is_made_again_once_its_python_has_changed(change, installs):
    run.python_with("")
    folder = run.ROOT / ".venv"
    (folder / "notes.txt").touch()
    if change == "removed":
        for link in folder.glob("bin/python*"):
            link.unlink()
            link.symlink_to("/no/such/python")
    else:
        libraries(folder).parent.rename(folder / "lib" / "python3.0")
    assert finds_the_project(run.python_with(""))
    assert (len(installs), (folder / "notes.txt").exists()) == (2, True)


def test_ctrl_c_while_setting_up_is_quiet(installs, monkeypatch):
    def interrupt(command, folder):
        raise KeyboardInterrupt

    monkeypatch.setattr(run, "set_up", interrupt)
    assert run.main([]) == 130
