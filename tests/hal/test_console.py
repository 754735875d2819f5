import os
import pty
import termios

import pytest

from ratscrew_pi.hal import console


@pytest.fixture
def terminal(mocker):
    """A real one, by the name of a console."""
    keyboard, terminal = pty.openpty()
    mocker.patch.object(console, "_STDIN", terminal)
    mocker.patch("os.ttyname", return_value="/dev/tty1")
    yield terminal
    os.close(keyboard)
    os.close(terminal)


def test_ctrl_q_quits_unechoed_until_the_terminal_is_handed_back(terminal):
    before = termios.tcgetattr(terminal)
    with console.quit_key():
        inputs, _, _, local, _, _, keys = termios.tcgetattr(terminal)
    assert (inputs & termios.IXON, local & termios.ECHO, keys[termios.VQUIT]) == (0, 0, b"\x11")
    assert termios.tcgetattr(terminal) == before


def test_text_mode_comes_back_whatever_happens(terminal, mocker):
    ioctl = mocker.patch("fcntl.ioctl")
    with pytest.raises(KeyError), console.graphics_mode():
        raise KeyError
    assert [call.args[1:] for call in ioctl.mock_calls] == [(0x4B3A, 1), (0x4B3A, 0)]


def test_a_terminal_window_is_left_alone(terminal, mocker):
    mocker.patch("os.ttyname", return_value="/dev/pts/1")
    before, ioctl = termios.tcgetattr(terminal), mocker.patch("fcntl.ioctl")
    with console.graphics_mode(), console.quit_key():
        assert termios.tcgetattr(terminal) == before
    ioctl.assert_not_called()


def test_a_terminal_with_no_name_is_no_console(terminal, mocker):
    mocker.patch("os.ttyname", side_effect=OSError(25, "Inappropriate ioctl for device"))
    assert not console.on_console()
