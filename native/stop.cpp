#include "stop.h"

#include <chrono>

namespace gridwright {
namespace {

// A check has to win the GIL, which can take 5 ms.
constexpr double kSecondsBetweenChecks = 0.1;

}  // namespace

Stop::Stop(double seconds, InterruptCheck interrupted, void* context)
    : interrupted_(interrupted), context_(context), owner_(std::this_thread::get_id()) {
  const double start = now();
  deadline_ = start + seconds;
  next_check_ = start + kSecondsBetweenChecks;
}

bool Stop::requested() {
  if (stopped_.load(std::memory_order_relaxed)) return true;
  const double time = now();
  bool stop = time >= deadline_;
  if (!stop && interrupted_ && std::this_thread::get_id() == owner_ && time >= next_check_) {
    next_check_ = time + kSecondsBetweenChecks;
    stop = interrupted_(context_);
  }
  if (stop) stopped_.store(true, std::memory_order_relaxed);
  return stop;
}

double Stop::now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace gridwright
