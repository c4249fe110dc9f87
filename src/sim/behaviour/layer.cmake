wildseed_embed(${target} behaviour_data ${PROJECT_SOURCE_DIR}/data ${PROJECT_SOURCE_DIR}/data/behaviour.toml)
