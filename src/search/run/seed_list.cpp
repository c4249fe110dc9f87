#include "search/run/seed_list.h"

#include <algorithm>
#include <thread>

#include "base/core/error.h"
#include "base/core/limits.h"
#include "base/io/line_reader.h"
#include "base/io/names.h"
#include "base/io/text.h"
#include "formats/map_link.h"
#include "formats/seed_text.h"

namespace wildseed {
namespace {

/// Splits at a separator outside quotes, and takes the quotes off.
std::vector<std::string> fields_of(std::string_view line, char separator) {
  std::vector<std::string> fields(1);
  bool is_quoted = false;
  for (const char letter : line) {
    if (letter == '"') {
      is_quoted = !is_quoted;
    } else if (letter != separator || is_quoted) {
      fields.back() += letter;
    } else if (separator != ' ' || !fields.back().empty()) {
      fields.emplace_back();
    }
  }
  for (std::string& field : fields) field = std::string(trim(field));
  return fields;
}

/// The first that the line has. Spaces part columns only after a number, since a text seed may have them.
char separator_of(std::string_view line) {
  const std::string_view start = trim(line);
  const size_t space = start.find(' '), other = line.find_first_of(",;\t|");
  const bool ends_at_space = space != std::string_view::npos && parse_integer(start.substr(0, space)) &&
                             trim(start.substr(space)).find_first_of(",;|") != 0;
  if (ends_at_space) return ' ';
  return other != std::string_view::npos ? line[other] : '\n';
}

bool is_comment_or_blank(std::string_view line) {
  return line.starts_with('#') || line.starts_with("//") || line.starts_with("```") ||
         line.find_first_not_of(",;|\t\" -") == std::string_view::npos;
}

/// Whether the line ends inside a quoted field, as a spreadsheet writes a cell of several lines.
/// Without a header, a quote at the start may be part of a text seed.
bool opens_long_field(std::string_view line, bool has_header) {
  if (std::ranges::count(line, '"') % 2 == 0 || line.starts_with('{')) return false;
  size_t quote = line.rfind('"');
  while (quote >= 2 && line[quote - 1] == '"') quote = line.rfind('"', quote - 2);
  if (quote == 0) return has_header;
  return quote < line.size() && std::string_view(",;\t").find(line[quote - 1]) != std::string_view::npos;
}

/// The value of the first "seed" in a line of JSON.
std::string_view json_seed(std::string_view line) {
  constexpr std::string_view kKey = "\"seed\"";
  const size_t key = line.find(kKey);
  const std::vector<std::string_view> words =
      split(key == std::string_view::npos ? "" : line.substr(key + kKey.size()), ": \",}");
  if (words.empty()) refuse("this JSON has no seed");
  return words[0];
}

/// The number in "seed: 12", "seed=12", "12# note" or a spreadsheet's ="12", or the seed of a link.
std::string bare_seed(const std::string& field) {
  if (const std::optional<MapLink> link = parse_map_link(field)) return link->seed_text;
  std::string_view number = std::string_view(field).substr(0, field.find('#'));
  const size_t mark = number.find_first_of(":=");
  if (mark == 0 || (mark != std::string_view::npos && normal_name(number.substr(0, mark)) == "seed"))
    number.remove_prefix(mark + 1);
  return parse_integer(trim(number)) ? std::string(trim(number)) : field;
}

/// Such as "-4,172,144".
bool looks_like_one_number(std::string_view row) {
  const std::optional<int64_t> number = parse_integer(replace_all(row, ",", ""));
  return number && std::ranges::count(row, ',') >= 2 && with_commas(*number) == row;
}

/// Spreadsheets keep 15 digits of a number. One seed may end in zeros by chance, but not all the long ones of a list.
class RoundingWatch {
 public:
  void see(uint64_t seed) {
    const uint64_t size = static_cast<int64_t>(seed) < 0 ? -seed : seed;
    if (size < 100'000'000'000'000'000) return;
    (size % 1000 == 0 ? has_round_ : has_exact_) = true;
  }
  [[nodiscard]] bool suspects() const { return has_round_ && !has_exact_; }

 private:
  bool has_round_ = false, has_exact_ = false;
};

class SeedListParser {
 public:
  SeedListParser(std::string name, std::function<void(std::string_view)> warn)
      : name_(std::move(name)), warn_(std::move(warn)) {}

