// Runs a loop with the GIL released, while Ctrl-C and cancellation still reach it.
#pragma once

#include <nanobind/nanobind.h>

#include <limits>
#include <optional>
#include <utility>

#include "stop.h"

namespace gridwright {

constexpr double kNoTimeLimit = std::numeric_limits<double>::infinity();

// Calls work(Stop&), and raises in Python whatever interrupted it. Running out of time raises
// nothing: the work says so in its own result.
template <typename Work>
void without_gil(double seconds, Work&& work) {
  namespace nb = nanobind;
  using Pending = std::optional<nb::python_error>;
  Pending pending;
  const auto interrupted = [](void* context) {
    nb::gil_scoped_acquire gil;
    try {
      if (PyErr_CheckSignals() != 0) throw nb::python_error();
      nb::module_::import_("gridwright._deadline").attr("check_cancelled")();
    } catch (nb::python_error& error) {
      static_cast<Pending*>(context)->emplace(std::move(error));
      return true;
    }
    return false;
  };
  Stop stop(seconds, interrupted, &pending);
  {
    nb::gil_scoped_release released;
    work(stop);
  }
  if (pending) throw std::move(*pending);
}

}  // namespace gridwright
