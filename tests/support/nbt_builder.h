#pragma once

#include <zlib.h>

#include <string>
#include <utility>
#include <vector>

#include "formats/nbt.h"

/// Writes NBT, so that tests need no files from the game.
namespace wildseed::nbt {

struct Tag {
  NbtType type;
  std::string payload;
};
using Members = std::vector<std::pair<std::string, Tag>>;

inline std::string big_endian(int64_t value, int size) {
  std::string bytes;
  for (int i = size - 1; i >= 0; --i) bytes += static_cast<char>(value >> 8 * i);
  return bytes;
}

inline Tag flag(bool value) { return {NbtType::int8, big_endian(value ? 1 : 0, 1)}; }
inline Tag int64(int64_t value) { return {NbtType::int64, big_endian(value, 8)}; }
inline Tag text(const std::string& value) { return {NbtType::string, big_endian(std::ssize(value), 2) + value}; }

inline Tag list(const std::vector<Tag>& items) {
  std::string payload(1, static_cast<char>(items.empty() ? NbtType::end : items.front().type));
  payload += big_endian(std::ssize(items), 4);
  for (const Tag& item : items) payload += item.payload;
  return {NbtType::list, payload};
}

inline Tag compound(const Members& members) {
  std::string payload;
  for (const auto& [name, tag] : members) {
    payload.append(1, static_cast<char>(tag.type)).append(text(name).payload).append(tag.payload);
  }
  return {NbtType::compound, payload + '\0'};
}

inline std::string file(const Members& members) { return std::string("\x0A\0\0", 3) + compound(members).payload; }

inline std::string gzip(std::string bytes) {
  constexpr int kGzipWindow = 16 + MAX_WBITS;
  z_stream stream{};
  deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, kGzipWindow, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY);
  std::string packed(deflateBound(&stream, bytes.size()), '\0');
  stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_in = bytes.size();
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = packed.size();
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

}  // namespace wildseed::nbt
