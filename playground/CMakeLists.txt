# The playground's simulator, and Node's library as files that it loads on demand. scripts/playground adds the page.

file(GLOB sources CONFIGURE_DEPENDS module/*.cpp)
add_executable(tickwise_playground EXCLUDE_FROM_ALL ${sources})
tickwise_configure(tickwise_playground)
set_target_properties(tickwise_playground PROPERTIES OUTPUT_NAME tickwise SUFFIX .mjs)
target_link_libraries(tickwise_playground PRIVATE tickwise_reports nlohmann_json::nlohmann_json)
target_link_options(
  tickwise_playground PRIVATE --no-entry -sENVIRONMENT=worker -sFILESYSTEM=0
  -sMAXIMUM_MEMORY=1GB # A phone may refuse to reserve more.
  -sINCOMING_MODULE_JS_API=instantiateWasm
  -sEXPORTED_FUNCTIONS=_tickwise_reply,_tickwise_add_library,_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=HEAPU8,stringToNewUTF8,UTF8ToString LINKER:--strip-debug,--compress-relocations)

add_executable(tickwise_pack_libraries EXCLUDE_FROM_ALL tools/pack_libraries.cpp module/library_pack.cpp)
tickwise_configure(tickwise_pack_libraries)
target_link_libraries(tickwise_pack_libraries PRIVATE tickwise_script)
target_link_options(tickwise_pack_libraries PRIVATE -sNODERAWFS)
add_custom_command(TARGET tickwise_pack_libraries POST_BUILD COMMAND tickwise_pack_libraries "${CMAKE_CURRENT_BINARY_DIR}")
add_dependencies(tickwise_playground tickwise_pack_libraries)
