#!/usr/bin/env python3
"""Print one C file that holds a program and the parts of libpuzsim that it uses."""

import argparse
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LIBRARY = (ROOT / "include", ROOT / "lib")
BANNER = "/* Bundled with libpuzsim. Copyright (c) 2026 The libpuzsim authors; MIT licence. */\n"

NOT_CODE = r"""/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
INCLUDE = r"""^[ \t]*\#[ \t]*include[ \t]*(?:"(?P<quoted>[^"\n]+)"|<(?P<angled>[^>\n]+)>)"""
# A member's name is in a scope of its own, so it is neither a use nor a clash.
NAME = r"(?:\.|->)\w+|\b(?P<name>[A-Za-z_]\w*)"
INCLUDES = re.compile(f"{INCLUDE}|{NOT_CODE}", re.M | re.S)
NAMES = re.compile(f"{INCLUDE}|{NOT_CODE}|{NAME}", re.M | re.S)
VECTOR_CODE = re.compile(r"^#ifdef PUZSIM_AVX2\n.*?^#endif\n", re.M | re.S)
# Export marks and C++ linkage mean nothing within one file.
LINKAGE = re.compile(r"^/\*\* @cond .*?@endcond \*/|^PUZSIM_API |^PUZSIM_\w+_DECLS$", re.M | re.S)
GUARD = re.compile(r"^#ifndef PUZSIM_\w+_H\n#define \w+\n(.*)#endif\n\Z", re.M | re.S)
FEATURE_MACRO = re.compile(r"^#\s*define\s+_\w+_SOURCE\b.*\n", re.M)

# The library is formatted so that these find what it declares at file scope.
COMMENT = r"(?:^/\*(?:(?!\*/).)*\*/\n)?"
DECLARATION = re.compile(
    COMMENT + r"^(?!typedef)\w[\w *]*?\b(?P<name>\w+)"
    r"(?:\([^;{]*\)(?:;|\n\{\n.*?^\})|(?:\[[^\]]*\])*\s=.*?;|(?:\[[^\]]*\])+;)\n",
    re.M | re.S,
)
TYPE_OR_MACRO = re.compile(r"^(?:#define|typedef \w+) (\w+)", re.M)
ENUMERATION = re.compile(r"^(?:typedef )?enum\b[^{;]*\{(.*?)\}", re.M | re.S)


class BundleError(Exception):
    """The program cannot be bundled."""


def read(path: Path) -> str:
    text = path.read_text(encoding="utf-8-sig", errors="surrogateescape")
    if "\0" in text:
        raise BundleError(f"{path}: this is not a C source; if it is UTF-16, save it as UTF-8")
    return text


def names_in(text: str) -> set[str]:
    return {match["name"] for match in NAMES.finditer(text) if match["name"]}


def in_library(path: Path) -> bool:
    return any(folder in path.parents for folder in LIBRARY)


def portable_text(path: Path) -> str:
    return GUARD.sub(r"\1", LINKAGE.sub("", VECTOR_CODE.sub("", read(path))))


def modules_by_symbol() -> dict[str, Path]:
    return {
        symbol: path
        for path in sorted((ROOT / "lib").glob("*/*.c"))
        if path.parent.name != "practice" and not path.stem.endswith("_avx2")
        for symbol in DECLARATION.findall(portable_text(path))
        if symbol.startswith("puzsim_")
    }


def file_local_names(text: str) -> set[str]:
    names = set(DECLARATION.findall(text) + TYPE_OR_MACRO.findall(text))
    for members in ENUMERATION.findall(text):
        names |= names_in(members)
    return {name for name in names if not name.lower().startswith("puzsim_")}


def rename(text: str, clashes: set[str], prefix: str) -> str:
    return NAMES.sub(lambda m: prefix + m[0] if m["name"] in clashes else m[0], text)


def find_include(match: re.Match[str], including: Path) -> Path | None:
    """The file that an #include names, or None for a system header or for no #include."""
    name = match["quoted"] or match["angled"]
    if not name:
        return None
    for folder in (including.parent, *LIBRARY) if match["quoted"] else LIBRARY:
        if (folder / name).is_file():
            return (folder / name).resolve()
    if name.startswith("puzsim/"):
        raise BundleError(f"{including}: libpuzsim has no header {name}")
    return None


class Bundle:
    """The library's files that a program needs, each after the headers that it includes."""

    def __init__(self) -> None:
        self.modules = modules_by_symbol()
        self.seen: set[Path] = set()
        self.parts: dict[Path, str] = {}

    def expand(self, path: Path, text: str) -> str:
        """Moves the library's headers out into the parts, and pastes in the program's own."""

        def replace(match: re.Match[str]) -> str:
            header = find_include(match, path)
            if header is None:
                return match[0]
            if in_library(header):
                self.add(header)
                return ""
            return self.own_text(header)

        return INCLUDES.sub(replace, text)

    def own_text(self, path: Path) -> str:
        if path in self.seen:
            return ""
        self.seen.add(path)
        return self.expand(path, re.sub(r"(?m)^#\s*pragma\s+once\b", "", read(path)))

    def add(self, path: Path) -> None:
        if path not in self.seen:
            self.seen.add(path)
            self.parts[path] = self.expand(path, portable_text(path))

    def link(self, text: str) -> None:
        """Adds the modules that define what the text uses, and what those use in turn."""
        for name in sorted(names_in(text)):
            module = self.modules.get(name)
            if module and module not in self.seen:
                self.add(module)
                self.link(self.parts[module])

    def separate_names(self, program: str) -> None:
        """Makes each file-local name give way to the program's names, and to earlier files'."""
        taken = names_in(program)
        for path, text in self.parts.items():
            if path.suffix == ".c":
                own = file_local_names(text)
                prefix = f"puzsim_{path.parent.name}_{path.stem}__"
                self.parts[path] = rename(text, own & taken, prefix)
                taken |= own

    def prune(self, program: str) -> None:
        """Drops the functions and tables that the program cannot reach, and files left empty."""
        uses: dict[str, set[str]] = {}
        for text in self.parts.values():
            for match in DECLARATION.finditer(text):
                uses.setdefault(match["name"], set()).update(names_in(match[0]))
        reached: set[str] = set()
        fresh = names_in(program)
        while fresh:
            reached |= fresh
            fresh = {used for name in fresh for used in uses.get(name, ())} - reached
        for path, text in list(self.parts.items()):
            self.parts[path] = DECLARATION.sub(lambda m: m[0] if m["name"] in reached else "", text)
            if path.suffix == ".c" and not DECLARATION.search(self.parts[path]):
                del self.parts[path]

    def library_text(self) -> str:
        sections = (
            f"/* ==== {path.relative_to(ROOT).as_posix()} ==== */\n\n{text}"
            for path, text in self.parts.items()
        )
        return re.sub(r"\n{3,}", "\n\n", "\n".join(sections))


def bundle(path: Path) -> str:
    parts = Bundle()
    program = parts.own_text(path.resolve())
    parts.link(program)
    parts.separate_names(program)
    parts.prune(program)
    features = "".join(FEATURE_MACRO.findall(program))
    library = parts.library_text()
    return f"{BANNER}{features}\n{library}\n/* ==== the program ==== */\n\n{program.strip()}\n"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, metavar="PROGRAM.c")
    program = parser.parse_args().program
    try:
        sys.stdout.buffer.write(bundle(program).encode("utf-8", "surrogateescape"))
        sys.stdout.buffer.flush()
    except (OSError, BundleError) as error:
        print(f"bundle.py: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
