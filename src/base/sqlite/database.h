#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace wildseed::sqlite {

/// What a file holds, as its header records it.
struct Format {
  std::string name;  ///< for messages, such as "search journal"
  int32_t application_id = 0;
  int version = 1;
  std::string schema;  ///< the statements that set up a new file
};

class Statement;

/// A foreign, newer, damaged or missing file is an `InputError`; a full or failing disk is a `std::runtime_error`.
/// Each names the file. A commit survives a kill or a power cut. For one thread at a time.
class Database {
 public:
  enum class Access : uint8_t {
    read,    ///< an existing file; its only change is to undo a write that was cut short
    write,   ///< an existing file
    create,  ///< sets the file up if it is missing or empty
  };

  Database(std::string path, Format format, Access access);
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;
  ~Database() = default;

  [[nodiscard]] const std::string& path() const { return path_; }
  /// The file's own version, which may be older than the format's.
  [[nodiscard]] int version() const { return version_; }

  void execute(const std::string& statements);
  /// The statement must not outlive this database.
  [[nodiscard]] Statement prepare(std::string_view statement);
  /// For content that SQLite accepts and its reader does not.
  [[noreturn]] void refuse_as_damaged(std::string_view why) const;

 private:
  friend class Statement;
  friend class Transaction;
  struct Close {
    void operator()(sqlite3* handle) const;
  };

  void check(int status) const;
  void check_format(Access access);
  int64_t number_from(std::string_view statement);

  std::string path_;
  Format format_;
  int version_ = 0;
  std::unique_ptr<sqlite3, Close> handle_;
};

class Statement {
 public:
  /// Starts again with these values for its `?`: whole numbers, doubles, texts or spans of bytes.
  template <typename... Values>
  Statement& with(const Values&... values) {
    reset();
    [[maybe_unused]] int index = 0;
    (bind(++index, values), ...);
    return *this;
  }

  /// Runs a statement that gives no rows.
  template <typename... Values>
  void run(const Values&... values) {
    with(values...).next_row();
  }

  /// False after the last row.
  bool next_row();

  /// Columns count from 0. Texts and bytes last until the next row.
  [[nodiscard]] int64_t integer(int column) const;
  [[nodiscard]] double real(int column) const;
  [[nodiscard]] std::string_view text(int column) const;
  [[nodiscard]] std::span<const std::byte> bytes(int column) const;
  [[nodiscard]] bool is_null(int column) const;

 private:
  friend class Database;
  struct Finalize {
    void operator()(sqlite3_stmt* handle) const;
  };

  Statement(const Database& database, sqlite3_stmt* handle) : database_(&database), handle_(handle) {}
  void reset();
  void bind(int index, std::integral auto value) { bind_integer(index, static_cast<int64_t>(value)); }
  void bind_integer(int index, int64_t value);
  void bind(int index, double value);
  void bind(int index, std::string_view text);
  void bind(int index, std::span<const std::byte> bytes);

  const Database* database_;
  std::unique_ptr<sqlite3_stmt, Finalize> handle_;
};

/// Everything between its start and `commit` is written whole or not at all.
class Transaction {
 public:
  explicit Transaction(Database& database);
  ~Transaction();
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;

  void commit();

 private:
  Database& database_;
  bool is_committed_ = false;
};

}  // namespace wildseed::sqlite
