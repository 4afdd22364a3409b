# The public library, and what `cmake --install` and CPack deliver.
include(cmake/TickwiseLicenses.cmake)

if(EMSCRIPTEN)
  install(FILES $<TARGET_FILE:tickwise> "${PROJECT_BINARY_DIR}/tickwise.wasm" DESTINATION .)
  install(DIRECTORY "${tickwise_packs}" DESTINATION .)
  tickwise_install_licenses(.)
  return()
endif()

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
include(cmake/TickwiseAddTests.cmake)

set(include_dir "${CMAKE_INSTALL_INCLUDEDIR}/tickwise")
set(library_dir "${CMAKE_INSTALL_LIBDIR}/tickwise")
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/tickwise")

add_library(tickwise_library INTERFACE)
target_include_directories(tickwise_library INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                                                      $<INSTALL_INTERFACE:${include_dir}>)
target_link_libraries(tickwise_library INTERFACE tickwise_oracle)
add_library(tickwise::library ALIAS tickwise_library)
add_executable(tickwise::tickwise ALIAS tickwise)

if(NOT TICKWISE_INSTALL)
  return()
endif()

install(TARGETS tickwise EXPORT tickwise-program COMPONENT program)
tickwise_install_licenses("${CMAKE_INSTALL_DOCDIR}")

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME development)
set(libraries library oracle script sim)
if(TICKWISE_HAS_JAVASCRIPT)
  list(APPEND libraries quickjs)
endif()
foreach(name IN LISTS libraries)
  set_target_properties(tickwise_${name} PROPERTIES EXPORT_NAME ${name})
  install(TARGETS tickwise_${name} EXPORT tickwise-library ARCHIVE DESTINATION "${library_dir}")
endforeach()
install(FILES include/tickwise.hpp DESTINATION "${include_dir}")
foreach(folder IN ITEMS sim/core oracle/delays oracle/input oracle/search oracle/system oracle/text)
  install(DIRECTORY "${PROJECT_SOURCE_DIR}/${folder}/" DESTINATION "${include_dir}/${folder}" FILES_MATCHING PATTERN "*.hpp")
endforeach()

install(FILES ../sim/script/script.hpp ../sim/script/script_input.hpp ../sim/script/program_files.hpp
        DESTINATION "${include_dir}/sim/script")

# The C libraries that ours link have no CMake packages.
set(bundled_imports "")
set(links "")
foreach(name IN ITEMS oracle script sim)
  get_target_property(own_links tickwise_${name} LINK_LIBRARIES)
  list(APPEND links ${own_links})
endforeach()
list(FILTER links INCLUDE REGEX "^tickwise::")
list(REMOVE_DUPLICATES links)
foreach(target IN LISTS links)
  get_target_property(location ${target} IMPORTED_LOCATION)
  if(location MATCHES "\\.a$")
    file(REAL_PATH "${location}" archive)
    cmake_path(GET archive FILENAME name)
    install(FILES "${archive}" DESTINATION "${library_dir}")
    set(location "\${tickwise_library_dir}/${name}")
  endif()
  string(APPEND bundled_imports "  tickwise_import(${target} \"${location}\")\n")
endforeach()

configure_package_config_file(cmake/tickwise-config.cmake.in tickwise-config.cmake INSTALL_DESTINATION "${package_dir}"
                              PATH_VARS library_dir)
write_basic_package_version_file(tickwise-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/tickwise-config.cmake" "${CMAKE_CURRENT_BINARY_DIR}/tickwise-config-version.cmake"
              cmake/TickwiseAddTests.cmake DESTINATION "${package_dir}")
install(EXPORT tickwise-program NAMESPACE tickwise:: DESTINATION "${package_dir}")
install(EXPORT tickwise-library NAMESPACE tickwise:: DESTINATION "${package_dir}")
install(FILES "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/LICENSE" TYPE DOC)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" TYPE DOC)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_SYSTEM_NAME "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
  include(CPack)
endif()
