"""Building for another system."""

from harness import ROOT, TestCase, succeed

CROSS_FILE = """
[binaries]
c = '{triple}-gcc'
ar = '{triple}-ar'
strip = '{triple}-strip'
[built-in options]
c_link_args = ['-static']
[host_machine]
system = '{system}'
cpu_family = '{family}'
cpu = '{family}'
endian = '{endian}'
"""


class CrossBuilding(TestCase):
    @classmethod
    def cross_build(cls, triple, family, *options, system="linux", endian="little"):
        folder = cls.scratch / f"{triple}-{len(options)}"
        description = cls.scratch / f"{triple}.ini"
        description.write_text(
            CROSS_FILE.format(triple=triple, family=family, system=system, endian=endian)
        )
        succeed(
            "meson",
            "setup",
            folder,
            ROOT,
            f"--cross-file={description}",
            "-Dtests=disabled",
            "-Dwerror=true",
            *options,
        )
        succeed("ninja", "-C", folder, timeout=900)
        return folder / "examples"
