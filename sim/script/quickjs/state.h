// What the patches add to the engine's structures.
#pragma once

#include "api.h"

enum { TW_MOST_RECORD_CLASSES = 4 };

/// A member of JSRuntime. What a program can tell of it belongs in `tw_walk_realm`.
typedef struct TwState {
  TwDialect dialect;
  const TwHost* host;
  JSValue async_context;
  int call_depth;
  const TwRecordLayout* record_layouts[TW_MOST_RECORD_CLASSES];  ///< By class, from JS_CLASS_INIT_COUNT on.
  JSValue top_level_context;                                     ///< See promise_hooks.c.
  bool has_promise_hooks;
  JSValue hidden_keys;  ///< Once a member is hidden, an object with the private key for each name. See members.c.
  JSAtom deferred_fields_key;
  const struct TwJoin* joining;  ///< With the next, a matter of the calls that are under way. See calls.c.
  uint32_t spread_arguments;
} TwState;

typedef struct TwPlace {
  int line;
  int column;
} TwPlace;

/// A member of JSParseState.
typedef struct TwPlaces {
  TwPlace last;               ///< The last that was written into the bytecode.
  const uint8_t* line_start;  ///< With the next two, the last answer of `tw_column`.
  const uint8_t* position;
  int column;
} TwPlaces;
