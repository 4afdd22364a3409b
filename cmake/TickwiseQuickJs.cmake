# Fetches the source of quickjs-ng, patches it, and builds it with our files in sim/script/quickjs.
set(TICKWISE_QUICKJS_SOURCE "" CACHE PATH "A folder with the source of quickjs-ng, in place of a download")
set(TICKWISE_QUICKJS_URL "" CACHE STRING "The address of an archive of quickjs-ng, in place of upstream's")

set(tickwise_quickjs_version 0.18.0)
set(tickwise_quickjs_url "https://github.com/quickjs-ng/quickjs/archive/refs/tags/v${tickwise_quickjs_version}.tar.gz")
set(tickwise_quickjs_suite trixie-backports)
# Debian's archive is not upstream's byte for byte, so this is the checksum of the files: see tickwise_digest_quickjs.
set(tickwise_quickjs_digest a589cdfd70c4702afca3cb125dc978b87d8a5e9cc5233e52c20e0bf60b03a6d9)

# Sets `files` to those of a source folder that the build uses.
function(tickwise_list_quickjs folder)
  file(GLOB files RELATIVE "${folder}" "${folder}/*.h" "${folder}/lib*.c" "${folder}/dtoa.c" "${folder}/quickjs.c" "${folder}/LICENSE")
  set(files "${files}" PARENT_SCOPE)
endfunction()

# Sets `digest` to the SHA-256 of their SHA-256s, in the order of their names.
function(tickwise_digest_quickjs folder)
  tickwise_list_quickjs("${folder}")
  set(digests "")
  foreach(file IN LISTS files)
    file(SHA256 "${folder}/${file}" file_digest)
    string(APPEND digests "${file_digest}")
  endforeach()
  string(SHA256 digest "${digests}")
  set(digest "${digest}" PARENT_SCOPE)
endfunction()

# Unpacks an archive of one folder as `folder`, or sets `failure`.
function(tickwise_unpack_quickjs archive folder must_be_pinned)
  file(REMOVE_RECURSE "${folder}.new")
  file(MAKE_DIRECTORY "${folder}.new")
  execute_process(COMMAND "${CMAKE_COMMAND}" -E tar xf "${archive}" WORKING_DIRECTORY "${folder}.new" OUTPUT_QUIET ERROR_QUIET)
  file(GLOB unpacked "${folder}.new/*")
  tickwise_digest_quickjs("${unpacked}")
  if(NOT EXISTS "${unpacked}/quickjs.c")
    set(failure "what came is no archive of quickjs-ng" PARENT_SCOPE)
  elseif(must_be_pinned AND NOT digest STREQUAL tickwise_quickjs_digest)
    message(WARNING "A download of quickjs-ng ${tickwise_quickjs_version} was thrown away: the checksum of its files is "
                    "${digest}, and should be ${tickwise_quickjs_digest}.")
    set(failure "the checksum is wrong" PARENT_SCOPE)
  else()
    file(RENAME "${unpacked}" "${folder}")
  endif()
  file(REMOVE_RECURSE "${folder}.new")
endfunction()

function(tickwise_fetch_quickjs_from_url url folder)
  file(DOWNLOAD "${url}" "${folder}.archive" STATUS failure TLS_VERIFY ON INACTIVITY_TIMEOUT 20 TIMEOUT 120)
  list(POP_FRONT failure code)
  if(code EQUAL 0)
    tickwise_unpack_quickjs("${folder}.archive" "${folder}" ON)
  endif()
  file(REMOVE "${folder}.archive")
  set(failures "${failures}\n  ${url}: ${failure}" PARENT_SCOPE)
endfunction()

