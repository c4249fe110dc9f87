include(CMakePackageConfigHelpers)

install(TARGETS wildseed)
install(TARGETS capi EXPORT wildseed)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/wildseed TYPE INCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/wildseed)
install(EXPORT wildseed NAMESPACE wildseed:: FILE wildseed-config.cmake DESTINATION ${package_folder})
write_basic_package_version_file(wildseed-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/wildseed-config-version.cmake DESTINATION ${package_folder})

# Its paths are relative, so that it holds for any `cmake --install --prefix`.
file(RELATIVE_PATH prefix_from_pc ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
string(REGEX REPLACE "/$" "" prefix_from_pc ${prefix_from_pc})
file(RELATIVE_PATH libdir_from_prefix ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH includedir_from_prefix ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(wildseed.pc.in wildseed.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/wildseed.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