  void add(TextLine line) {
    if (line.too_long) refuse("{}:{}: the line is over the limit of 1 MiB", name_, line.number);
    if (open_row_) {
      open_row_->text.append(" ").append(line.text);
      if (open_row_->text.size() > limits::kTextBytes) refuse_open_quote(*open_row_);
      if (std::ranges::count(line.text, '"') % 2 == 0) return;
      TextLine row = std::move(*open_row_);
      open_row_.reset();
      add_whole(std::move(row));
    } else if (!is_comment_or_blank(trim(line.text))) {
      if (opens_long_field(trim(line.text), !header_.empty())) {
        open_row_ = std::move(line);
      } else {
        add_whole(std::move(line));
      }
    }
  }

  void finish() {
    if (open_row_) refuse_open_quote(*open_row_);
    begin();
    const std::vector<std::string_view> words = split(first_row_, ",;\t ");
    if (rows_ == 1 && words.size() > 1 && warnings_ == 0 &&
        std::ranges::all_of(words, [](std::string_view word) { return parse_integer(word).has_value(); }))
      warn_(fmt::format("{}: only the first number is read as a seed; put each seed on a line of its own", name_));
    if (rounding_.suspects())
      warn_(
          fmt::format("{}: its long seeds all end in 000, as when a spreadsheet has rounded them to 15 digits", name_));
  }

  std::vector<uint64_t> take_seeds() { return std::exchange(seeds_, {}); }

 private:
  [[noreturn]] void refuse_open_quote(const TextLine& row) const {
    refuse("{}:{}: a quote opens here and never closes", name_, row.number);
  }

  void add_whole(TextLine line) {
    const std::string_view text = trim(line.text);
    if (++rows_ == 1) first_row_ = text;
    if (has_begun_) {
      if (line.text != header_) add_row(line);
    } else if (!take_as_header(line.text)) {
      // Words may be a title over a header that is yet to come, or they may be text seeds.
      constexpr size_t kLongestTitle = 8;
      const bool is_number = text.starts_with('{') || parse_integer(bare_seed(field_in(line.text)));
      if (is_number && header_.empty() && !opening_.empty() && separator_of(opening_.back().text) != '\n')
        opening_.clear();  // a header after all, though it names no seed
      opening_.push_back(std::move(line));
      if (is_number || opening_.size() > kLongestTitle) begin();
    }
  }

  void begin() {
    has_begun_ = true;
    for (const TextLine& line : std::exchange(opening_, {})) add_row(line);
  }
  /// A header names a column "seed", or else has that word in a name.
  bool take_as_header(const std::string& line) {
    if (line.find_first_of("{[") != std::string::npos || bare_seed(line) != line) return false;
    const char separator = separator_of(line);
    const bool is_spaced =
        separator == '\n' && (line.find("  ") != std::string::npos || normal_name(line).starts_with("seed_"));
    std::vector<std::string> names = fields_of(line, is_spaced ? ' ' : separator);
    if (std::ranges::any_of(names, [](const std::string& name) { return parse_integer(name).has_value(); }) &&
        separator != '\n')
      return false;
    for (std::string& name : names) name = '_' + normal_name(replace_all(name, ":", "")) + '_';
    auto column = std::ranges::find(names, "_seed_");
    if (column == names.end()) {
      column = std::ranges::find_if(names, [](const std::string& name) {
        return name.find("_seed_") != std::string::npos || name.find("_seeds_") != std::string::npos;
      });
    }
    if (column == names.end()) return false;
    column_ = column - names.begin();
    separator_ = is_spaced ? ' ' : separator;
    header_ = line;
    opening_.clear();
    return true;
  }

