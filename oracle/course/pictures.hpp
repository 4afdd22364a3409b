#pragma once

#include <string>
#include <string_view>

#include "oracle/input/load.hpp"

namespace tickwise {

/// The picture that a lesson links to, as a data URL. Empty unless it is a file that the lesson's programs could read.
[[nodiscard]] std::string picture_url(const InputRequest& lesson, std::string_view link);

}  // namespace tickwise
