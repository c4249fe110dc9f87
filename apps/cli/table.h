#pragma once

#include <string>
#include <vector>

namespace wildseed::cli {

using TableRow = std::vector<std::string>;

/// Rows in aligned columns under a bold first row. `alignments` has '<' or '>' for each column.
std::string format_table(const std::vector<TableRow>& rows, std::string_view alignments);

}  // namespace wildseed::cli
