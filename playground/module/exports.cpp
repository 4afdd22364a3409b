// What ../web/worker.js calls.

#include <cstddef>
#include <string>

#include "playground/module/fetched_library.hpp"
#include "playground/module/requests.hpp"

/// The reply lasts until the next call.
extern "C" const char* tickwise_reply(const char* request) {
  static std::string reply;
  reply = tickwise::reply_to(request);
  return reply.c_str();
}

extern "C" void tickwise_add_library(int major, const char* pack, std::size_t size) {
  tickwise::add_library(major, {pack, size});
}