# Sets `versions` to those that a mirror has, the newest last, and adds apt's errors to `failure`. Here apt has lists of
# its own and no hooks, so the system's files are left alone.
function(tickwise_ask_debian mirror state)
  file(REMOVE_RECURSE "${state}")
  file(MAKE_DIRECTORY "${state}/lists/partial" "${state}/cache")
  file(WRITE "${state}/sources.list"
       "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] ${mirror} ${tickwise_quickjs_suite} main\n")
  file(WRITE "${state}/apt.conf" "#clear APT::Update;
Dir::Etc::SourceList \"${state}/sources.list\";
Dir::Etc::SourceParts \"-\";
Dir::State::Lists \"${state}/lists\";
Dir::Cache \"${state}/cache\";
Acquire::http::Timeout 20;
Acquire::Retries 1;
")
  execute_process(COMMAND apt-get -c "${state}/apt.conf" --error-on=any update OUTPUT_QUIET ERROR_VARIABLE log)
  execute_process(COMMAND apt-cache -c "${state}/apt.conf" showsrc quickjs-ng OUTPUT_VARIABLE records ERROR_QUIET)
  string(REGEX MATCHALL "\nVersion: [^\n]+" versions "${records}")
  list(TRANSFORM versions REPLACE "\nVersion: " "")
  list(SORT versions COMPARE NATURAL)
  set(versions "${versions}" PARENT_SCOPE)
  if(log MATCHES "E: [^\n]+")
    set(failure "${failure}\n    ${CMAKE_MATCH_0}" PARENT_SCOPE)
  endif()
endfunction()

# Backports drop old versions. Any but the pinned one has only Debian's signature to vouch for it.
function(tickwise_fetch_quickjs_from_debian folder)
  set(state "${folder}.apt")
  execute_process(COMMAND apt-get indextargets --no-release-info --format "$(REPO_URI)" OUTPUT_VARIABLE mirrors ERROR_QUIET)
  string(REGEX MATCHALL "[^\n]+" mirrors "${mirrors}")
  list(REMOVE_DUPLICATES mirrors)
  list(FILTER mirrors INCLUDE REGEX "debian")
  list(FILTER mirrors EXCLUDE REGEX "security")
  set(failure "apt knows no mirror of Debian with quickjs-ng in ${tickwise_quickjs_suite}")
  set(versions "")
  while(mirrors AND NOT versions)
    list(POP_FRONT mirrors mirror)
    tickwise_ask_debian("${mirror}" "${state}")
  endwhile()
  if(versions)
    set(pinned ${versions})
    list(FILTER pinned INCLUDE REGEX "^${tickwise_quickjs_version}-")
    list(APPEND versions ${pinned})
    list(POP_BACK versions version)
    if(NOT pinned)
      message(NOTICE "Debian no longer has quickjs-ng ${tickwise_quickjs_version}, so the build tries its newest, ${version}.")
    endif()
    execute_process(COMMAND apt-get -c "${state}/apt.conf" source --download-only "quickjs-ng=${version}"
                    WORKING_DIRECTORY "${state}" RESULT_VARIABLE status OUTPUT_QUIET ERROR_VARIABLE failure)
    file(GLOB archive "${state}/quickjs-ng_*.orig.tar.*z")
    if(status EQUAL 0 AND archive)
      tickwise_unpack_quickjs("${archive}" "${folder}" "${pinned}")
    endif()
  endif()
  file(REMOVE_RECURSE "${state}")
  set(failures "${failures}\n  Debian: ${failure}" PARENT_SCOPE)
endfunction()

# Puts a download into `folder`, or sets `problem`.
function(tickwise_fetch_quickjs folder)
  message(STATUS "Fetching quickjs-ng ${tickwise_quickjs_version}")
  set(failures "")
  if(TICKWISE_QUICKJS_URL)
    set(tickwise_quickjs_url "${TICKWISE_QUICKJS_URL}")
  endif()
  tickwise_fetch_quickjs_from_url("${tickwise_quickjs_url}" "${folder}")
  if(NOT EXISTS "${folder}")
    tickwise_fetch_quickjs_from_debian("${folder}")
  endif()
  if(NOT EXISTS "${folder}")
    set(problem "the source of quickjs-ng ${tickwise_quickjs_version} could not be fetched:${failures}" PARENT_SCOPE)
  endif()
endfunction()

function(tickwise_copy_quickjs source folder)
  tickwise_list_quickjs("${source}")
  list(TRANSFORM files PREPEND "${source}/")
  file(REMOVE_RECURSE "${folder}")
  file(COPY ${files} DESTINATION "${folder}" NO_SOURCE_PERMISSIONS)
endfunction()

# Writes the patched files to `patched`, and leaves alone those that are there already as they should be. If a patch
# does not apply, it sets `misfit`.
function(tickwise_patch_quickjs source patched)
  file(GLOB patches CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/sim/script/quickjs/patches/*.patch")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${patches})
  tickwise_copy_quickjs("${source}" "${patched}.new")
  foreach(patch IN LISTS patches)
    execute_process(COMMAND patch --batch --forward --fuzz=0 --strip=1 "--input=${patch}" WORKING_DIRECTORY "${patched}.new"
                    RESULT_VARIABLE status OUTPUT_VARIABLE log ERROR_VARIABLE log)
    if(NOT status EQUAL 0)
      string(REPLACE "\n" "\n  " log "\n${log}")
      set(misfit "${patch} does not apply:${log}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
  file(MAKE_DIRECTORY "${patched}")
  tickwise_list_quickjs("${source}")
  foreach(file IN LISTS files)
    file(COPY_FILE "${patched}.new/${file}" "${patched}/${file}" ONLY_IF_DIFFERENT)
  endforeach()
  file(REMOVE_RECURSE "${patched}.new")
endfunction()

# Sets `named` to the folder that the user gave, if any. The environment's is never cached, so a wrong one does not stay.
function(tickwise_find_named_quickjs)
  set(named "$ENV{TICKWISE_QUICKJS_SOURCE}")
  if(NOT named)
    set(named "${TICKWISE_QUICKJS_SOURCE}")
  endif()
  if(named)
    file(REAL_PATH "${named}" named BASE_DIRECTORY "$ENV{PWD}" EXPAND_TILDE)
    if(NOT EXISTS "${named}/quickjs.c")
      message(FATAL_ERROR "TICKWISE_QUICKJS_SOURCE is ${named}, which has no quickjs.c. Name the unpacked source of "
                          "quickjs-ng ${tickwise_quickjs_version}, or set it to nothing to have that fetched.")
    endif()
  endif()
  set(named "${named}" PARENT_SCOPE)
endfunction()

# Puts the patched source into `patched`, or sets `problem`. The build keeps a copy of the last source that fitted.
function(tickwise_provide_quickjs patched)
  find_program(patch_program patch NO_CACHE NO_CMAKE_FIND_ROOT_PATH)
  if(NOT patch_program)
    set(problem "patch is not on PATH" PARENT_SCOPE)
    return()
  endif()
  set(kept "${PROJECT_BINARY_DIR}/quickjs-ng-${tickwise_quickjs_version}")
  set(source "${kept}")
  tickwise_find_named_quickjs()
  if(named)
    set(source "${named}")
  elseif(NOT EXISTS "${kept}")
    tickwise_fetch_quickjs("${kept}")
  endif()
  if(problem)
    return(PROPAGATE problem)
  endif()

  set(misfit "")
  tickwise_patch_quickjs("${source}" "${patched}")
  tickwise_digest_quickjs("${source}")
  set(stranger "The source in ${source} is not quickjs-ng ${tickwise_quickjs_version}, which Tickwise is tested with")
  if(misfit AND digest STREQUAL tickwise_quickjs_digest)
    message(FATAL_ERROR "${misfit}")
  elseif(misfit)
    if(NOT named)
      file(REMOVE_RECURSE "${kept}") # The next try fetches anew.
    endif()
    message(FATAL_ERROR "${stranger}, and ${misfit}\nSet TICKWISE_QUICKJS_SOURCE to a folder with that version, or "
                        "configure with -DTICKWISE_JAVASCRIPT=OFF to run only JSON scenarios.")
  elseif(NOT digest STREQUAL tickwise_quickjs_digest)
    message(WARNING "${stranger}. The patches apply, so the build goes on; run scripts/test before you trust it. "
                    "Delete ${kept} to have the source fetched again.")
  endif()
  file(REAL_PATH "${kept}" real_kept)
  if(named AND NOT named STREQUAL real_kept)
    tickwise_copy_quickjs("${named}" "${kept}")
  endif()
endfunction()

# Makes the target tickwise_quickjs.
function(tickwise_add_quickjs patched)
  set(ours "${PROJECT_SOURCE_DIR}/sim/script/quickjs")
  set(upstream "${patched}/dtoa.c" "${patched}/libregexp.c" "${patched}/libunicode.c")
  add_library(tickwise_quickjs STATIC "${ours}/engine.c" ${upstream})
  set_target_properties(tickwise_quickjs PROPERTIES C_STANDARD 11 C_EXTENSIONS ON UNITY_BUILD OFF)
  target_include_directories(tickwise_quickjs SYSTEM PUBLIC "$<BUILD_INTERFACE:${patched}>")
  target_include_directories(tickwise_quickjs PRIVATE "${ours}")
  # Values have one layout on every processor. NDEBUG leaves out the engine's dumps, which change its structures.
  target_compile_definitions(tickwise_quickjs PUBLIC JS_NAN_BOXING=0 PRIVATE _GNU_SOURCE NDEBUG)
  # A run is abandoned by a C++ exception, which passes through the engine's frames.
  target_compile_options(tickwise_quickjs PRIVATE -funsigned-char -fexceptions -Wall $<$<BOOL:${TICKWISE_WERROR}>:-Werror>)
  # Unoptimized, its frames are so large that a program would run out of stack far sooner than on V8.
  target_compile_options(tickwise_quickjs PRIVATE $<$<NOT:$<CONFIG:Release,RelWithDebInfo,MinSizeRel>>:-O2>)
  # Under this name the engine would leave out Atomics.
  target_compile_options(tickwise_quickjs PRIVATE $<$<BOOL:${EMSCRIPTEN}>:-UEMSCRIPTEN>)
  set_source_files_properties(${upstream} PROPERTIES COMPILE_OPTIONS -w)
  target_link_libraries(tickwise_quickjs PUBLIC m Threads::Threads)
endfunction()
