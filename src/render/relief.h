#pragma once

#include <span>
#include <vector>

#include "render/map_picture.h"

namespace wildseed::render {

/// Light runs from 0, in deepest shadow, to kLightLevels - 1.
inline constexpr int kLightLevels = 63;
inline constexpr int kLevelLight = kLightLevels / 2;

/// Cover is 0 on dry land, then grows with the depth of water; the last level is the void.
inline constexpr int kCoverLevels = 64;
inline constexpr int kVoidCover = kCoverLevels - 1;
inline constexpr float kCoverPerBlock = 1.5F;

struct ReliefPixel {
  uint8_t cover = 0, light = kLevelLight;
};

/// Hill shading and water depth for a map, from a window of height samples that moves south.
class Relief {
 public:
  explicit Relief(const MapPicture& picture);

  /// Gets ready for the map's rows from `first_row` up to `end_row`, which follow those of the last call.
  void advance(int first_row, int end_row, const Workers& workers);

  /// One of the rows made ready. Safe from several threads.
  void shade_row(int row, std::span<ReliefPixel> pixels) const;

 private:
  /// A pixel's middle, as the sample before it and the part of the way to the next.
  struct Between {
    int sample;
    float part;
  };

  [[nodiscard]] Between locate(int pixel, int first_block, int first_sample_block) const;
  [[nodiscard]] const int16_t* sample_row(int row) const;

  const MapPicture& picture_;
  ColumnGrid grid_;  ///< every sample of the map, with a border for slopes
  float light_per_rise_;
  std::vector<Between> columns_;
  std::vector<int16_t> heights_;
  int first_held_ = 0, end_held_ = 0;
};

}  // namespace wildseed::render
