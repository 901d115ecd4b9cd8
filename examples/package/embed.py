"""Prints the C file that defines bundles.h's table, from files named NAME.single.c."""

import sys
from pathlib import Path


def main(paths: list[Path]) -> None:
    print('#include "package/bundles.h"')
    for index, path in enumerate(paths):
        text = path.read_bytes().replace(b"\r\n", b"\n")
        print(f"static const unsigned char text{index}[] = {{{','.join(map(str, text))}}};")
    print("const bundle bundles[] = {")
    for index, path in enumerate(paths):
        print(f'    {{"{path.name.split(".")[0]}", text{index}, sizeof text{index}}},')
    print("    {0}};")


if __name__ == "__main__":
    main([Path(word) for word in sys.argv[1:]])
