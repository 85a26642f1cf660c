"""Cut the pictures' font out of Noto Sans CJK Bold.

uv run --group tools python scripts/cut_font.py NotoSansCJK-Bold.ttc
"""

import argparse
from collections.abc import Iterable
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection, TTFont

ROOT = Path(__file__).resolve().parent.parent
TARGET = ROOT / "bot/ui/picture/font/NotoSansCJK-Bold-subset.otf"
FAMILY = "Noto Sans CJK SC"
ALPHABETS = (
    range(0x20, 0x7F),
    range(0xA0, 0x250),  # Latin with accents
    range(0x370, 0x460),  # Greek and Cyrillic
    range(0x1E00, 0x1F00),  # Vietnamese
    range(0x2010, 0x2027),  # dashes and quotes
)
# These are names from ritual and lore that custom sets and players are likely to want.
LORE = "箓籙炁魃魈魍魉魎魑魇魘馗敕勅罡酆獬豸貔貅饕餮螭夔鼋黿祂硃殭倀伥幡旛醮笏磬蠱觋覡傩儺魆魊蜮"


def _decoded(encoding: str, codes: Iterable[int]) -> str:
    return "".join(code.to_bytes(2).decode(encoding, "ignore") for code in codes)


def wanted_characters() -> set[str]:
    own_files = [*ROOT.glob("bot/ui/text/locales/**/*.*"), *ROOT.glob("engine/cards/*.toml")]
    return {
        *(chr(code) for alphabet in ALPHABETS for code in alphabet),
        *_decoded("gb2312", range(0xA1A1, 0xF7FF)),
        *_decoded("big5", range(0xA440, 0xC67F)),  # level 1
        *LORE,
        *"".join(file.read_text(encoding="utf-8") for file in own_files),
    }


def _open(source: Path) -> TTFont:
    if source.suffix != ".ttc":
        return TTFont(source, recalcTimestamp=False)
    fonts = TTCollection(source, recalcTimestamp=False).fonts
    return next(font for font in fonts if font["name"].getDebugName(1) == FAMILY)


def main() -> None:
    parser = argparse.ArgumentParser(description="Cut the pictures' font out of Noto Sans CJK Bold.")
    parser.add_argument("source", type=Path, help="NotoSansCJK-Bold.ttc or NotoSansCJKsc-Bold.otf")
    font = _open(parser.parse_args().source)
    # The missing-glyph box keeps its outline: comparing with it is how the bot knows what it can draw.
    options = subset.Options(layout_features=[], hinting=False, notdef_outline=True, name_IDs=["*"])
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=map(ord, wanted_characters()))
    cutter.subset(font)
    font.save(TARGET)


if __name__ == "__main__":
    main()
