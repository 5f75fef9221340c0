// How a long loop learns that its time is up, or that the user pressed Ctrl-C.
#pragma once

#include <atomic>
#include <thread>

namespace gridwright {

// The members are defined out of line, so that kernels may call them (see simd.h).
class Stop {
 public:
  using InterruptCheck = bool (*)(void* context);

  // `seconds` may be infinite. `interrupted` is called now and then, on this thread alone.
  explicit Stop(double seconds, InterruptCheck interrupted = nullptr, void* context = nullptr);

  // Reads the clock, so ask every few hundred microseconds of work at most. Any thread may ask.
  bool requested();

  // Seconds on a steady clock.
  static double now();

 private:
  double deadline_;
  double next_check_;
  InterruptCheck interrupted_;
  void* context_;
  std::thread::id owner_;
  std::atomic<bool> stopped_{false};
};

}  // namespace gridwright
