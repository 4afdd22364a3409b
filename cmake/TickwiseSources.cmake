# Fetches the source of a library: from upstream, or else from the mirror of Debian that apt uses.

# tickwise_pin_source(NAME VERSION V SUITE S URL U FILES FILE PATTERN... DIGEST D), where NAME is that of Debian's source
# package. Its archive is not upstream's byte for byte, so DIGEST is of the files: see tickwise_digest_source.
macro(tickwise_pin_source name)
  cmake_parse_arguments(tickwise_${name} "" "VERSION;SUITE;URL;DIGEST" FILES ${ARGN})
endmacro()

# Sets `files` to those of a source folder that the build uses.
function(tickwise_list_source name folder)
  list(TRANSFORM tickwise_${name}_FILES PREPEND "${folder}/" OUTPUT_VARIABLE patterns)
  file(GLOB files RELATIVE "${folder}" ${patterns})
  list(SORT files)
  set(files "${files}" PARENT_SCOPE)
endfunction()

# Sets `digest` to the SHA-256 of their SHA-256s, in the order of their names.
function(tickwise_digest_source name folder)
  tickwise_list_source(${name} "${folder}")
  set(digests "")
  foreach(file IN LISTS files)
    file(SHA256 "${folder}/${file}" file_digest)
    string(APPEND digests "${file_digest}")
  endforeach()
  string(SHA256 digest "${digests}")
  set(digest "${digest}" PARENT_SCOPE)
endfunction()

# Unpacks an archive of one folder as `folder`, or sets `failure`.
function(tickwise_unpack_source name archive folder must_be_pinned)
  file(REMOVE_RECURSE "${folder}.new")
  file(MAKE_DIRECTORY "${folder}.new")
  execute_process(COMMAND "${CMAKE_COMMAND}" -E tar xf "${archive}" WORKING_DIRECTORY "${folder}.new" OUTPUT_QUIET ERROR_QUIET)
  file(GLOB unpacked "${folder}.new/*")
  tickwise_digest_source(${name} "${unpacked}")
  list(GET tickwise_${name}_FILES 0 landmark)
  if(NOT EXISTS "${unpacked}/${landmark}")
    set(failure "what came is no archive of ${name}" PARENT_SCOPE)
  elseif(must_be_pinned AND NOT digest STREQUAL tickwise_${name}_DIGEST)
    message(WARNING "A download of ${name} ${tickwise_${name}_VERSION} was thrown away: the checksum of its files is "
                    "${digest}, and should be ${tickwise_${name}_DIGEST}.")
    set(failure "the checksum is wrong" PARENT_SCOPE)
  else()
    file(RENAME "${unpacked}" "${folder}")
  endif()
  file(REMOVE_RECURSE "${folder}.new")
endfunction()

function(tickwise_fetch_source_from_url name url folder)
  file(DOWNLOAD "${url}" "${folder}.archive" STATUS failure TLS_VERIFY ON INACTIVITY_TIMEOUT 20 TIMEOUT 120)
  list(POP_FRONT failure code)
  if(code EQUAL 0)
    tickwise_unpack_source(${name} "${folder}.archive" "${folder}" ON)
  endif()
  file(REMOVE "${folder}.archive")
  set(failures "${failures}\n  ${url}: ${failure}" PARENT_SCOPE)
endfunction()

