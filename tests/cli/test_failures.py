"""Whatever goes wrong around a command, it ends in one message and a status."""

import os
import select
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from ratscrew_pi.cli import failures
from ratscrew_pi.cli.failures import report_bug
from ratscrew_pi.cli.main import main

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and a shell")

ROOT = Path(__file__).parents[2]
RACE = ROOT / "tests" / "scenarios" / "race-one-microsecond.toml"
RATSCREW = [sys.executable, "-m", "ratscrew_pi"]


@pytest.fixture(autouse=True)
def _buffered(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)


def shell(line, **options):
    """Run a line in which "$@" is the command. Returns its status and its messages."""
    options = {"stdout": subprocess.DEVNULL, "cwd": ROOT} | options
    command = ["sh", "-c", line, "sh", *RATSCREW]
    done = subprocess.run(command, stderr=subprocess.PIPE, text=True, timeout=60, **options)
    return done.returncode, done.stderr.splitlines()


def python(script):
    """Run `main` in a process of its own, after a script that sets a trap for it."""
    script += "\nfrom ratscrew_pi.cli.main import main\nraise SystemExit(main(['config']))"
    environment = os.environ | {"RATSCREW_TRACEBACK": ""}
    return subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, env=environment, cwd=ROOT
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('"$@" config > /dev/full', "No space left on device"),
        ('"$@" --version > /dev/full', "No space left on device"),
        ('"$@" config --help > /dev/full', "No space left on device"),
        ('PYTHONUNBUFFERED=1 "$@" config --help > /dev/full', "No space left on device"),
        ('"$@" stats --json > /dev/full', "the output was cut short"),
        ('"$@" config >&-', "standard output is closed"),
        ('"$@" --help <&- >&-', "standard output is closed"),
    ],
)
def test_lost_output_is_status_two_and_one_message(line, cause):
    status, [message] = shell(line)
    assert status == 2
    assert cause in message


@pytest.mark.parametrize("redirection", ["2> /dev/full", "2>&-"])
def test_a_lost_message_changes_neither_the_status_nor_the_output(tmp_path, redirection):
    assert shell(f'"$@" config > {tmp_path}/out {redirection}') == (0, [])
    assert "defaults" not in (tmp_path / "out").read_text()
    assert shell(f'"$@" confug {redirection}') == (2, [])


def test_a_reader_that_has_gone_is_not_remarked_on():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        assert shell('"$@" config --help', stdout=pipe) == (141, [])


def test_a_full_non_blocking_pipe_is_waited_for():
    reader, writer = os.pipe2(os.O_NONBLOCK)
    os.set_blocking(reader, True)
    command = [*RATSCREW, "replay", *[RACE] * 200]
    with subprocess.Popen(command, stdout=writer) as process, os.fdopen(reader, "rb") as pipe:
        while select.select([], [writer], [], 0)[1] and process.poll() is None:
            select.select([], [], [], 0.01)
        os.close(writer)
        assert pipe.read().count(b"After 2 flips") == 200
    assert process.returncode == 0


def test_an_ascii_terminal_gets_what_it_can_show(tmp_path):
    (path := tmp_path / os.fsdecode(b"\xff.toml")).write_bytes(RACE.read_bytes())
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    assert b"1 ?s behind" in subprocess.check_output([*RATSCREW, "replay", path], env=environment)


@pytest.mark.parametrize(
    ("name", "fix"),
    [
        (".", "name a file, not a folder"),
        ("loop", "mend the link"),
        ("x" * 300, "use a shorter path"),
        ("pipe", "a pipe that nothing writes to"),
        ("/dev/zero", "over 10 MB"),
    ],
    ids=lambda text: text[:12],
)
def test_a_path_that_is_no_file_is_explained(tmp_path, capsys, mocker, name, fix):
    mocker.patch("ratscrew_pi.store.text.PIPE_WAIT_S", 0)
    (tmp_path / "loop").symlink_to("loop")
    os.mkfifo(tmp_path / "pipe")
    assert main(["config", "--config", str(tmp_path / name)]) == 2
    assert fix in capsys.readouterr().err


def test_a_pipe_with_a_writer_is_read(tmp_path, capsys):
    os.mkfifo(pipe := tmp_path / "pipe")
    threading.Timer(0.05, pipe.write_text, ["screen.lag_ms = 7"]).start()
    assert main(["config", "--config", str(pipe)]) == 0
    assert "lag_ms = 7" in capsys.readouterr().out


