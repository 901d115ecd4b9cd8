"""The build backend: meson-python, with its wheel marked as fit for every Python from 3.9.

meson-python's own `limited-api` setting needs a newer one than Debian 12's, and gives a wheel for
the building Python and later ones only.
"""

from __future__ import annotations

import base64
import hashlib
import re
import sys
import tempfile
import zipfile
from pathlib import Path

import mesonpy
from mesonpy import build_sdist, get_requires_for_build_sdist, get_requires_for_build_wheel

__all__ = [
    "build_sdist",
    "build_wheel",
    "get_requires_for_build_sdist",
    "get_requires_for_build_wheel",
]

TAG = "cp39-abi3"


def build_wheel(
    wheel_directory: str,
    config_settings: dict[str, object] | None = None,
    metadata_directory: str | None = None,
) -> str:
    if sys.platform == "win32":  # see ../meson.build
        return str(mesonpy.build_wheel(wheel_directory, config_settings, metadata_directory))
    with tempfile.TemporaryDirectory() as folder:
        built = mesonpy.build_wheel(folder, config_settings, metadata_directory)
        project, version, _, _, platform = built.split("-")
        name = f"{project}-{version}-{TAG}-{platform}"
        retag(Path(folder, built), Path(wheel_directory, name))
    return name


def retag(source: Path, target: Path) -> None:
    """Renames the extension and the tag, and lists the files anew in RECORD."""
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        record, = (entry for entry in old.infolist() if entry.filename.endswith("-info/RECORD"))
        rows = []
        for entry in old.infolist():
            if entry is record:
                continue
            data = old.read(entry)
            entry.filename = re.sub(r"_native\..*\.so$", "_native.abi3.so", entry.filename)
            if entry.filename.endswith("-info/WHEEL"):
                data = re.sub(rb"(?m)^Tag: \w+-\w+", f"Tag: {TAG}".encode(), data)
            new.writestr(entry, data, zipfile.ZIP_DEFLATED)
            digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
            rows.append(f"{entry.filename},sha256={digest},{len(data)}\n")
        new.writestr(record, "".join(rows) + f"{record.filename},,\n")
