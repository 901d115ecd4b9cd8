"""Prints the C file that defines embedded.h's function, for the files that are named."""

import sys
from pathlib import Path


def main(paths: list[Path]) -> None:
    print('#include "package/embedded.h"\n#include <string.h>')
    print("puzsim_text embedded_file(const char *name)\n{")
    for index, path in enumerate(paths):
        text = path.read_bytes().replace(b"\r\n", b"\n")
        print(f"    static const unsigned char text{index}[] = {{{','.join(map(str, text))}}};")
        print(f'    if (strcmp(name, "{path.name}") == 0)')
        print(f"        return (puzsim_text){{(const char *)text{index}, sizeof text{index}}};")
    print('    return (puzsim_text){"", 0};\n}')


if __name__ == "__main__":
    main([Path(word) for word in sys.argv[1:]])
