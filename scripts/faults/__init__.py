"""The two kinds of fault that plant_faults.py plants."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Fault:
    """`text` with `new` in the place of `text[start:stop]`."""

    file: str
    text: str
    start: int
    stop: int
    new: str

    def planted(self):
        return self.text[: self.start] + self.new + self.text[self.stop :]

    def __str__(self):
        before, after = self.text[: self.start], self.text[self.stop :]
        change = " ".join(f"{self.text[self.start : self.stop]} => {self.new}".split())
        left, right = before.rpartition("\n")[2].lstrip()[-50:], after.partition("\n")[0][:30]
        return f"{self.file}:{before.count(chr(10)) + 1}: {left}<<{change}>>{right}"
