#include <fmt/core.h>
#include <poll.h>

#include "oracle/system/child_process.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {

Captured capture(Launch launch, const Deadline& deadline, std::size_t max_bytes,
                 const std::function<bool(const std::string&)>& enough) {
  using namespace std::chrono_literals;
  auto [reader, writer] = Descriptor::pipe();
  launch.descriptors = {nullptr, &writer};
  const ChildProcess child{launch};
  writer = {};
  Captured captured;
  // Something that the child started may hold the pipe open after the child has ended.
  for (bool open = true; open; deadline.check()) {
    const bool ended = child.exit_code().has_value();
    // To wake up for each line would take the processor from the child, in the midst of its races.
    const bool readable = reader.shows(POLLIN, 0ms) || reader.shows(0);
    open = readable ? reader.read_into(captured.output, deadline) : !ended;
    captured.stopped = open && !ended && enough && enough(captured.output);
    if (captured.stopped) return captured;
    if (captured.output.size() > max_bytes) {
      throw InputError(fmt::format("{} printed more than the limit of {} bytes", launch.command.front(), max_bytes));
    }
  }
  while (!child.exit_code()) deadline.sleep(200us);
  captured.exit_code = *child.exit_code();
  return captured;
}

}  // namespace tickwise
