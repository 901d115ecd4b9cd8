"""Questions for the compiler. Text is bytes held as Latin-1, so any encoding passes through."""

from __future__ import annotations

import os
import re
import shlex
import subprocess
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LIBRARY = (ROOT / "include", ROOT / "lib")
CPP_SUFFIXES = {".cc", ".cpp", ".cxx", ".c++", ".C"}

TOKEN = re.compile(
    r"""^\#(?:\\\n|[^\n])*
      | /\*.*?\*/
      | (?:u8|[uUL])?R"([^(\s]*)\(.*?\)\1"
      | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*'
      | \d(?:'?\w|\.)* | \w+ | -> | \S""",
    re.ASCII | re.MULTILINE | re.DOTALL | re.VERBOSE,
)
LINE_MARKER = re.compile(r'# (\d+) "(.*)"([ \d]*)')
INCLUDE = re.compile(r'#include\s*([<"])(.*?)[>"]')


class BundleError(Exception):
    """The program cannot be bundled."""


def in_library(path: Path) -> bool:
    return any(folder in path.parents for folder in LIBRARY)


@dataclass
class Source:
    """What the preprocessor did with one file that is not a system header."""

    name: str  # as __FILE__ spells it
    includes: dict[int, Path | None] = field(default_factory=dict)  # by line; None if skipped


@dataclass
class Preprocessed:
    sources: dict[Path, Source] = field(default_factory=dict)
    tokens: list[tuple[str, str]] = field(default_factory=list)  # each with its file's name
    names: set[str] = field(default_factory=set)  # every token and macro, the system's too
    macros: set[str] = field(default_factory=set)  # those that the program itself defines

    def tokens_from(self, files: set[str]) -> list[str]:
        return [token for file, token in self.tokens if file in files]


class Compiler:
    """The compiler for one program, which runs in that program's folder."""

    def __init__(self, program: Path, *options: str) -> None:
        is_cpp = program.suffix in CPP_SUFFIXES
        self.variable, usual = ("CXX", "c++") if is_cpp else ("CC", "cc")
        command = shlex.split(os.environ.get(self.variable) or usual)
        same_each_time = '-D__TIME__=""', '-D__DATE__=""', '-D__TIMESTAMP__=""'
        self.command = [*command, *options, "-w", *same_each_time, "-xc++" if is_cpp else "-xc"]
        self.program = program

    def run(self, command: list[str], fault: str, text: str = "") -> str:
        try:
            done = subprocess.run(
                command, input=text.encode("latin-1"), capture_output=True, cwd=self.program.parent
            )
        except FileNotFoundError:
            raise BundleError(f"{command[0]} is missing; {self.variable} names the compiler")
        if done.returncode != 0:
            words = "\n".join(done.stderr.decode(errors="replace").splitlines()[:20])
            raise BundleError(f"{self.program.name}: {fault}:\n{words}")
        return done.stdout.decode("latin-1").replace("\r\n", "\n")

    def invoke(self, text: str | None, *options: str) -> str:
        """Runs on the program with the library's headers in reach, or on a text without them."""
        if text is None:
            folders = [f"-I{folder}" for folder in LIBRARY]
            name = os.path.join(".", self.program.name)  # which cannot pass for an option
            file = name if self.program.name.startswith("-") else self.program.name
            return self.run([*self.command, *folders, *options, file], "it does not compile")
        fault = "it cannot share one file with the library"
        return self.run([*self.command, *options, "-"], fault, text)

    def symbols(self, text: str | None = None) -> tuple[set[str], set[str]]:
        """The names that the object file defines, and those that it needs."""
        with tempfile.TemporaryDirectory() as folder:
            output = os.path.join(folder, "object.o")
            self.invoke(text, "-c", "-o", output)
            table = self.run(["nm", "-C", output], "nm cannot list its symbols")
        defined: set[str] = set()
        needed: set[str] = set()
        for kind, name, parameters in re.findall(r"(?m) (\w) _?(\w+)(\(.*)?$", table):
            if kind == "U":
                needed.add(name)
            elif not parameters:  # a C++ function overloads, and so clashes with nothing
                defined.add(name)
        return defined, needed

    def preprocess(self, text: str | None = None) -> Preprocessed:
        return Listing(self.program, self.invoke(text, "-E", "-dD", "-dI")).result


class Listing:
    """Reads the output of `cc -E -dD -dI`, which echoes each directive that took effect."""

    def __init__(self, program: Path, output: str) -> None:
        self.result = Preprocessed()
        self.folder = program.parent
        self.open: list[Path | None] = [program]  # None for a system header
        self.name = ""
        self.include: tuple[Source, int] | None = None
        line = counted = 0
        for match in TOKEN.finditer(output):
            token = match[0]
            if token[0] != "#":
                self.result.tokens.append((self.name, token))
                self.result.names.add(token)
            elif marker := LINE_MARKER.fullmatch(token):
                line, counted = int(marker[1]) - 1, match.end()
                self.follow(marker[2], marker[3].split())
            else:
                line, counted = line + output.count("\n", counted, match.start()), match.start()
                self.note(token, line)

    def follow(self, name: str, flags: list[str]) -> None:
        self.name = name
        if "1" in flags:
            path = os.fsdecode(name.encode("latin-1").decode("unicode_escape").encode("latin-1"))
            is_system = "3" in flags or name.startswith("<")
            self.open.append(None if is_system else (self.folder / path).resolve())
            if self.include and self.open[-1]:
                self.include[0].includes[self.include[1]] = self.open[-1]
            self.include = None
        elif "2" in flags:
            self.open.pop()
        if self.open[-1]:
            self.result.sources.setdefault(self.open[-1], Source(name))

    def note(self, directive: str, line: int) -> None:
        path = None if self.name.startswith("<") else self.open[-1]
        self.include = None
        if macro := re.match(r"#define (\w+)", directive):
            self.result.names.add(macro[1])
            if path and not in_library(path):
                self.result.macros.add(macro[1])
        elif path and (include := INCLUDE.match(directive)):
            self.include = self.result.sources[path], line
            name = os.fsdecode(include[2].encode("latin-1"))
            folders = (path.parent, *LIBRARY) if include[1] == '"' else LIBRARY
            if any((folder / name).resolve() in self.result.sources for folder in folders):
                self.include[0].includes.setdefault(line, None)
