#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// An SQLite file's rows as text, one a line: the table and the values, between tabs. Changes to a file's bytes
// mostly test SQLite; changes to this text reach the code that reads the rows. Tables with a column `state` are left
// alone, since their bytes have readers of their own.
namespace wildseed::fuzz {

std::string rows_of(const std::filesystem::path& file);

/// Leaves out the rows that SQLite does not take.
void replace_rows(const std::filesystem::path& file, std::string_view rows);

}  // namespace wildseed::fuzz
