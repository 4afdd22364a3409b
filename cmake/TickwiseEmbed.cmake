# tickwise_embed(TARGET FUNCTION PATTERN...) compiles files into TARGET, where the function tickwise::FUNCTION lists them
# by name. In place of patterns it takes a target, for the file that this builds. Nothing runs at start-up. This file is
# also the script that writes the source.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(tickwise_embed target function)
    if(TARGET "${ARGN}")
      set(files "$<TARGET_FILE:${ARGN}>")
    else()
      file(GLOB files CONFIGURE_DEPENDS ${ARGN})
    endif()
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp")
    add_custom_command(
      OUTPUT "${output}"
      COMMAND "${CMAKE_COMMAND}" "-DFUNCTION=${function}" "-DOUTPUT=${output}" "-DFILES=${files}"
              -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      DEPENDS ${files} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      VERBATIM)
    target_sources(${target} PRIVATE "${output}")
  endfunction()
  return()
endif()

set(rows "")
foreach(file IN LISTS FILES)
  file(READ "${file}" digits HEX)
  file(SIZE "${file}" size)
  string(REGEX REPLACE ".." "\\\\x\\0" bytes "${digits}")
  get_filename_component(name "${file}" NAME)
  string(APPEND rows "      {\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"oracle/system/embedded_file.hpp\"

#pragma GCC diagnostic ignored \"-Woverlength-strings\"

namespace tickwise {

std::span<const EmbeddedFile> ${FUNCTION}() {
  static constexpr EmbeddedFile files[] = {
${rows}  };
  return files;
}

}  // namespace tickwise
")
