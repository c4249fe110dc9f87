#include "worldgen/noise/plane_octave.h"

#include <bit>

namespace wildseed {
namespace {

struct PlaneGradient {
  int u, v, fixed;
  bool operator==(const PlaneGradient&) const = default;
};

/// Bits 1 and 2 say which components a gradient has; bits 0 and 3 are signs.
constexpr PlaneGradient gradient_of_code(int code) {
  const int low_sign = (code & 1) != 0 ? -1 : 1;
  const int high_sign = (code & 8) != 0 ? -1 : 1;
  switch (code >> 1 & 3) {
    case 0: return {low_sign, high_sign, 0};
    case 1: return {low_sign, 0, high_sign};
    case 2: return {0, high_sign, 1};
    default: return {0, high_sign, -1};
  }
}

constexpr std::array<uint8_t, 16> codes_by_hash(PlaneOctave::Plane plane) {
  std::array<uint8_t, 16> codes{};
  for (size_t hash = 0; hash < codes.size(); ++hash) {
    const auto [x, y, z] = kGradients[hash];
    const PlaneGradient wanted = plane == PlaneOctave::Plane::xz ? PlaneGradient{x, z, y} : PlaneGradient{x, y, z};
    while (gradient_of_code(codes[hash]) != wanted) ++codes[hash];
  }
  return codes;
}

void pack_row(const uint8_t* near_below, const uint8_t* near_above, const uint8_t* far_below, const uint8_t* far_above,
              uint16_t* __restrict row) {
  for (int v = 0; v < PlaneOctave::kRowLength; ++v) {
    row[v] = static_cast<uint8_t>(near_below[v] | near_above[v]) | static_cast<uint8_t>(far_below[v] | far_above[v])
                                                                       << 8;
  }
}

PlaneOctave::Term term_of(int PlaneGradient::* component, const std::array<float, 16>& below,
                          const std::array<float, 16>& above) {
  PlaneOctave::Term term{};
  std::array<int, 3> code_of_sign{};
  for (int code = 0; code < 16; ++code) {
    const int sign = gradient_of_code(code).*component + 1;
    code_of_sign[sign] = code;
    term.numbers[0][code] = static_cast<uint8_t>(3 * sign);
    term.numbers[1][code] = static_cast<uint8_t>(sign);
  }
  for (size_t number = 0; number < 9; ++number) {
    const auto bits = std::bit_cast<uint32_t>(below[code_of_sign[number / 3]] + above[code_of_sign[number % 3]]);
    for (size_t byte = 0; byte < 4; ++byte) term.bytes[byte][number] = static_cast<uint8_t>(bits >> 8 * byte);
  }
  return term;
}

double fixed_coordinate(const Perlin& perlin, PlaneOctave::Plane plane) {
  return plane == PlaneOctave::Plane::xz ? perlin.origin().y : perlin.origin().z;
}

}  // namespace

PlaneOctave::PlaneOctave(const Perlin& perlin, Plane plane, double frequency, double amplitude)
    : frequency_(frequency),
      amplitude_(amplitude),
      origin_u_(perlin.origin().x),
      origin_v_(plane == Plane::xz ? perlin.origin().z : perlin.origin().y),
      perlin_(perlin),
      plane_(plane) {
  const double fixed = fixed_coordinate(perlin, plane);
  const double part = fixed - java::floor_int(fixed);
  for (int side = 0; side < 2; ++side) {
    const double share = amplitude * (side == 0 ? 1 - fade(part) : fade(part));
    Layer& layer = layers_[side];
    for (int code = 0; code < 16; ++code) {
      const PlaneGradient gradient = gradient_of_code(code);
      layer.slope_u[code] = static_cast<float>(share * gradient.u);
      layer.slope_v[code] = layer.upper_bits_slope_v[code / 2] = static_cast<float>(share * gradient.v);
      layer.level[code] = layer.upper_bits_level[code / 2] = static_cast<float>(share * gradient.fixed * (part - side));
    }
  }
  const auto& [below, above] = layers_;
  terms_ = {term_of(&PlaneGradient::fixed, below.level, above.level),
            term_of(&PlaneGradient::u, below.slope_u, above.slope_u),
            term_of(&PlaneGradient::v, below.slope_v, above.slope_v)};
}

void PlaneOctave::start_storage() const {
  storage_ = std::make_unique_for_overwrite<Storage>();
  constexpr std::array kCodes = {codes_by_hash(Plane::xz), codes_by_hash(Plane::xy)};
  const int fixed = java::floor_int(fixed_coordinate(perlin_, plane_));

  for (int side = 0; side < 2; ++side) {
    for (int i = 0; i < 256 + kRowLength; ++i) {
      const int hash = plane_ == Plane::xz ? perlin_.hash(i) : perlin_.hash(perlin_.hash(i) + fixed + side);
      storage_->lists[side][i] = static_cast<uint8_t>(kCodes[static_cast<size_t>(plane_)][hash & 15] << 4 * side);
    }
  }
}

void PlaneOctave::build(uint32_t needed_groups) const {
  const std::lock_guard lock(building_);
  if (!storage_) start_storage();
  const int fixed = java::floor_int(fixed_coordinate(perlin_, plane_));
  const auto run = [&](int u, int side) {
    return &storage_->lists[side][plane_ == Plane::xz ? perlin_.hash(perlin_.hash(u) + fixed + side) : perlin_.hash(u)];
  };

  const uint32_t missing = needed_groups & ~ready_groups_.load(std::memory_order_relaxed);
  for (int u = 0; u < 256; ++u) {
    if ((missing >> u / 16 & 1) == 0) continue;
    pack_row(run(u, 0), run(u, 1), run(u + 1, 0), run(u + 1, 1),
             &storage_->squares[static_cast<size_t>(u) * kRowLength]);
  }
  ready_groups_.fetch_or(missing, std::memory_order_release);
}

}  // namespace wildseed
