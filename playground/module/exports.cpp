// What ../web/worker.js calls.

#include <string>

#include "playground/module/requests.hpp"

/// The reply lasts until the next call.
extern "C" const char* tickwise_reply(const char* request) {
  static std::string reply;
  reply = tickwise::reply_to(request);
  return reply.c_str();
}
