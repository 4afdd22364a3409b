#pragma once

#include <string>
#include <string_view>

namespace tickwise {

/// The JSON reply to a JSON request from the playground's page. ../web/protocol.js gives the shapes of both.
[[nodiscard]] std::string reply_to(std::string_view request);

}  // namespace tickwise
