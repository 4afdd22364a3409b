# It is loaded into every process of a user's command, beside whatever C++ library that has, so it shares none.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(tickwise_preload MODULE ${sources})
tickwise_configure(tickwise_preload)
set_target_properties(tickwise_preload PROPERTIES PREFIX "" OUTPUT_NAME preload CXX_VISIBILITY_PRESET hidden
                                                  VISIBILITY_INLINES_HIDDEN ON INTERPROCEDURAL_OPTIMIZATION OFF)
target_compile_options(tickwise_preload PRIVATE -O2 -fno-exceptions -fno-rtti -fno-sanitize=all -ffunction-sections
                                                -U_FORTIFY_SOURCE -U_FILE_OFFSET_BITS)
target_link_options(tickwise_preload PRIVATE -fno-sanitize=all -static-libstdc++ -static-libgcc -s LINKER:--gc-sections
                                             LINKER:--as-needed "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
target_link_libraries(tickwise_preload PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
