# The target PkgConfig::JANSSON: the library, or a stand-in that leaves out what needs it.
pkg_check_modules(JANSSON QUIET IMPORTED_TARGET jansson>=2.13)
if(TARGET PkgConfig::JANSSON)
  return()
endif()
add_library(PkgConfig::JANSSON INTERFACE IMPORTED)
if(TOPE_TESTS)
  message(FATAL_ERROR "The tests need jansson 2.13 or later, and pkg-config (Debian: libjansson-dev)")
endif()
message(WARNING "Found no jansson 2.13 or later (Debian: libjansson-dev and pkg-config), so "
                "safetensors, checkpoints, the tank, inspect and --json are left out")
target_include_directories(PkgConfig::JANSSON INTERFACE ${PROJECT_SOURCE_DIR}/src/no_jansson)
