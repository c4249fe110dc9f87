"""map, section and heightmap, and the files that they write."""

import resource
import signal
import struct
import unittest

from program import PATIENCE, ProgramTest, read_until

SMALL_MAP = ("map", "1", "--radius", "200", "--size", "600x400")


class Pictures(ProgramTest):
    def test_threads_do_not_change_a_byte(self):
        for words in [SMALL_MAP, (*SMALL_MAP, "--mc", "1.16.1", "--slime"), ("section", "1", "--radius", "48"),
                      ("heightmap", "1", "--radius", "80")]:
            with self.subTest(words):
                for threads in "12":
                    self.output(*words, "-o", f"{threads}.png", "--threads", threads)
                self.assertTrue((self.folder / "1.png").read_bytes() == (self.folder / "2.png").read_bytes())

    def test_json_describes_the_file(self):
        answer = self.answer(*SMALL_MAP, "--mc", "1.21", "--dim", "nether", "--center", "-100,-200", "-o", "a.png")
        self.assertEqual([answer[key] for key in ("seed", "mc", "dim", "file")], ["1", "1.21", "nether", "a.png"])
        head = (self.folder / "a.png").read_bytes()[:24]
        self.assertEqual(struct.unpack(">4s12xII", head), (b"\x89PNG", 600, 400))
        middle = answer["origin"]["x"] + answer["map"]["width"] / 2 * answer["blocks_per_pixel"]
        self.assertAlmostEqual(middle, -100, delta=answer["blocks_per_pixel"])

    def test_a_path_that_cannot_be_written_is_refused(self):
        (self.folder / "folder.png").mkdir()
        for path, cause in [("a.jpg", ".png"), ("absent/a.png", "cannot write"), ("folder.png", "not a regular file")]:
            self.assert_refused([*SMALL_MAP, "-o", path], cause)


class Interruptions(ProgramTest):
    def setUp(self):
        super().setUp()
        self.old = self.folder / "old.png"
        self.old.write_bytes(b"the old picture")

    def test_a_long_map_shows_progress_and_a_signal_leaves_the_old_file(self):
        def heed_ctrl_c():  # which a shell turns off for a job in the background
            signal.signal(signal.SIGINT, signal.SIG_DFL)

        words = ("map", "1", "--size", "32768", "--radius", "60000", "--structures", "none", "--threads", "1")
        for number in (signal.SIGINT, signal.SIGKILL):
            with self.on_terminal(*words, "-o", "old.png", preexec_fn=heed_ctrl_c) as (process, screen):
                self.assertRegex(read_until(screen, b" left"), rb"\[[# ]+\] +\d+% +\S+ \w+/s +\d+:\d\d left")
                process.send_signal(number)
                self.assertEqual(process.wait(PATIENCE), -number)
            self.assertEqual(self.old.read_bytes(), b"the old picture")

    def test_a_failed_write_leaves_the_old_file_and_no_other(self):
        self.output(*SMALL_MAP, "-o", "new.png")  # Lets the font cache be written before the limit applies.
        (self.folder / "new.png").unlink()
        done = self.call(*SMALL_MAP, "-o", "old.png",
                         preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096)))
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertIn('cannot write "old.png"', done.stderr)
        self.assertEqual((list(self.folder.iterdir()), self.old.read_bytes()), ([self.old], b"the old picture"))


if __name__ == "__main__":
    unittest.main()
