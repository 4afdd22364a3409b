// The engine, with the patches applied, and our code that needs its private parts, as one unit.

#include "state.h"

// NOLINTBEGIN(bugprone-suspicious-include)
// clang-format off
#include <quickjs.c>

#include "values.c"
#include "frames.c"
#include "jobs.c"
#include "promise_news.c"
#include "meter.c"
#include "language.c"
#include "library.c"
#include "lazy.c"
#include "lazy_operators.c"
#include "lazy_builtins.c"
#include "linear_forms.c"
#include "approximation.c"
#include "bytecode.c"
#include "trial.c"
#include "waits.c"
#include "counts.c"
#include "recursion.c"
#include "polls.c"
#include "work.c"
#include "late_members.c"
#include "heap_walk.c"
#include "touches.c"
#include "realm.c"
// clang-format on
// NOLINTEND(bugprone-suspicious-include)
