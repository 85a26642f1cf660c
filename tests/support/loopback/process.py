"""Run the bot as a real process. What it measures comes from /proc, so it needs Linux."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from tests.support.loopback.redirect import PORT_VARIABLE, UNPACED_DMS_VARIABLE
from tests.support.loopback.waiting import until

_ROOT = Path(__file__).parents[3]


class BotProcess:
    def __init__(self, discord, folder, *, module="tests.support.loopback.launch", log="bot.log"):
        folder.mkdir(exist_ok=True)
        self.database = folder / "fadao.db"
        self.settings = {}
        self._discord = discord
        self._folder = folder
        self._module = module
        self._log = folder / log
        self._process = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self._process is not None:
            for pid in self.family():
                with suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)
            self._process.wait()

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8")

    def spawn(self):
        # Nothing is inherited, so that neither a real token nor a proxy can find its way in.
        environment = {
            "PYTHONPATH": str(_ROOT),
            "PYTHONUTF8": "1",
            "DISCORD_TOKEN": self._discord.token,
            "FADAO_DATABASE": str(self.database),
            PORT_VARIABLE: str(self._discord.port),
            UNPACED_DMS_VARIABLE: "" if self._discord.dms.window else "1",
            **self.settings,
        }
        with self._log.open("ab") as log:
            self._process = subprocess.Popen(
                [sys.executable, "-m", self._module, "run"],
                cwd=self._folder,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    async def start(self):
        gateway, logins = self._discord.gateway, self._discord.gateway.identifies
        self.spawn()
        await until(lambda: gateway.identifies > logins or not self.running, "the bot to log in", every=0.005)
        assert self.running, self.log[-3000:]

    @property
    def running(self):
        return self._process.poll() is None

    async def stop(self, how=signal.SIGTERM):
        """Signal the bot alone: its worker has to go by itself. Return the exit status."""
        assert self.running, self.log[-3000:]
        self._process.send_signal(how)
        return await self.exit_status()

    async def exit_status(self):
        await until(lambda: not self.running, "the bot to exit")
        await until(lambda: not self.family(), lambda: f"the orphans {self.family()} to exit")
        return self._process.returncode

    def family(self):
        """Return the living processes of the bot's group, which an orphan stays in."""
        pids = [int(path.name) for path in Path("/proc").iterdir() if path.name.isdecimal()]
        states = {pid: _stat(pid) for pid in pids}
        return [pid for pid, s in states.items() if s and s[0] != "Z" and int(s[2]) == self._process.pid]

    def workers(self):
        """Python's resource tracker is in the family too, but is no worker."""
        return [pid for pid in self.family() if b"spawn_main" in _command_line(pid)]

    def megabytes(self):
        """Sum the resident memory of the processes. Pages that they share count more than once."""
        return sum(int(s[21]) for s in map(_stat, self.family()) if s) * os.sysconf("SC_PAGESIZE") / 1e6

    def proportional_megabytes(self):
        """Return the same, with each shared page divided among the processes that map it."""
        rollups = (Path(f"/proc/{pid}/smaps_rollup").read_text() for pid in self.family())
        return sum(int(rollup.split("Pss:")[1].split()[0]) for rollup in rollups) * 1024 / 1e6

    def cpu_seconds(self):
        ticks = sum(int(s[11]) + int(s[12]) for s in map(_stat, self.family()) if s)
        return ticks / os.sysconf("SC_CLK_TCK")


def _command_line(pid):
    with suppress(OSError):
        return Path(f"/proc/{pid}/cmdline").read_bytes()
    return b""


def _stat(pid):
    """Return the fields of /proc/PID/stat from the state on; None if the process has gone."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return None
