# tickwise_embed(TARGET FUNCTION PATTERN...) compiles text files into TARGET, where the function tickwise::FUNCTION
# lists them by name. Nothing runs at start-up. This file is also the script that writes the source.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(tickwise_embed target function)
    file(GLOB files CONFIGURE_DEPENDS ${ARGN})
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
  file(READ "${file}" text)
  get_filename_component(name "${file}" NAME)
  string(APPEND rows "      {\"${name}\", R\"embedded(${text})embedded\"},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"oracle/system/embedded_file.hpp\"

namespace tickwise {

std::span<const EmbeddedFile> ${FUNCTION}() {
  static constexpr EmbeddedFile files[] = {
${rows}  };
  return files;
}

}  // namespace tickwise
")
