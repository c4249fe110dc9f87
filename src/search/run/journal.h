#pragma once

#include "search/run/journal_file.h"

namespace wildseed {

/// One shard's file in a journal's folder, held against other processes for as long as this lives.
class Journal {
 public:
  /// Starts or resumes. Refuses a folder of another search, and a shard that is running.
  Journal(const std::string& folder, const SearchIdentity& identity, int shard, uint64_t first_step);

  [[nodiscard]] JournalFile& file() { return file_; }

 private:
  /// The system lets go of it when a process dies, however it dies.
  class Lock {
   public:
    explicit Lock(const std::string& stem);
    ~Lock();
    Lock(const Lock&) = delete;
    Lock& operator=(const Lock&) = delete;

   private:
    int descriptor_;
  };

  std::string stem_;
  Lock lock_;
  JournalFile file_;
};

}  // namespace wildseed
