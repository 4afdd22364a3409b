// The language as each host has it. Later files use earlier ones.

// clang-format off
#include "dialect.c"
#include "await.c"
#include "for_await.c"
#include "from_async.c"
// clang-format on
