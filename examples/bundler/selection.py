"""The declarations that one program needs, as text."""

from __future__ import annotations

from .compiler import TOKEN
from .library import Declaration, File, Library, is_shared, names_in


def compact(text: str) -> str:
    """Drops the comments and indents with tabs, since judges limit a file's size."""
    text = TOKEN.sub(lambda token: "" if token[0].startswith("/*") else token[0], text)
    lines: list[str] = []
    depth, continues = 0, False
    for line in filter(str.strip, text.split("\n")):
        indent = (len(line) - len(line.lstrip())) // 4
        depth = depth if continues else indent
        lines.append("\t" * min(indent, depth + 2) + line.strip())
        continues = line.rstrip()[-1] not in ";{}):"
    return "\n".join(lines)


class Selection:
    def __init__(self, library: Library, wanted: set[str], taken: set[str]) -> None:
        """`wanted` has the names that the program uses, and `taken` all that it can see."""
        self.library = library
        self.kept = library.reached_from(wanted)
        self.files = library.in_order(self.kept)
        self.drop_idle_prototypes(wanted)
        self.shortened = self.short_names(taken | wanted)
        self.renamed: dict[File, dict[str, str]] = {}
        for file in self.files:
            own = {name for each in self.kept_in(file) for name in each.defines}
            prefix = f"puzsim_{file.path.parent.name}_{file.path.stem}_"
            clashing = (name for name in own & taken if not is_shared(name))
            self.renamed[file] = {name: prefix + name for name in clashing}
            taken = taken | own

    def short_names(self, taken: set[str]) -> dict[str, str]:
        """The names that only the library sees get a shorter prefix, saving a tenth of the size."""
        private = {name for each in self.kept for name in each.defines if is_shared(name)}
        public = (each for each in self.library.find(private) if "include/" in each.file.name)
        private.difference_update(taken, *(each.defines for each in public))
        short = {name: ("PZ" if name.isupper() else "pz") + name[6:] for name in private}
        return {name: shorter for name, shorter in short.items() if shorter not in taken}

    def kept_in(self, file: File) -> list[Declaration]:
        return [each for each in file.declarations if each in self.kept]

    def drop_idle_prototypes(self, wanted: set[str]) -> None:
        """A prototype is needed only for a use that comes before the definition."""
        everything = [each for file in self.files for each in self.kept_in(file)]
        defined: set[str] = set()
        used_early = set(wanted)
        for declaration in everything:
            if not declaration.is_prototype:
                defined |= declaration.defines
                used_early |= declaration.uses - defined
        idle = defined - used_early
        self.kept -= {each for each in everything if each.is_prototype and each.defines <= idle}

    def spell(self, declaration: Declaration) -> str:
        text, renamed = declaration.text, self.renamed[declaration.file]
        for name in reversed(list(names_in(text))):
            word, (start, end) = name.group(), name.span()
            spelling = renamed[word] if word in renamed else self.shortened.get(word, word)
            text = text[:start] + spelling + text[end:]
        return compact(text)

    def body(self, file: File) -> str:
        texts = [self.spell(each) for each in self.kept_in(file)]
        return "".join(text + ("\n\n" if "\n" in text else "\n") for text in texts)

    def system_includes(self, file: File) -> list[str]:
        return [name for name in file.includes if name[0] == "<" and "puzsim/" not in name]

    def header(self, file: File) -> str:
        """A header, for the place of its #include."""
        includes = "".join(f"#include {name}\n" for name in self.system_includes(file))
        return self.section(file, includes + self.body(file), guarded=True)

    def section(self, file: File, body: str, guarded: bool = False) -> str:
        if not body:
            return ""
        if guarded:
            body = f"#ifndef {file.guard}\n#define {file.guard}\n{body.rstrip()}\n#endif"
        introduction = "" if file.guard else file.introduction
        return f"/* ==== {file.name} ==== */\n{introduction}{body.rstrip()}\n\n"

    def rest(self, always_included: set[File], ever_included: set[File]) -> str:
        """All that the program's own includes do not bring."""
        files = [file for file in self.files if file not in always_included]
        includes = sorted({name for file in files for name in self.system_includes(file)})
        sections = (self.section(file, self.body(file), file in ever_included) for file in files)
        return "".join(f"#include {name}\n" for name in includes) + "\n" + "".join(sections)
