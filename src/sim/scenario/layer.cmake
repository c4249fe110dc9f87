file(GLOB scenarios CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/scenarios/*.toml)
wildseed_embed(${target} built_in_scenarios ${PROJECT_SOURCE_DIR}/scenarios ${scenarios})
