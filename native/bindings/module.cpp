// gridwright._native: picks the instruction set and gathers the submodules.
#include <nanobind/nanobind.h>

#include <cstdlib>

#include "simd.h"

namespace nb = nanobind;

namespace gridwright {

void bind_sudoku(nb::module_ module);
void bind_propagation(nb::module_ module);
void bind_sat(nb::module_ module);
void bind_logic(nb::module_ module);
void bind_generation(nb::module_ module);
void bind_equivalence(nb::module_ module);
void bind_boggle(nb::module_ module);

}  // namespace gridwright

NB_MODULE(_native, module) {
  // A reader thread that still waits for input at exit holds native objects, such as a word list.
  // That is no leak, but nanobind would print it as one on the user's terminal.
  nb::set_leak_warnings(false);

  using gridwright::Simd;
  nb::list available;
  for (Simd simd : {Simd::kBaseline, Simd::kAvx2, Simd::kAvx512}) {
    if (gridwright::runs_here(simd)) available.append(gridwright::simd_name(simd));
  }
  const char* forced = std::getenv("GRIDWRIGHT_SIMD");
  if (forced && *forced && !gridwright::force_simd(forced)) {
    const nb::str message =
        nb::str("GRIDWRIGHT_SIMD asks for {!r}, but this processor runs only: {}")
            .format(forced, nb::str(", ").attr("join")(available));
    throw nb::import_error(message.c_str());
  }
  module.attr("SIMD") = gridwright::simd_name(gridwright::active_simd());
  module.attr("AVAILABLE_SIMD") = nb::tuple(available);

  gridwright::bind_sudoku(module.def_submodule("sudoku"));
  gridwright::bind_propagation(module.def_submodule("propagation"));
  gridwright::bind_sat(module.def_submodule("sat"));
  gridwright::bind_logic(module.def_submodule("logic"));
  gridwright::bind_generation(module.def_submodule("generation"));
  gridwright::bind_equivalence(module.def_submodule("equivalence"));
  gridwright::bind_boggle(module.def_submodule("boggle"));
}
