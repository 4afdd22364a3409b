// The language as each host has it. Later files use earlier ones.

// clang-format off
#include "dialect.c"
#include "await.c"
#include "for_await.c"
#include "from_async.c"
#include "sort.c"
#include "calls.c"
#include "syntax.c"
#include "date_parser.c"
#include "members.c"
#include "modules.c"
#include "promise_hooks.c"
// clang-format on
