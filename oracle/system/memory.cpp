#include "oracle/system/memory.hpp"

#include <fmt/core.h>
#include <sys/resource.h>

#include <utility>

#include "sim/core/limits.hpp"

namespace tickwise {

std::string memory_shortage(std::string_view options) {
  for (const auto& [resource, flag] : {std::pair{RLIMIT_AS, 'v'}, std::pair{RLIMIT_DATA, 'd'}}) {
    rlimit cap{};
    if (::getrlimit(resource, &cap) != 0 || cap.rlim_cur == RLIM_INFINITY) continue;
    return fmt::format(
        "this needs more than the limit of {} MiB of memory that ulimit -{} sets; raise that, shorten the input, or "
        "lower {}",
        cap.rlim_cur / mebibyte, flag, options);
  }
  return fmt::format("this machine ran out of memory; shorten the input, or lower {}", options);
}

}  // namespace tickwise
