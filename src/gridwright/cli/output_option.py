"""The option `-o FILE`. What the name asks for is settled here, before any work is done."""

import os
from collections.abc import Mapping
from typing import Any

import click

from gridwright._files import check_replaceable
from gridwright.cli.output import is_stream, suffix_of
from gridwright.cli.report import Report
from gridwright.errors import quote

# A file with one of these endings cannot be opened if it holds plain text.
_PICTURES = {"pdf", "svg", "png", "jpg", "jpeg", "gif", "webp", "bmp", "tif", "tiff", "heic", "eps"}
_DOCUMENTS = {"xlsx", "xls", "ods", "docx", "odt", "parquet"}
# Scripts rely on getting the default format under these, so they only bring a note.
_OTHERS = {"csv", "tsv", "json", "jsonl", "html", "xml", "tex", "gz", "xz", "zip"}
_PLAIN_FORMATS = {"text", "line", "grid", "table"}
_SYNONYMS = {"jsonl": "json"}

_HOW_TO_DRAW = {
    "sudoku": "`gridwright sudoku print` draws puzzles, and `hint -o FILE.svg` a step",
    "boggle": "`gridwright boggle print` draws boards",
}


class OutputOption(click.Option):
    """The ending of a picture chooses the command's `--format`. With `any_suffix`, all do."""

    def __init__(self, *arguments: Any, any_suffix: bool = False, **settings: Any) -> None:
        super().__init__(*arguments, is_eager=True, **settings)  # it is read before --format
        self._any_suffix = any_suffix

    def handle_parse_result(
        self, ctx: click.Context, opts: Mapping[str, Any], args: list[str]
    ) -> tuple[Any, list[str]]:
        path, rest = super().handle_parse_result(ctx, opts, args)
        if isinstance(path, str) and not ctx.resilient_parsing and not is_stream(path):
            check_replaceable(path)
            self._heed_suffix(ctx, path, opts.get("format_name"))
        return path, rest

    def _heed_suffix(self, context: click.Context, path: str, given: object) -> None:
        suffix, formats = suffix_of(path), _formats_of(context.command)
        wanted = _SYNONYMS.get(suffix, suffix)
        is_binding = suffix in _PICTURES | _DOCUMENTS
        note = context.ensure_object(Report).note
        if isinstance(given, str):
            if is_binding and given != wanted:
                note(f"{path} will hold {given}, as --format says, whatever its name")
        elif wanted in formats and (is_binding or self._any_suffix):
            context.default_map = {"format_name": wanted}
        elif is_binding:
            raise click.UsageError(_refusal(context, path, formats), context)
        elif wanted in formats and wanted not in _PLAIN_FORMATS:
            note(f"the name {path} does not choose the format; for that, add --format {wanted}")
        elif suffix in _OTHERS:
            note(f"{path} will hold the usual output: {_lack(suffix, formats)}")


def _formats_of(command: click.Command) -> list[str]:
    choices = (param.type for param in command.params if param.name == "format_name")
    return list(getattr(next(choices, None), "choices", ()))


def _lack(suffix: str, formats: list[str]) -> str:
    offer = f", and --format takes {', '.join(formats)}" if formats else ""
    return f"this command writes no .{suffix}{offer}"


def _refusal(context: click.Context, path: str, formats: list[str]) -> str:
    suffix, game = suffix_of(path), context.parent and context.parent.info_name
    reason = f"{quote(os.path.basename(path))}: {_lack(suffix, formats)}"
    if suffix in _PICTURES and (drawn := [f".{name}" for name in formats if name in _PICTURES]):
        example = f"{context.info_name} -o FILE{drawn[0]}"
        return f"{reason}; end the name with {' or '.join(drawn)}, as in `{example}`"
    if suffix in _PICTURES and game in _HOW_TO_DRAW:
        return f"{reason}; {_HOW_TO_DRAW[game]}"
    return reason
