"""The looks of word games, and typefaces that the letter model never learnt from."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Style:
    """Lengths are shares of a cell. Of several colours for tiles or inks, each tile takes one."""

    ground: str | tuple[str, str] = "white"
    """Two colours fade into each other."""
    tiles: tuple[str, ...] = ()
    inks: tuple[str, ...] = ("black",)
    text: str = "#333333"
    """Of the title, the buttons and the words found."""
    tray: str | None = None
    gap: float = 0.1
    rounding: float = 0.15
    rim: str | None = None
    edge: str | None = None
    """The thickness of a tile, seen below it."""
    letter: float = 0.45
    """The height of a capital."""
    outline: str | None = None
    shadow: str | None = None
    case: str = "title"
    points: tuple[tuple[float, float], ...] = ()
    """Where small numbers stand, from the middle of a tile."""
    badges: bool = False
    hole: str | None = None
    """The colour of a blank tile. Without one, a hole shows the ground."""
    trail: str | None = None
    """The line through a word that is being traced."""
    tall: float = 1
    grain: float = 0
    wobble: float = 0
    """Degrees by which a tile may lie askew."""
    are_dice: bool = False
    scene: str = "phone"
    """`phone`, `desktop`, `bare` or `page`."""
    below: str = "words"
    """`words`, `buttons`, `rack` or `keyboard`."""
    is_photo: bool = False


_SUBSCRIPT, _SUPERSCRIPT = ((0.3, 0.29),), ((0.3, -0.29),)
_COUNTS = ((-0.3, 0.3), (0.3, 0.3))

# fmt: off
TUNING = {
    "wood on green": Style("#4d7a4a", ("#e8c48a",), tray="#2f4d30", edge="#a5793f", letter=0.52,
                           grain=6, text="white"),
    "white on blue": Style(("#1d5f9e", "#62b0e8"), ("#f7f7f2",), ("#222222",), "white",
                           edge="#b9b9b0", points=_SUPERSCRIPT, badges=True, below="buttons"),
    "counts": Style("white", ("#dedede",), ("#111111", "#111111", "#999999"), rim="#bbbbbb",
                    letter=0.36, points=_COUNTS),
    "dark": Style("#121213", ("#3a3a3c",), ("white",), "#cccccc", rounding=0.05, hole="#1c1c1e",
                  below="keyboard"),
    "discs": Style("#fdf6ec", ("#f28c38", "#f28c38", "#3a86c8"), ("white",), rounding=0.5,
                   letter=0.4, below="buttons"),
    "bare letters": Style("#fafafa", letter=0.33, trail="#aedfee", tall=1.15),
    "ruled, small letters": Style("white", ("white",), gap=0, rounding=0, rim="black", hole="black",
                                  case="lower", scene="bare", letter=0.5),
    "neon": Style("#0b0620", ("#150d33",), ("#39f0e0", "#ff5fd2"), "#a090ff", rim="#6a4cff",
                  case="upper", points=_SUBSCRIPT, below="rack"),
    "browser": Style("#eef1f5", ("white",), ("#223344",), rim="#c5ccd6", scene="desktop"),
    "photo of print": Style("#f4f1e8", ("#f4f1e8",), rim="#333333", scene="page", is_photo=True),
    "photo of dice": Style("#8a6a48", ("#ece6d4",), ("#1c2f6b",), tray="#1b4fa0", gap=0.14,
                           rounding=0.25, edge="#b5ae9a", grain=4, wobble=4, are_dice=True,
                           scene="bare", is_photo=True),
}
HELD_OUT = {
    "candy": Style(("#ff9ecb", "#8a5cf0"), ("#ffd23f", "#3bceac", "#ee4266", "#5aa9ff"), ("white",),
                   "white", rounding=0.3, outline="#40204a", letter=0.5, below="rack"),
    "parchment": Style("#d9c7a0", ("#f1e6c8",), ("#5a2d0c",), rim="#8a6a3a", rounding=0.04,
                       gap=0.05, points=_SUBSCRIPT, grain=8, hole="#b09a6c"),
    "rings at night": Style("#0d1b2a", ("#0d1b2a",), ("#e0e1dd",), "#778da9", rim="#778da9",
                            rounding=0.5, letter=0.38, below="buttons"),
    "chalk": Style("#26352c", inks=("#f0f0e0",), text="#c8d0c0", letter=0.55, grain=5),
    "pastel, small letters": Style("#ffffff", ("#cde7f0", "#f9dcc4", "#d8f3dc"), ("#3d405b",),
                                   case="lower", rounding=0.25, below="keyboard"),
    "embossed": Style(("#303842", "#11151a"), ("#c0392b",), ("#fff4e0",), "white", tray="#000000",
                      shadow="#501008", edge="#7b241c", points=((-0.3, -0.29),), badges=True),
    "table": Style("#ffffff", ("#ffffff", "#fff3b0"), gap=0, rounding=0, rim="#999999", tall=0.8,
                   letter=0.34, case="upper", hole="#555555", scene="desktop"),
    "traced": Style("#f5efe0", ("#ffffff",), ("#2b2b2b",), rounding=0.5, gap=0.16, letter=0.36,
                    trail="#ffb347", edge="#d5cdb8", below="rack"),
    "scattered tiles": Style("#1f6b45", ("#f3dfb0",), ("#201810",), rounding=0.06, wobble=5,
                             points=_SUBSCRIPT, grain=5, scene="bare", is_photo=True),
    "photo of a phone": Style("#20124d", ("#f4f0ff",), ("#20124d",), "white", points=_SUPERSCRIPT,
                              below="buttons", is_photo=True),
    "dice in an orange tray": Style("#c9c4bb", ("#fbfbf6",), ("#141414",), tray="#e2661a", gap=0.16,
                                    rounding=0.35, edge="#c4c4bc", letter=0.42, wobble=5,
                                    are_dice=True, scene="bare", is_photo=True),
}
# fmt: on

# Debian's package, and the files of it that are used.
TUNING_FONTS = {
    "fonts-adf-ikarius": "IkariusADFStd-Bold.otf IkariusADFStd-Regular.otf",
    "fonts-allerta": "allerta_medium.otf",
    "fonts-fantasque-sans": "FantasqueSansMono-Bold.otf",
    "fonts-gemunu-libre": "GemunuLibre-Bold.otf",
    "fonts-linuxlibertine": "LinLibertine_RB.otf LinBiolinum_R.otf",
    "fonts-motoya-l-maruberi": "MTLmr3m.ttf",
    "fonts-national-park": "NationalPark-Heavy.otf NationalPark-Regular.otf",
    "fonts-smc-gayathri": "Gayathri-Bold.otf",
    "fonts-yrsa-rasa": "Yrsa-SemiBold.ttf",
}
HELD_OUT_FONTS = {
    "fonts-adf-tribun": "TribunADFStd-ExtraBold.otf",
    "fonts-averia-sans-gwf": "AveriaSansGWF-Bold.ttf",
    "fonts-firacode": "FiraCode-SemiBold.ttf",
    "fonts-quattrocento": "Quattrocento-Regular.otf",
    "fonts-rocknroll": "RocknRollOne-Regular.ttf",
    "fonts-sawarabi-gothic": "sawarabi-gothic-medium.ttf",
    "fonts-sil-gentium-basic": "GenBkBasB.ttf",
    "fonts-smc-manjari": "Manjari-Bold.otf",
    "fonts-sora": "Sora-ExtraBold.otf Sora-Light.otf Sora-SemiBold.otf",
    "fonts-tiresias": "tiresias_infofont_bold.ttf",
}
