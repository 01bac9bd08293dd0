#!/usr/bin/python3
"""Translates a template into the pseudo-language: accented, in «marks», and 40% longer."""

import json
import math
import re
import sys
from pathlib import Path

HEADING = r'''msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=n != 1;\n"
'''
ACCENTS = str.maketrans("aeiouAEIOU", "áéíóúÁÉÍÓÚ")
PLACEHOLDER = re.compile(r"(%[-\d.$]*[lz]*[a-zA-Z])")


def stretch(text: str) -> str:
    """Words grow by repeating their letters, so that lines break as a real language's would."""
    parts = PLACEHOLDER.split(text)
    words = "".join(parts[::2])
    letters = sum(map(str.isalpha, words))
    extra = max(0, math.ceil(len(words) * 0.4) - len("«»"))
    seen = 0

    def grow(letter: re.Match[str]) -> str:
        nonlocal seen
        seen += 1
        return letter[0] * (1 + extra * seen // letters - extra * (seen - 1) // letters)

    parts[::2] = [re.sub(r"[^\W\d_]", grow, part).translate(ACCENTS) for part in parts[::2]]
    return f"«{''.join(parts)}»"


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def main() -> None:
    sys.stdout.buffer.write(HEADING.encode())
    template = Path(sys.argv[1]).read_text(encoding="utf-8").replace('"\n"', "")
    for entry in template.split("\n\n")[1:]:
        forms = [json.loads(form) for form in re.findall(r"^msgid\w* (.*)", entry, re.MULTILINE)]
        lines = ["", entry[:entry.index("\nmsgstr")]]
        for index, form in enumerate(forms):
            lines.append(f"msgstr{f'[{index}]' * (len(forms) > 1)} {quoted(stretch(form))}")
        sys.stdout.buffer.write("\n".join([*lines, ""]).encode())


if __name__ == "__main__":
    main()
