#pragma once

#include "search/run/search.h"
#include "status_line.h"

namespace wildseed::cli {

/// A search's progress on standard error: one line that changes on a terminal, or on request a line now and then.
class SearchStatus {
 public:
  /// Both arguments must outlive this.
  SearchStatus(const Plan& plan, const SearchJob& job, bool is_logged);
  ~SearchStatus() { clear_status(); }
  SearchStatus(const SearchStatus&) = delete;
  SearchStatus& operator=(const SearchStatus&) = delete;

  void show(const SearchProgress& progress);
  /// Silent only where there are matches to speak for it and nobody watches.
  void sum_up(const SearchResult& result);

 private:
  using Clock = std::chrono::steady_clock;

  [[nodiscard]] double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }
  std::string wait_for_match(const SearchProgress& progress);
  [[nodiscard]] std::optional<double> seconds_left(const SearchProgress& progress) const;

  const Plan& plan_;
  const SearchJob& job_;
  bool is_logged_;
  Clock::time_point start_ = Clock::now();
  double next_showing_ = 0.7;
  std::optional<Explanation> estimate_;
};

}  // namespace wildseed::cli
