#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace wildseed {

enum class NbtType : uint8_t {
  end,
  int8,
  int16,
  int32,
  int64,
  float32,
  float64,
  int8_array,
  string,
  list,
  compound,
  int32_array,
  int64_array,
};

/// A value in the game's Named Binary Tag format. It is a view of the file's bytes and builds no tree, so no file
/// can take more memory than its own size. A value that is absent or of another type gives nothing.
class NbtValue {
 public:
  NbtValue() = default;

  /// The outermost compound of bytes that must outlive it. Checks them all, and names the byte at which they fail.
  static NbtValue parse(std::string_view bytes);

  [[nodiscard]] bool exists() const { return type_ != NbtType::end; }
  [[nodiscard]] NbtType type() const { return type_; }

  /// A compound's member.
  NbtValue operator[](std::string_view name) const;
  /// Visits a list's items.
  void for_each(const std::function<void(NbtValue)>& visit) const;
  /// A whole number of any width.
  [[nodiscard]] std::optional<int64_t> integer() const;
  [[nodiscard]] std::string_view text() const;

 private:
  NbtValue(NbtType type, std::string_view payload) : type_(type), payload_(payload) {}

  NbtType type_ = NbtType::end;
  std::string_view payload_;
};

/// The bytes of a file, unpacked if it is gzip. Refuses more than limits::kNbtBytes.
std::string read_nbt_bytes(const std::filesystem::path& path);

}  // namespace wildseed
