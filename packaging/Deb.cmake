# The Debian package, which scripts/package makes. CPack adds the call of ldconfig.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The wildseed authors" CACHE STRING "The package's maintainer, as NAME <ADDRESS>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "maps, seed search and wildlife for Minecraft Java worlds")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION [[
wildseed knows the biomes, terrain, structures, strongholds, spawn and End of
a Minecraft Java world from its seed, for every release from 1.16 on. It
searches for seeds, finds the stronghold from thrown eyes, and simulates
wildlife.

This package has the program with its web page, the C library with its header,
and a mod that brings the animals into Luanti.]])
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-dejavu-core)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, minetest, xdg-utils")
# CPack's own list of libraries would name the mod's copy as a second one.
get_target_property(soversion capi SOVERSION)
file(CONFIGURE OUTPUT shlibs CONTENT "libwildseed ${soversion} wildseed (>= ${PROJECT_VERSION})\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_BINARY_DIR}/shlibs)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
include(CPack)
