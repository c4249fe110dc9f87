wildseed_embed(${target} ecology_data ${PROJECT_SOURCE_DIR}/data ${PROJECT_SOURCE_DIR}/data/ecology.toml)
