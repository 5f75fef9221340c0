"""The typefaces that the models learn from, all openly licensed and packaged by Debian."""

from pathlib import Path

# Package: its files, and how often it is drawn from. Most puzzles are set in a plain sans-serif.
PACKAGES = {
    "fonts-adf-gillius": ("GilliusADF*.otf", 1),
    "fonts-adf-universalis": ("UniversalisADF*.otf", 2),
    "fonts-b612": ("B612-*.otf", 1),
    "fonts-cabin": ("Cabin-*.otf", 1),
    "fonts-cantarell": ("Cantarell-*.otf", 1),
    "fonts-clear-sans": ("ClearSans-*.ttf", 1),
    "fonts-comic-neue": ("ComicNeue-*.otf", 0.3),
    "fonts-crosextra-caladea": ("Caladea-*.ttf", 1),
    "fonts-crosextra-carlito": ("Carlito-*.ttf", 2),
    "fonts-dejavu-core": ("DejaVuS*.ttf", 2),
    "fonts-dosis": ("Dosis-*.otf", 0.5),
    "fonts-go": ("Go-*.ttf", 1),
    "fonts-inter": ("Inter-*.otf", 3),
    "fonts-jetbrains-mono": ("JetBrainsMono-*.ttf", 0.5),
    "fonts-karla": ("Karla-*.otf", 1),
    "fonts-lato": ("Lato-*.ttf", 2),
    "fonts-league-spartan": ("LeagueSpartan-*.otf", 1),
    "fonts-liberation2": ("Liberation*.ttf", 4),
    "fonts-manrope": ("Manrope-*.ttf", 1),
    "fonts-oldstandard": ("OldStandard-*.ttf", 0.5),
    "fonts-open-sans": ("OpenSans-*.ttf", 3),
    "fonts-oxygen": ("Oxygen-Sans*.ttf", 1),
    "fonts-paratype": ("PT[CFNS]*.ttf", 2),
    "fonts-play": ("Play-*.ttf", 0.5),
    "fonts-quicksand": ("Quicksand-*.ttf", 1),
    "fonts-roboto-slab": ("RobotoSlab-*.otf", 1),
    "fonts-roboto-unhinted": ("Roboto*.ttf", 3),
    "fonts-sil-andika": ("Andika-*.ttf", 0.5),
    "fonts-sil-charis": ("CharisSIL-*.ttf", 0.5),
    "fonts-tuffy": ("Tuffy*.ttf", 0.5),
    "fonts-urw-base35": ("NimbusSans*.otf URWGothic* NimbusRoman* URWBookman* C059* P052*", 8),
    "fonts-vollkorn": ("Vollkorn-*.ttf", 0.7),
    "fonts-yanone-kaffeesatz": ("YanoneKaffeesatz-*.otf", 0.3),
}
_RARE_STYLES = ("Ita", "It.", "Oblique", "Thin", "Hairline", "ExtraLight", "Black")


def find(folder: Path, packages: dict[str, tuple[str, float]]) -> dict[Path, float]:
    """The file of every face, and how often to draw from it."""
    files = sorted(folder.rglob("*.[ot]tf"), key=lambda path: path.name)
    weights = {}
    for package, (patterns, weight) in packages.items():
        paths = {path.name: path for path in files if any(map(path.match, patterns.split()))}
        if not paths:
            raise SystemExit(f"{folder} lacks the fonts of {package}")
        shares = [0.15 if any(style in name for style in _RARE_STYLES) else 1 for name in paths]
        for path, share in zip(paths.values(), shares, strict=True):
            weights[path] = weight * share / sum(shares)
    return weights
