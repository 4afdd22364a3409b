#pragma once

#include <functional>

#include "cli/frame/status.hpp"
#include "oracle/input/load.hpp"

// What the simulator cannot run, `hunt` often can.

namespace tickwise {

/// Runs a command's work. If that refuses a file on Node, the refusal also gives the `hunt` command for the file.
[[nodiscard]] Status with_hunt_advice(const InputRequest& input, Host host, const std::function<Status()>& work);

/// Throws an InputError with the `hunt` command, if a run on Node failed because the file needs a test runner.
void refuse_if_for_runner(const InputRequest& input, const Outcome& failed);

}  // namespace tickwise
