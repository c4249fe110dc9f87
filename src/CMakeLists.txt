wildseed_layer(base/core LIBRARIES fmt::fmt hwy::hwy Threads::Threads)
wildseed_layer(base/java USES base/core LIBRARIES PkgConfig::md)
wildseed_layer(base/io USES base/core)
wildseed_layer(base/rules USES base/io)

wildseed_layer(worldgen/noise USES base/java)
wildseed_layer(worldgen/biome USES worldgen/noise base/rules)
wildseed_layer(worldgen/layers USES worldgen/biome)
wildseed_layer(worldgen/terrain USES worldgen/biome)
wildseed_layer(worldgen/layout USES base/java)
wildseed_layer(worldgen/structure USES worldgen/terrain worldgen/layout)
wildseed_layer(worldgen/world USES worldgen/structure worldgen/layers)

wildseed_layer(formats USES base/rules base/java LIBRARIES ZLIB::ZLIB yaml-cpp)
wildseed_layer(render USES base/rules LIBRARIES PkgConfig::cairo ZLIB::ZLIB)
wildseed_layer(engine USES worldgen/world formats render LIBRARIES nlohmann_json::nlohmann_json)

# Kernels keep vectors in structs, which the sizeless SVE and RVV types forbid; such processors use NEON or plain code.
target_compile_definitions(base_core PUBLIC "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
