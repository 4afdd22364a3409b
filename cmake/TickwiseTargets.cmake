# Under CMAKE_UNITY_BUILD, each folder compiles as one unit.
function(tickwise_group_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
    string(MAKE_C_IDENTIFIER "${folder}" group)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# Gives a target the project's language level, include root and warnings.
function(tickwise_configure target)
  tickwise_group_by_folder(${target})
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                                           $<$<BOOL:${TICKWISE_WERROR}>:-Werror>)
  # GCC 12 raises these inside std::variant and std::string, on correct code.
  target_compile_options(${target} PRIVATE "$<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized;-Wno-restrict>")
  # QuickJS's macros are compound literals.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang,AppleClang>:-Wno-c99-extensions>)
endfunction()

# tickwise_library(NAME DIR... [WITHOUT DIR...]) builds tickwise_NAME from every other source file under the folders.
function(tickwise_library name)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "" WITHOUT)
  list(TRANSFORM given_UNPARSED_ARGUMENTS APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  foreach(folder IN LISTS given_WITHOUT)
    file(GLOB_RECURSE left_out "./${folder}/*.cpp")
    list(REMOVE_ITEM sources ${left_out})
  endforeach()
  add_library(tickwise_${name} STATIC ${sources})
  tickwise_configure(tickwise_${name})
endfunction()
