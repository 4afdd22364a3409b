# Gives a target the project's language level, include root and warnings.
function(tickwise_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                                           $<$<BOOL:${TICKWISE_WERROR}>:-Werror>)
  # GCC 12 raises these inside std::variant and std::string, on correct code.
  target_compile_options(${target} PRIVATE "$<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized;-Wno-restrict>")
endfunction()

# tickwise_library(NAME DIR...) builds tickwise_NAME from every source file under the folders.
function(tickwise_library name)
  list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  add_library(tickwise_${name} STATIC ${sources})
  tickwise_configure(tickwise_${name})
endfunction()
