#pragma once

#include <string_view>
#include <thread>

// The last line of a terminal, on which standard error shows how the work goes.
namespace wildseed::cli {

/// Whether standard error is a terminal.
bool has_status_line();
void show_status(std::string_view line);
void clear_status();

/// While the program computes and nothing else is shown, counts the seconds. It covers the steps that have no measure.
class BusySign {
 public:
  BusySign();
  ~BusySign();
  BusySign(const BusySign&) = delete;
  BusySign& operator=(const BusySign&) = delete;

  /// For a command whose work nobody at the terminal waits for.
  static void never_show();

 private:
  std::jthread watcher_;
};

}  // namespace wildseed::cli
