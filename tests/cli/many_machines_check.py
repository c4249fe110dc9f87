"""A search under a real single-node Slurm, and under mpirun. It is not in the default run:

    sudo WILDSEED=build/release/bin/wildseed python3 -B tests/cli/many_machines_check.py

It needs root and Debian's slurm-wlm, munge, openmpi-bin and iproute2. It runs in a network namespace that has only the
loopback device, with daemons, keys and state of its own, so it cannot touch a cluster that the machine belongs to.
"""

import os
import signal
import socket
import sqlite3
import subprocess
import sys
import time
import unittest
from contextlib import closing
from pathlib import Path

from program import PATIENCE, PROGRAM, ProgramTest

SCRIPT = Path(__file__).resolve().parents[2] / "examples/slurm/search.sbatch"
QUERY = 'mc = "1.21.4"\n[find.village]\nstructure = "village"\nwithin = 40\n[find.home]\nbiome = "desert"\n'
SLURM_CONF = """ClusterName=check
SlurmctldHost={host}(127.0.0.1)
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=root
AuthType=auth/munge
AuthInfo=socket={folder}/munge.socket,cred_expire=10
StateSaveLocation={folder}/state
SlurmdSpoolDir={folder}/spool
SlurmctldPidFile={folder}/slurmctld.pid
SlurmdPidFile={folder}/slurmd.pid
MailProg=/bin/true
MpiDefault=none
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=sched_interval=2,batch_sched_delay=0
SlurmdParameters=config_overrides
ReturnToService=2
NodeName={host} NodeAddr=127.0.0.1 CPUs=4 RealMemory=2048
PartitionName=all Nodes={host} Default=YES State=UP
"""


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(condition)
        time.sleep(0.05)
    return value


class ManyMachines(ProgramTest):
    def setUp(self):
        super().setUp()
        (self.folder / "q.toml").write_text(QUERY)
        self.variables = {**os.environ, "WILDSEED": PROGRAM, "SLURM_CONF": str(self.folder / "slurm.conf")}

    def tool(self, *words):
        done = subprocess.run(words, cwd=self.folder, env=self.variables, capture_output=True, text=True,
                              timeout=PATIENCE)
        self.assertEqual(done.returncode, 0, (words, done.stderr))
        return done.stdout.strip()

    def daemon(self, *words):
        with open(self.folder / f"{words[0]}.log", "w") as log:
            process = subprocess.Popen(words, cwd=self.folder, env=self.variables, stdout=log, stderr=log)
        self.addCleanup(process.wait, PATIENCE)
        self.addCleanup(process.terminate)

    def start_slurm(self):
        self.folder.chmod(0o755)
        (self.folder / "slurm.conf").write_text(
            SLURM_CONF.format(host=socket.gethostname().split(".")[0], folder=self.folder))
        for name in ["state", "spool"]:
            (self.folder / name).mkdir()
        self.tool("mungekey", "--create", f"--keyfile={self.folder}/munge.key")
        self.daemon("munged", "--foreground", f"--socket={self.folder}/munge.socket",
                    *(f"--{kind}-file={self.folder}/munge.{kind}" for kind in ["key", "pid", "seed"]))
        wait_for((self.folder / "munge.socket").exists)
        self.daemon("slurmctld", "-D")
        self.daemon("slurmd", "-D")
        wait_for(lambda: self.tool("sinfo", "--noheader", "--format=%t") == "idle")
        self.addCleanup(wait_for, self.is_queue_empty)
        self.addCleanup(self.tool, "scancel", "--partition=all")

    def is_queue_empty(self):
        return not self.tool("squeue", "--noheader")

    def saved_matches(self, name):
        path = self.folder / name
        if not path.exists():
            return 0
        with closing(sqlite3.connect(path, timeout=PATIENCE)) as journal:
            return journal.execute("SELECT matches FROM progress WHERE NOT finished").fetchone()[0]

    def assert_like_one_run(self, journal, shards, count):
        self.assertEqual(len(list((self.folder / journal).glob(f"shard-*-of-{shards}.sqlite"))), shards)
        self.assertEqual(self.output("merge", journal, "--json"),
                         self.output("search", "q.toml", "--count", count, "--json"))

    def test_a_job_array_with_one_task_killed_and_requeued(self):
        self.start_slurm()
        count = "2e7"
        job = self.tool("sbatch", "--parsable", "--array=0-2", "--cpus-per-task=1", str(SCRIPT), "q.toml", "array",
                        "--count", count)
        wait_for(lambda: self.saved_matches("array/shard-1-of-3.sqlite"))
        job_of_task = self.tool("squeue", "--noheader", f"--jobs={job}_1", "--format=%A")
        for row in self.tool("scontrol", "listpids", job_of_task).splitlines()[1:]:
            pid = int(row.split()[0])
            if Path(f"/proc/{pid}/exe").resolve() == Path(PROGRAM):
                os.kill(pid, signal.SIGKILL)
        wait_for(self.is_queue_empty)
        self.assertIn("ExitCode=0:9", self.tool("scontrol", "show", "job", f"{job}_1"))
        self.assertIn("(shard 1 of 3)", self.output("merge", "array", "--gaps"))

        self.tool("scontrol", "requeue", f"{job}_1")
        wait_for(self.is_queue_empty)
        self.assertRegex(self.tool("scontrol", "show", "job", f"{job}_1"), "(?s)JobState=COMPLETED.*Restarts=1")
        self.assert_like_one_run("array", 3, count)

    def test_srun(self):
        self.start_slurm()
        self.tool("srun", "--ntasks=3",
                  PROGRAM, "search", "q.toml", "--count", "1e5", "--shard", "auto", "--journal", "j")
        self.assert_like_one_run("j", 3, "1e5")

    def test_mpirun(self):
        self.tool("mpirun", "--allow-run-as-root", "--host", "127.0.0.1:4", "--bind-to", "none", "-n", "4",
                  "--mca", "plm", "isolated", "--mca", "oob_tcp_if_include", "lo",
                  PROGRAM, "search", "q.toml", "--count", "1e5", "--shard", "auto", "--journal", "j")
        self.assert_like_one_run("j", 4, "1e5")


if __name__ == "__main__":
    if not os.environ.get("IS_IN_OWN_NETWORK"):
        os.execvpe("unshare", ["unshare", "--net", sys.executable, "-B", *sys.argv],
                   {**os.environ, "IS_IN_OWN_NETWORK": "1"})
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    # With 127.0.0.1 alone, the C library resolves no IPv4 address for Slurm.
    subprocess.run(["ip", "address", "add", "127.0.0.2/8", "dev", "lo"], check=True)
    unittest.main()
