# What `make install` installs. The files for pkg-config and CMake find the rest from where they lie,
# so the prefix can be chosen when installing, or moved afterwards.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set_target_properties(tope_shared PROPERTIES EXPORT_NAME tope)
set_target_properties(tope_run_shared PROPERTIES EXPORT_NAME run)
install(TARGETS tope_shared tope_run_shared EXPORT tope INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(TARGETS tope tope_static tope_run_static)
if(TARGET tope_mpi)
  install(TARGETS tope_mpi LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR})
endif()
install(DIRECTORY include/ TYPE INCLUDE)
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(FILES tools/completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
        RENAME tope)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/tope)
install(EXPORT tope NAMESPACE tope:: FILE tope-config.cmake DESTINATION ${package_folder})
write_basic_package_version_file(tope-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/tope-config-version.cmake DESTINATION ${package_folder})

file(RELATIVE_PATH headers_from_libraries ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
function(install_pkg_config name library description requires libraries)
  configure_file(cmake/tope.pc.in ${name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()
set(required_packages zlib)
if(JANSSON_FOUND)
  string(APPEND required_packages " jansson")
endif()
install_pkg_config(tope tope "Compiles and runs machine-learning models" "${required_packages}" -lm)
install_pkg_config(tope-run tope_run "Runs modules that Tope has saved" "" "")

# The manual page is made from the command's own help, which a cross-build cannot ask for.
if(CMAKE_CROSSCOMPILING)
  add_custom_target(tope_manual)
else()
  add_custom_command(
    OUTPUT tope.1
    COMMAND ${PROJECT_SOURCE_DIR}/tools/make-manual $<TARGET_FILE:tope> tope.1
    DEPENDS tope tools/make-manual docs/commands.md
    VERBATIM)
  add_custom_target(tope_manual ALL DEPENDS tope.1)
  install(FILES ${PROJECT_BINARY_DIR}/tope.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
