# Provides a made-up engine of one line, as the build provides the real one. `run` copies this beside a patch for it.
cmake_minimum_required(VERSION 3.25)
project(engine_source LANGUAGES NONE)

include("${MODULES}/TickwiseQuickJs.cmake")
tickwise_digest_source(quickjs-ng "${PROJECT_SOURCE_DIR}/pinned")
set(tickwise_quickjs-ng_DIGEST "${digest}")
tickwise_provide_quickjs("${PROJECT_BINARY_DIR}/patched")
if(problem)
  message(NOTICE "${problem}")
else()
  file(READ "${PROJECT_BINARY_DIR}/patched/quickjs.c" text)
  message(NOTICE "engine: ${text}")
endif()
