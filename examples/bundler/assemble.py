"""A bundle: the program with its includes pasted in place, and then the library.

So the program is compiled just as it is on its own. The library comes last and gives way: the
program's macros are undefined for it, and its names and the system's yield to the program's.
"""

from __future__ import annotations

import re
from pathlib import Path

from .compiler import BundleError, Compiler, Source, in_library
from .library import File, Library, is_shared, tokens_of
from .selection import Selection

BANNER = "/* Bundled with libpuzsim. Copyright (c) 2026 The libpuzsim authors; MIT licence. */\n"
JUDGES_MACRO = "ONLINE_JUDGE"
DIRECTIVE = re.compile(r"""\#\s*include\s*(?:<[^>]*>|"[^"]*"|\w+(?:\([^)]*\))?)""")
PRAGMA_ONCE = re.compile(r"(?m)^[ \t]*#[ \t]*pragma[ \t]+once\b")


def read(path: Path) -> str:
    text = path.read_bytes().decode("latin-1").removeprefix("\xef\xbb\xbf")
    if "\0" in text:
        raise BundleError(f"{path.name}: this is not a source; if it is UTF-16, save it as UTF-8")
    return text


class Program:
    """A program as the compiler sees it here and, if that differs, on a judge."""

    def __init__(self, path: Path, library: Library) -> None:
        self.path, self.library = path, library
        self.compilers = [Compiler(path)]
        self.views = [self.compilers[0].preprocess()]
        if any(JUDGES_MACRO in read(each) for each in self.views[0].sources):
            self.compilers.append(Compiler(path, f"-D{JUDGES_MACRO}"))
            self.views.append(self.compilers[1].preprocess())
        self.sources: dict[Path, Source] = {}
        for view in self.views:
            for each, source in view.sources.items():
                includes = self.sources.setdefault(each, Source(source.name)).includes
                for line, header in source.includes.items():
                    includes[line] = header or includes.get(line)
        self.own = {source.name for each, source in self.sources.items() if not in_library(each)}

    def headers(self, sources: dict[Path, Source]) -> set[File]:
        return {self.library.files[path] for path in sources if path in self.library.files}

    def wanted(self) -> set[str]:
        """The library's names in it. Preprocessing hides a macro's, so all of those count."""
        names = {token for view in self.views for token in view.tokens_from(self.own)}
        for header in self.headers(self.sources):
            macros = (each for each in header.declarations if each.text.startswith("#define"))
            names.update(*(macro.defines for macro in macros))
        return set(filter(is_shared, names))

    def text(self, selection: Selection, path: Path, including: tuple[Path, ...] = ()) -> str:
        source = self.sources[path]
        if path in including:
            raise BundleError(f"{source.name} includes itself, which cannot be pasted")
        lines = re.findall(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", read(path))
        for line, header in source.includes.items():
            directive = DIRECTIVE.search(lines[line - 1]) if line <= len(lines) else None
            if not directive:
                raise BundleError(f"{source.name}, line {line}: write the #include on one line")
            before, after = lines[line - 1][:directive.start()], lines[line - 1][directive.end():]
            if header:
                pasted = self.pasted(selection, header, (*including, path))
                before += f'\n{pasted}#line {line} "{source.name}"\n'
            lines[line - 1] = before + after
        return f'#line 1 "{source.name}"\n' + "".join(lines) + "\n"

    def pasted(self, selection: Selection, path: Path, including: tuple[Path, ...]) -> str:
        if path in self.library.files:
            return '#line 1 "libpuzsim"\n' + self.library_header(selection, path)
        text, once = PRAGMA_ONCE.subn("", self.text(selection, path, including))
        guard = f"PUZSIM_ONCE_{list(self.sources).index(path)}"
        return f"#ifndef {guard}\n#define {guard}\n{text}#endif\n" if once else text

    def library_header(self, selection: Selection, path: Path) -> str:
        entered = filter(None, self.sources[path].includes.values())
        before = "".join(self.library_header(selection, header) for header in entered)
        return before + selection.header(self.library.files[path])

    def check_unchanged(self, text: str) -> None:
        for compiler, view in zip(self.compilers, self.views):
            if compiler.preprocess(text).tokens_from(self.own) != view.tokens_from(self.own):
                raise BundleError(
                    f"{self.path.name}: it would mean something else with its headers pasted in;"
                    " __has_include and __INCLUDE_LEVEL__ can do that"
                )


def giving_way(program: Program, defined: set[str], library: str) -> str:
    """What keeps the program's macros, and its names that system headers have too, off the rest."""
    macros = set().union(*(view.macros for view in program.views))
    tokens = [token[0] for token in tokens_of(library)]
    members = {name for before, name in zip(tokens, tokens[1:]) if before in (".", "->")}
    includes = "".join(re.findall(r"(?m)^#(?:include <|if|el|endif).*\n", library))
    system = program.compilers[0].preprocess(includes)
    clashes = sorted(defined & system.names - members)
    lines = [f"#undef {name}\n" for name in sorted(macros) if not name.startswith("_")]
    return "".join(lines + [f"#define {name} puzsim_system_{name}\n" for name in clashes])


def bundle(path: Path) -> bytes:
    read(path)
    library = Library()
    program = Program(path.parent.resolve() / path.name, library)
    defined = set().union(*(compiler.symbols()[0] for compiler in program.compilers))
    taken = set().union(*(view.names for view in program.views))
    headers = [program.headers(view.sources) for view in program.views]
    wanted = program.wanted()
    while True:
        selection = Selection(library, wanted, taken)
        own = BANNER + program.text(selection, program.path)
        rest = selection.rest(set.intersection(*headers), set.union(*headers))
        text = f'{own}#line 1 "libpuzsim"\n{giving_way(program, defined, rest)}{rest}'
        needed = set().union(*(compiler.symbols(text)[1] for compiler in program.compilers))
        missing = set(filter(is_shared, needed))
        if not missing:
            program.check_unchanged(own)
            return text.encode("latin-1")
        if missing <= wanted:
            raise BundleError(f"{path.name}: {explain_missing(min(missing))}")
        wanted |= missing  # names that a macro of the library's puts together


def explain_missing(name: str) -> str:
    if name.startswith("puzsim_system_"):
        name = name.removeprefix("puzsim_system_")
        return f"it defines {name}, which the library takes from libc; give yours another name"
    if re.fullmatch(r"puzsim_(cube_solve|cube_solving_\w+|solver_builtin)", name):
        return (
            f"{name} needs tables that are made when the library is built;"
            " in one file, use puzsim_solver_create"
        )
    return f"libpuzsim has no {name}"
