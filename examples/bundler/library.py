"""The library's own portable sources, cut into their top-level declarations."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

from .compiler import LIBRARY, ROOT, TOKEN

NOT_PORTABLE = {"arch", "constant", "judge", "python"}
TYPE_KINDS = {"struct", "union", "enum"}
# Export marks and C++ linkage mean nothing within one file.
LINKAGE = re.compile(r"^PUZSIM_API |^PUZSIM_\w+_DECLS$", re.MULTILINE)
GUARD = re.compile(r"#ifndef (\w+_H)\n#define \1\n(.*)#endif\n\Z", re.DOTALL)


@dataclass(eq=False)
class Declaration:
    file: File
    text: str
    defines: set[str]
    uses: set[str]
    is_prototype: bool = False


def is_shared(name: str) -> bool:
    """Whether a name is the whole library's. Any other belongs to one file."""
    return name.lower().startswith("puzsim_")


def tokens_of(text: str) -> Iterator[re.Match[str]]:
    """The tokens, and those within directives too."""
    return TOKEN.finditer(re.sub(r"(?m)^#", " ", text))


def names_in(text: str) -> Iterator[re.Match[str]]:
    """The identifiers, but for members, which are in a scope of their own."""
    tokens = list(tokens_of(text))
    words = ["", "", *(token[0] for token in tokens), ""]
    in_record = [False]  # for each open bracket, whether it holds the members of a struct or union
    for token, earlier, previous, following in zip(tokens, words, words[1:], words[3:]):
        word = token[0]
        if word in ("(", "[", "{"):
            in_record.append(word == "{" and bool({earlier, previous} & {"struct", "union"}))
        elif word in (")", "]", "}") and len(in_record) > 1:
            in_record.pop()
        is_member = (
            previous in (".", "->")
            or (in_record[-1] and following in (";", ",", "["))
            or (in_record[-2:] == [True, False] and (earlier, previous) == ("(", "*"))
        )
        if word.isidentifier() and not is_member:
            yield token


def statements(text: str) -> Iterator[tuple[str, list[str]]]:
    """Each top-level directive, declaration or function, with its tokens."""
    tokens: list[str] = []
    start = depth = 0
    for match in TOKEN.finditer(text):
        token = match[0]
        if token.startswith("/*"):
            continue
        start = start if tokens else match.start()
        tokens.append(token)
        depth += (token in "({[") - (token in ")}]")
        ends_function = token == "}" and tokens[tokens.index("{") - 1] == ")"
        if depth == 0 and (token == ";" or token[0] == "#" or ends_function):
            yield text[start:match.end()], tokens
            tokens = []


def end_of_braces(tokens: list[str]) -> int:
    """The place after the "}" that closes the first "{"."""
    depths = accumulate((token == "{") - (token == "}") for token in tokens)
    return next(at + 1 for at, depth in enumerate(depths) if depth == 0 and tokens[at] == "}")


def declared_names(tokens: list[str]) -> set[str]:
    if tokens[0][0] == "#":
        return set(re.findall(r"^#(?:define|undef) (\w+)", tokens[0]))
    names: set[str] = set()
    head = set(tokens[:tokens.index("{")]) if "{" in tokens else set()
    if head & TYPE_KINDS and not head & {"(", "="}:
        opening, closing = tokens.index("{"), end_of_braces(tokens)
        if "enum" in head:
            body = tokens[opening:closing]
            names = {name for before, name in zip(body, body[1:]) if before in "{,"}
        names.add(tokens[opening - 1])
        tokens = tokens[closing - 1:]
    end = next(index for index, token in enumerate(tokens) if token in "([=;")
    if tokens[end:end + 2] == ["(", "*"]:  # a pointer to a function
        end = next(index for index in range(end + 1, len(tokens)) if tokens[index] in ")[")
    names.add(tokens[end - 1])
    return {name for name in names if name.isidentifier()} - TYPE_KINDS


class File:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.name = path.relative_to(ROOT).as_posix()
        text = LINKAGE.sub("", path.read_text(encoding="latin-1"))
        self.introduction = text[:text.index("*/") + 3] if text.startswith("/*") else ""
        guard = GUARD.search(text)
        self.guard = guard[1] if guard else ""
        self.includes: list[str] = []
        self.declarations: list[Declaration] = []
        self.cut(guard[2] if guard else text)

    def cut(self, text: str) -> None:
        """A conditional stays whole, with all its branches, for the judge's compiler to decide."""
        conditionals = 0
        for statement, tokens in statements(text):
            uses = {name[0] for name in names_in(statement)}
            if conditionals > 0:
                whole = self.declarations[-1]
                whole.text += "\n" + statement
                whole.defines |= declared_names(tokens)
                whole.uses |= uses
            elif statement.startswith("#include"):
                self.includes.append(statement.split()[1])
            else:
                is_prototype = tokens[-1] == ";" and not {"typedef", "{", "="} & set(tokens)
                self.declarations.append(
                    Declaration(self, statement, declared_names(tokens), uses, is_prototype)
                )
            conditionals += statement.startswith("#if") - statement.startswith("#endif")


class Library:
    def __init__(self) -> None:
        self.files = {
            path: File(path)
            for folder in LIBRARY
            for path in sorted(folder.rglob("*.[ch]"))
            if not NOT_PORTABLE & set(path.relative_to(folder).parts)
        }
        self.declared: dict[tuple[File | None, str], list[Declaration]] = {}
        for file in self.files.values():
            for declaration in file.declarations:
                for name in declaration.defines:
                    scope = None if is_shared(name) else file
                    self.declared.setdefault((scope, name), []).append(declaration)

    def find(self, names: Iterable[str], user: File | None = None) -> Iterator[Declaration]:
        for name in sorted(names):
            yield from self.declared.get((None if is_shared(name) else user, name), ())

    def headers_of(self, file: File) -> Iterator[File]:
        for include in file.includes:
            paths = (folder / include[1:-1] for folder in LIBRARY)
            yield from (self.files[path] for path in paths if path in self.files)

    def reached_from(self, names: Iterable[str]) -> set[Declaration]:
        reached: set[Declaration] = set()
        waiting = list(self.find(names))
        while waiting:
            declaration = waiting.pop()
            if declaration not in reached:
                reached.add(declaration)
                waiting += self.find(declaration.uses, declaration.file)
                waiting += (each for each in declaration.file.declarations if not each.defines)
        return reached

    def in_order(self, reached: set[Declaration]) -> list[File]:
        """The headers, then the other files, each after those that it uses."""
        ordered: list[File] = []
        visited: set[File] = set()

        def visit(file: File) -> None:
            if file in visited:
                return
            visited.add(file)
            for header in self.headers_of(file):
                visit(header)
            for declaration in file.declarations:
                if declaration in reached and not file.guard:
                    for used in self.find(declaration.uses, file):
                        visit(used.file)
            ordered.append(file)

        for file in sorted({each.file for each in reached}, key=lambda file: file.name):
            visit(file)
        return sorted(ordered, key=lambda file: not file.guard)
