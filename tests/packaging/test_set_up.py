import sys

import pytest

import run
from linux import system_packages
from linux.system_packages import Need


@pytest.mark.parametrize("version", [(3, 9), (3, 99), (4, 0)])
def test_an_unsupported_python_is_told_which_to_get(version):
    run.check_python(sys.version_info)
    with pytest.raises(SystemExit, match=rf"needs Python 3.11 to .* is Python {version[0]}\."):
        run.check_python(version)


def test_only_a_change_to_the_build_inputs_causes_a_reinstall(tmp_path):
    (tmp_path / "klondike_qt/solver").mkdir(parents=True)

    def changes(name, text="text"):
        before = run.fingerprint(tmp_path)
        (tmp_path / name).write_text(text)
        return run.fingerprint(tmp_path) != before

    assert changes("pyproject.toml")
    assert not changes("pyproject.toml")
    assert not changes("klondike_qt/solver/search.py")
    assert changes("klondike_qt/solver/search.pxd")
    assert changes("klondike_qt/solver/search.py", "compiled now")
    assert not changes("klondike_qt/window.py")


@pytest.fixture
def ensure(monkeypatch):
    """Run `ensure` on a pretended Linux with Xvfb missing; return the commands it runs."""

    def call(manager, user, agrees=False, status=0, missing=True):
        ran = []
        monkeypatch.setattr(system_packages, "_agrees", lambda _question: agrees)
        with monkeypatch.context() as patch:
            patch.setattr("sys.platform", "linux")
            patch.setattr("shutil.which", lambda name: name == manager)
            patch.setattr("os.geteuid", lambda: user, raising=False)
            patch.setattr("subprocess.call", lambda words, env: ran.append(words) or status)
            system_packages.ensure(
                [
                    Need(lambda: not missing, "xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"),
                    Need(lambda: True, "orca", "orca", "orca"),
                ]
            )
        return [" ".join(words) for words in ran]

    return call


def test_root_installs_just_what_is_missing(ensure):
    install = "apt-get install -y --no-install-recommends xvfb"
    assert ensure("apt-get", 0) == ["apt-get update", install]
    assert ensure("apt-get", 0, missing=False) == []
    with pytest.raises(SystemExit, match="could not be installed"):
        ensure("apt-get", 0, status=100)


def test_anyone_else_sees_the_command_and_is_asked(ensure, capsys):
    command = "sudo dnf install -y xorg-x11-server-Xvfb"
    assert ensure("dnf", 1000) == []
    assert command in capsys.readouterr().out
    assert ensure("dnf", 1000, agrees=True) == [command]


def test_an_unknown_distribution_gets_the_list(ensure, capsys):
    assert ensure("another", 0) == []
    assert "xvfb" in capsys.readouterr().out


@pytest.mark.parametrize("in_ci", [True, False])
def test_only_ci_is_given_a_sound_server_and_a_braille_service(monkeypatch, in_ci):
    monkeypatch.setenv("CI", "true" if in_ci else "")
    packages = {need.apt for need in system_packages.for_tests()}
    assert "orca" in packages
    assert ("pulseaudio" in packages, "brltty" in packages) == (in_ci, in_ci)
