# The playground's simulator. scripts/playground adds the page.

file(GLOB sources CONFIGURE_DEPENDS module/*.cpp)
add_executable(tickwise_playground EXCLUDE_FROM_ALL ${sources})
tickwise_configure(tickwise_playground)
set_target_properties(tickwise_playground PROPERTIES OUTPUT_NAME tickwise SUFFIX .mjs)
target_link_libraries(tickwise_playground PRIVATE tickwise_reports nlohmann_json::nlohmann_json)
target_link_options(
  tickwise_playground PRIVATE --no-entry -sENVIRONMENT=worker -sFILESYSTEM=0
  -sMAXIMUM_MEMORY=1GB # A phone may refuse to reserve more.
  -sINCOMING_MODULE_JS_API=instantiateWasm
  -sEXPORTED_FUNCTIONS=_tickwise_reply,_free
  -sEXPORTED_RUNTIME_METHODS=stringToNewUTF8,UTF8ToString)
tickwise_finish_module(tickwise_playground)
