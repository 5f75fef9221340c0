"""Results as text and JSON, and the names of the choices, for the command and the server.

They import this and the public names, and nothing else of the game.
"""

from typing import TYPE_CHECKING

from gridwright._lazy import lazy_exports

if TYPE_CHECKING:
    from gridwright.sudoku.diagnosis.report import diagnosis_text as diagnosis_text
    from gridwright.sudoku.engines import ENCODINGS as ENCODINGS, ENGINES as ENGINES
    from gridwright.sudoku.formats import (
        FORMATS as FORMATS,
        INPUT_FORMATS as INPUT_FORMATS,
        LineRun as LineRun,
        Marks as Marks,
        Puzzles as Puzzles,
        Record as Record,
        Writer as Writer,
        csv_row as csv_row,
        invalid_record as invalid_record,
        is_link as is_link,
        puzzle_to_json as puzzle_to_json,
        render_grid as render_grid,
    )
    from gridwright.sudoku.formats.links.page_address import page_address as page_address
    from gridwright.sudoku.formulas.comparison import TRIAL_COLUMNS as TRIAL_COLUMNS
    from gridwright.sudoku.formulas.plots import (
        check_plot_path as check_plot_path,
        save_plot as save_plot,
    )
    from gridwright.sudoku.generator.request import (
        DIFFICULTIES as DIFFICULTIES,
        SIZES as SIZES,
        VARIANTS as VARIANTS,
    )
    from gridwright.sudoku.generator.symmetry import SYMMETRIES as SYMMETRIES
    from gridwright.sudoku.solver import DEFAULT_COUNT_LIMIT as DEFAULT_COUNT_LIMIT
    from gridwright.sudoku.verdicts import (
        is_undecided as is_undecided,
        placed as placed,
        verdict as verdict,
    )
    from gridwright.sudoku.wording.explanations import explanation_record as explanation_record
    from gridwright.sudoku.wording.forms import (
        FORM_LAYOUTS as FORM_LAYOUTS,
        form_record as form_record,
    )
    from gridwright.sudoku.wording.kept_columns import KeptColumns as KeptColumns
    from gridwright.sudoku.wording.layouts import (
        COUNT_LAYOUTS as COUNT_LAYOUTS,
        RESULT_LAYOUTS as RESULT_LAYOUTS,
        Json as Json,
        Layout as Layout,
    )
    from gridwright.sudoku.wording.printouts import (
        MOST_REMARKS as MOST_REMARKS,
        Printout as Printout,
        Printouts as Printouts,
        listing as listing,
        printout as printout,
        printouts_of as printouts_of,
    )
    from gridwright.sudoku.wording.ratings import (
        RATING_LAYOUTS as RATING_LAYOUTS,
        rating_layout as rating_layout,
        rating_record as rating_record,
    )
    from gridwright.sudoku.wording.reports import (
        analysis_report as analysis_report,
        check_report as check_report,
        solve_report as solve_report,
        text_report as text_report,
    )
    from gridwright.sudoku.wording.views import (
        explanation_view as explanation_view,
        grid_view as grid_view,
        marks_view as marks_view,
        puzzle_view as puzzle_view,
    )
else:
    __getattr__, __dir__ = lazy_exports(
        __name__,
        {
            "forms": ["FORM_LAYOUTS", "form_record"],
            "explanations": ["explanation_record"],
            "kept_columns": ["KeptColumns"],
            "layouts": ["COUNT_LAYOUTS", "RESULT_LAYOUTS", "Json", "Layout"],
            "printouts": [
                "MOST_REMARKS",
                "Printout",
                "Printouts",
                "listing",
                "printout",
                "printouts_of",
            ],
            "ratings": ["RATING_LAYOUTS", "rating_layout", "rating_record"],
            "reports": ["analysis_report", "check_report", "solve_report", "text_report"],
            "views": ["explanation_view", "grid_view", "marks_view", "puzzle_view"],
            "..diagnosis.report": ["diagnosis_text"],
            "..engines": ["ENCODINGS", "ENGINES"],
            "..formats": [
                "FORMATS",
                "INPUT_FORMATS",
                "LineRun",
                "Marks",
                "Puzzles",
                "Record",
                "Writer",
                "csv_row",
                "invalid_record",
                "is_link",
                "puzzle_to_json",
                "render_grid",
            ],
            "..formats.links.page_address": ["page_address"],
            "..formulas.comparison": ["TRIAL_COLUMNS"],
            "..formulas.plots": ["check_plot_path", "save_plot"],
            "..generator.request": ["DIFFICULTIES", "SIZES", "VARIANTS"],
            "..generator.symmetry": ["SYMMETRIES"],
            "..solver": ["DEFAULT_COUNT_LIMIT"],
            "..verdicts": ["is_undecided", "placed", "verdict"],
        },
    )
