add_library(server INTERFACE)
