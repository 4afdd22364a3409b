# Builds from source the C libraries that a native build takes from the system. The versions are those of Debian 12.
include(TickwiseSources)

tickwise_pin_source(cmark-gfm VERSION 0.29.0.gfm.6 SUITE bookworm
  URL https://github.com/github/cmark-gfm/archive/refs/tags/0.29.0.gfm.6.tar.gz
  FILES src/cmark-gfm.h src/*.c src/*.h src/*.in src/*.inc extensions/*.c extensions/*.h COPYING
  DIGEST db5e3581275a298092042f4490ea5952cac129eb2090fcdfe3cce8d979e7d1cf)
tickwise_pin_source(gumbo-parser VERSION 0.10.1 SUITE bookworm
  URL https://github.com/google/gumbo-parser/archive/refs/tags/v0.10.1.tar.gz
  FILES src/gumbo.h src/*.c src/*.h COPYING
  DIGEST 4dd33209246ab075f92f8aeb21d27b5dfbe67b32671e82f52a48eb3f4cc9792f)
tickwise_pin_source(nettle VERSION 3.8.1 SUITE bookworm
  URL https://ftp.gnu.org/gnu/nettle/nettle-3.8.1.tar.gz
  FILES nettle-meta.h *.c *.h version.h.in COPYING*
  DIGEST fa7479d5685f86249aed75df81ebc68b685075c6d0a9813177b3a71cb558462c)
tickwise_pin_source(utf8proc VERSION 2.8.0 SUITE bookworm
  URL https://github.com/JuliaStrings/utf8proc/archive/refs/tags/v2.8.0.tar.gz
  FILES utf8proc.h utf8proc.c utf8proc_data.c LICENSE.md
  DIGEST c829fe7a118178ec920523c669d95a8a2e460962b74d89c8255dc241c6dbce28)

# Makes the target tickwise::LIBRARY of the C files that match the patterns in a pinned source. Sets `source` to its folder,
# and `generated` to one for headers that its own build would write.
function(tickwise_build_source library name)
  cmake_parse_arguments(PARSE_ARGV 2 given "" "" "FILES;WITHOUT;HEADERS")
  set(source "${PROJECT_BINARY_DIR}/sources/${name}-${tickwise_${name}_VERSION}")
  set(generated "${PROJECT_BINARY_DIR}/sources/${name}-headers")
  set(problem "")
  file(MAKE_DIRECTORY "${generated}")
  if(NOT EXISTS "${source}")
    tickwise_fetch_source(${name} "${source}")
  endif()
  if(problem)
    message(FATAL_ERROR "The WebAssembly build cannot go on, since ${problem}\nOr unpack it yourself as ${source}.")
  endif()
  foreach(list FILES WITHOUT HEADERS)
    list(TRANSFORM given_${list} PREPEND "${source}/")
  endforeach()
  file(GLOB files ${given_FILES})
  list(REMOVE_ITEM files ${given_WITHOUT})
  add_library(tickwise_${library} STATIC ${files})
  add_library(tickwise::${library} ALIAS tickwise_${library})
  set_target_properties(tickwise_${library} PROPERTIES UNITY_BUILD OFF)
  target_include_directories(tickwise_${library} SYSTEM PUBLIC ${given_HEADERS} "${generated}")
  target_compile_options(tickwise_${library} PRIVATE -w)
  return(PROPAGATE source generated)
endfunction()

tickwise_build_source(gumbo gumbo-parser FILES src/*.c HEADERS src)
tickwise_build_source(utf8proc utf8proc FILES utf8proc.c HEADERS .)

block()
  tickwise_build_source(cmark-gfm cmark-gfm FILES src/*.c extensions/*.c WITHOUT src/main.c HEADERS extensions)
  add_library(tickwise::cmark-gfm-extensions ALIAS tickwise_cmark-gfm)
  # Its other headers have names, such as html.h and utf8.h, that are not for everyone's search path.
  target_include_directories(tickwise_cmark-gfm PRIVATE "${source}/src")
  file(COPY "${source}/src/cmark-gfm.h" "${source}/src/cmark-gfm-extension_api.h" DESTINATION "${generated}")
  set(HAVE_STDBOOL_H ON)
  set(HAVE___ATTRIBUTE__ ON)
  set(HAVE___BUILTIN_EXPECT ON)
  configure_file("${source}/src/config.h.in" "${generated}/config.h")
  string(REGEX MATCHALL "[0-9]+" numbers "${tickwise_cmark-gfm_VERSION}")
  list(POP_FRONT numbers PROJECT_VERSION_MAJOR PROJECT_VERSION_MINOR PROJECT_VERSION_PATCH PROJECT_VERSION_GFM)
  configure_file("${source}/src/cmark-gfm_version.h.in" "${generated}/cmark-gfm_version.h")
  file(CONFIGURE OUTPUT "${generated}/cmark-gfm_export.h" CONTENT "#define CMARK_GFM_EXPORT\n")
  file(CONFIGURE OUTPUT "${generated}/cmark-gfm-extensions_export.h" CONTENT "#define CMARK_GFM_EXTENSIONS_EXPORT\n")
endblock()

block()
  # The hashes that nettle_lookup_hash knows, HMAC, and AES in three modes.
  tickwise_build_source(nettle nettle
    FILES aes-*-internal.c aes-*-table.c aes128-*.c aes192-*.c aes256-*.c cbc.c ctr.c ctr16.c gcm.c ghash-*.c gost28147.c
          gosthash94*.c hmac.c md2*.c md4*.c md5.c md5-compress.c md5-meta.c memxor*.c nettle-lookup-hash.c
          nettle-meta-hashes.c ripemd160*.c sha1*.c sha2*.c sha3*.c sha512*.c sm3*.c streebog*.c write-*.c
    WITHOUT sha1-compat.c)
  target_compile_definitions(tickwise_nettle PRIVATE UNUSED= SIZEOF_LONG=4 SIZEOF_SIZE_T=4)
  file(CREATE_LINK "${source}" "${generated}/nettle" SYMBOLIC)
endblock()