def test_a_path_that_no_command_checked_is_still_no_bug(tmp_path, capsys, mocker):
    mocker.patch(
        "ratscrew_pi.cli.config.run", side_effect=lambda _: (tmp_path / ("x" * 300)).stat()
    )
    assert main(["config"]) == 2
    assert "x: cannot be used (File name too long); use a shorter path" in capsys.readouterr().err


def test_a_deleted_working_folder_is_named(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    tmp_path.rmdir()
    assert main(["stats"]) == 0
    assert main(["play", "--headless", "--seconds", "0", "--data-dir", "games"]) == 2
    assert "working folder that has been deleted" in capsys.readouterr().err


@pytest.mark.parametrize("answer", [RuntimeError("no home"), Path("~/.local/share/ratscrew")])
def test_with_no_home_a_data_folder_must_be_named(monkeypatch, mocker, capsys, data_dir, answer):
    monkeypatch.delenv("RATSCREW_DATA_DIR")
    mocker.patch("ratscrew_pi.cli.options.user_data_path", side_effect=[answer] * 2)
    assert main(["stats", "--data-dir", str(data_dir)]) == 0
    assert main(["stats"]) == 2
    assert "set HOME, or use --data-dir" in capsys.readouterr().err


def test_the_benchmark_says_when_it_has_nowhere_to_write(tmp_path, mocker, capsys):
    mocker.patch("tempfile.tempdir", str(tmp_path / "absent"))
    assert main(["bench"]) == 2
    assert "set TMPDIR" in capsys.readouterr().err


@pytest.mark.parametrize("module", ["ratscrew_pi.errors", "argparse", "tomllib"])
def test_ctrl_c_during_an_import_that_would_swallow_it(module):
    done = python(f"""
import contextlib, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
class Finder:
    def find_spec(name, *_):
        if name == {module!r}:
            with contextlib.suppress(KeyboardInterrupt):
                signal.raise_signal(signal.SIGINT)
sys.meta_path.insert(0, Finder)
""")
    assert (done.returncode, done.stderr) == (130, "")


@pytest.mark.parametrize("wrapped", [False, True])
def test_ctrl_c_during_a_command(mocker, capsys, wrapped):
    error = RuntimeError() if wrapped else KeyboardInterrupt()
    error.__cause__ = KeyboardInterrupt()
    mocker.patch("ratscrew_pi.cli.config.run", side_effect=error)
    assert (main(["config"]), capsys.readouterr().err) == (130, "")


@pytest.mark.parametrize(
    "error", [KeyError("seat"), MemoryError(), RecursionError("deep"), ValueError("a\nb" * 999)]
)
def test_a_bug_is_one_short_message_with_its_place(monkeypatch, mocker, capsys, error):
    monkeypatch.delenv("RATSCREW_TRACEBACK")
    monkeypatch.setattr(failures, "report_bug", report_bug)
    mocker.patch("ratscrew_pi.cli.config.dump_config", side_effect=error)
    assert main(["config"]) == 70
    [message] = capsys.readouterr().err.splitlines()
    assert message.startswith("ratscrew: this is a bug")
    assert type(error).__name__ in message
    assert len(message) < 400
    file, line = message.split(" at ")[1].split(";")[0].split(":")
    assert "dump_config(config)" in (ROOT / file).read_text().splitlines()[int(line) - 1]

    monkeypatch.setenv("RATSCREW_TRACEBACK", "1")
    assert main(["config"]) == 70
    assert capsys.readouterr().err.startswith("Traceback")


def test_a_bug_in_a_thread_or_a_finaliser_is_a_message_too():
    done = python("""
import threading, ratscrew_pi.cli.config as command
class Litter:
    def __del__(self): [][0]
def run(_):
    Litter()
    threading.Thread(target=lambda: 1 / 0).start()
    return 0
command.run = run
""")
    first, second = done.stderr.splitlines()
    assert ("IndexError" in first, "ZeroDivisionError" in second) == (True, True)


def test_in_every_other_test_a_bug_is_raised(mocker):
    mocker.patch("ratscrew_pi.cli.config.run", side_effect=KeyError)
    with pytest.raises(KeyError):
        main(["config"])


@pytest.mark.parametrize("folder", ["loop", "file/inside"])
def test_a_data_folder_that_cannot_be_reached_is_not_taken_for_empty(folder, tmp_path, capsys):
    (tmp_path / "loop").symlink_to("loop")
    (tmp_path / "file").touch()
    assert main(["stats", "--data-dir", str(tmp_path / folder)]) == 2
    assert "cannot be read" in capsys.readouterr().err