# Sets `versions` to those that a mirror has, the newest last, and adds apt's errors to `failure`. Here apt has lists of
# its own and no hooks, so the system's files are left alone.
function(tickwise_ask_debian name mirror state)
  file(REMOVE_RECURSE "${state}")
  file(MAKE_DIRECTORY "${state}/lists/partial" "${state}/cache")
  file(WRITE "${state}/sources.list"
       "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] ${mirror} ${tickwise_${name}_SUITE} main\n")
  file(WRITE "${state}/apt.conf" "#clear APT::Update;
Dir::Etc::SourceList \"${state}/sources.list\";
Dir::Etc::SourceParts \"-\";
Dir::State::Lists \"${state}/lists\";
Dir::Cache \"${state}/cache\";
Acquire::http::Timeout 20;
Acquire::Retries 1;
")
  execute_process(COMMAND apt-get -c "${state}/apt.conf" --error-on=any update OUTPUT_QUIET ERROR_VARIABLE log)
  execute_process(COMMAND apt-cache -c "${state}/apt.conf" showsrc ${name} OUTPUT_VARIABLE records ERROR_QUIET)
  string(REGEX MATCHALL "\nVersion: [^\n]+" versions "${records}")
  list(TRANSFORM versions REPLACE "\nVersion: " "")
  list(SORT versions COMPARE NATURAL)
  set(versions "${versions}" PARENT_SCOPE)
  if(log MATCHES "E: [^\n]+")
    set(failure "${failure}\n    ${CMAKE_MATCH_0}" PARENT_SCOPE)
  endif()
endfunction()

# Backports drop old versions. Any but the pinned one has only Debian's signature to vouch for it.
function(tickwise_fetch_source_from_debian name folder)
  set(state "${folder}.apt")
  execute_process(COMMAND apt-get indextargets --no-release-info --format "$(REPO_URI)" OUTPUT_VARIABLE mirrors ERROR_QUIET)
  string(REGEX MATCHALL "[^\n]+" mirrors "${mirrors}")
  list(REMOVE_DUPLICATES mirrors)
  list(FILTER mirrors INCLUDE REGEX "debian")
  list(FILTER mirrors EXCLUDE REGEX "security")
  set(failure "apt knows no mirror of Debian with ${name} in ${tickwise_${name}_SUITE}")
  set(versions "")
  while(mirrors AND NOT versions)
    list(POP_FRONT mirrors mirror)
    tickwise_ask_debian(${name} "${mirror}" "${state}")
  endwhile()
  if(versions)
    set(pinned ${versions})
    list(FILTER pinned INCLUDE REGEX "^${tickwise_${name}_VERSION}[-+]")
    list(APPEND versions ${pinned})
    list(POP_BACK versions version)
    if(NOT pinned)
      message(NOTICE "Debian no longer has ${name} ${tickwise_${name}_VERSION}, so the build tries its newest, ${version}.")
    endif()
    execute_process(COMMAND apt-get -c "${state}/apt.conf" source --download-only "${name}=${version}"
                    WORKING_DIRECTORY "${state}" RESULT_VARIABLE status OUTPUT_QUIET ERROR_VARIABLE failure)
    file(GLOB archive "${state}/${name}_*.orig.tar.*z")
    if(status EQUAL 0 AND archive)
      tickwise_unpack_source(${name} "${archive}" "${folder}" "${pinned}")
    endif()
  endif()
  file(REMOVE_RECURSE "${state}")
  set(failures "${failures}\n  Debian: ${failure}" PARENT_SCOPE)
endfunction()

# The pinned version from Debian, with no call of apt.
function(tickwise_fetch_source_from_pool name folder)
  file(GLOB lists /etc/apt/sources.list /etc/apt/sources.list.d/*)
  foreach(list IN LISTS lists)
    file(STRINGS "${list}" lines REGEX "^(deb|URIs:) ")
    if(NOT EXISTS "${folder}" AND "${lines};" MATCHES "(https?://[^ ;]+/debian)/?[ ;]")
      set(mirror "${CMAKE_MATCH_1}")
      string(SUBSTRING ${name} 0 1 letter)
      set(archive "${name}_${tickwise_${name}_VERSION}.orig.tar.gz")
      tickwise_fetch_source_from_url(${name} "${mirror}/pool/main/${letter}/${name}/${archive}" "${folder}")
    endif()
  endforeach()
  set(failures "${failures}\n  apt: not asked, which TICKWISE_APT=1 would allow" PARENT_SCOPE)
endfunction()

# Puts a download into `folder`, or sets `problem`.
function(tickwise_fetch_source name folder)
  message(STATUS "Fetching ${name} ${tickwise_${name}_VERSION}")
  set(failures "")
  tickwise_fetch_source_from_url(${name} "${tickwise_${name}_URL}" "${folder}")
  if(NOT EXISTS "${folder}" AND "$ENV{TICKWISE_APT}" STREQUAL "0")
    tickwise_fetch_source_from_pool(${name} "${folder}")
  elseif(NOT EXISTS "${folder}")
    tickwise_fetch_source_from_debian(${name} "${folder}")
  endif()
  if(NOT EXISTS "${folder}")
    set(problem "the source of ${name} ${tickwise_${name}_VERSION} could not be fetched:${failures}" PARENT_SCOPE)
  endif()
endfunction()