  [[nodiscard]] std::string field_in(std::string_view line) const {
    std::vector<std::string> fields = fields_of(line, separator_ != '\n' ? separator_ : separator_of(line));
    return column_ < fields.size() ? std::move(fields[column_]) : "";
  }

  void add_row(const TextLine& line) {
    const std::string_view text = trim(line.text);
    if (const std::optional<int64_t> number = parse_integer(text); number && column_ == 0) {
      keep(static_cast<uint64_t>(*number));
      return;
    }
    try {
      const std::string field = text.starts_with('{') ? std::string(json_seed(text)) : bare_seed(field_in(line.text));
      if (field.empty()) refuse("column {} has no seed", column_ + 1);
      const TypedSeed typed = parse_seed(field);
      keep(typed.seed);
      if (!typed.warning.empty()) {
        warn_at(line.number, typed.warning);
      } else if (!parse_integer(field) && !field.ends_with(']')) {
        warn_at(line.number, fmt::format("{} is text, which is hashed as in the game, to seed {}", quoted_text(field),
                                         static_cast<int64_t>(typed.seed)));
      } else if (separator_ == '\n' && looks_like_one_number(text)) {
        warn_at(line.number, fmt::format("{} is read as columns, so its seed is {}; a seed has no commas",
                                         quoted_text(text), field));
      }
    } catch (const InputError& error) {
      refuse("{}:{}: {}", name_, line.number, error.what());
    }
  }

  void keep(uint64_t seed) {
    seeds_.push_back(seed);
    rounding_.see(seed);
  }

  void warn_at(size_t line, std::string_view warning) {
    constexpr int kMostWarnings = 5;
    if (++warnings_ > kMostWarnings) return;
    warn_(fmt::format("{}:{}: {}{}", name_, line, warning,
                      warnings_ == kMostWarnings ? "; later lines get no such warning" : ""));
  }

  std::string name_;
  std::function<void(std::string_view)> warn_;
  std::vector<TextLine> opening_;
  std::optional<TextLine> open_row_;  ///< one with a cell of several lines, until that ends
  std::string header_, first_row_;
  size_t column_ = 0;
  char separator_ = '\n';  ///< until a header has another, each line has its own
  size_t rows_ = 0;
  bool has_begun_ = false;
  int64_t warnings_ = 0;
  RoundingWatch rounding_;
  std::vector<uint64_t> seeds_;
};

void read_seeds(InputFile& file, SeedListParser parser, const SeedSink& sink) {
  using namespace std::chrono_literals;
  LineReader reader(file, [&] {
    for (auto pause = 50us; !file.is_ready(); pause = std::min<std::chrono::microseconds>(2 * pause, 20ms)) {
      sink(parser.take_seeds());
      std::this_thread::sleep_for(pause);
    }
  });
  constexpr size_t kLinesAtOnce = 4096;
  while (std::optional<TextLine> line = reader.next()) {
    const bool ends_part = line->number % kLinesAtOnce == 0;
    try {
      parser.add(std::move(*line));
    } catch (const InputError&) {
      sink(parser.take_seeds());
      throw;
    }
    if (ends_part) sink(parser.take_seeds());
  }
  sink(parser.take_seeds());
  parser.finish();
  sink(parser.take_seeds());
}

}  // namespace

SeedSource seed_list_at(const std::string& path, std::function<void(std::string_view)> warn) {
  if (path == "-") {
    return [parser = SeedListParser("standard input", std::move(warn))](const SeedSink& sink) {
      InputFile file = InputFile::standard_input();
      read_seeds(file, parser, sink);
    };
  }
  return [file = std::make_shared<InputFile>(path),
          parser = SeedListParser(path, std::move(warn))](const SeedSink& sink) { read_seeds(*file, parser, sink); };
}

}  // namespace wildseed
