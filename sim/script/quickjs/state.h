// What the patches add to the engine's structures.
#pragma once

#include "api.h"

enum { TW_MOST_RECORD_CLASSES = 4 };

typedef struct TwTrial TwTrial;
typedef struct TwMemo TwMemo;

/// What is known of the comparison of readings that was made last.
typedef struct TwComparisons {
  const uint8_t* pc;
  uint32_t repeats;  ///< How often in a row it has had to be forced.
  bool has_been_tried;
  bool ends_its_loop;
  bool stays;      ///< The answer for which a wait goes on.
  int turns_left;  ///< Of a wait whose time has passed.
} TwComparisons;

/// A member of JSRuntime. What a program can tell of it belongs in `tw_walk_realm`.
typedef struct TwState {
  TwDialect dialect;
  const TwHost* host;
  JSValue async_context;
  int call_depth;
  int calls;  ///< Those since the last whole stretch of them.
  double stretches_of_calls;
  TwWork work;  ///< What built-ins have done since the host was last told.
  const TwRecordLayout* record_layouts[TW_MOST_RECORD_CLASSES];  ///< By class, from JS_CLASS_INIT_COUNT on.
  JSValue top_level_context;                                     ///< See promise_hooks.c.
  bool has_promise_hooks;
  bool follows_promises;  ///< See promise_news.c.
  JSValue hidden_keys;    ///< Once a member is hidden, an object with the private key for each name. See members.c.
  JSAtom deferred_fields_key;
  JSAtom late_members_key;
  const struct TwJoin* joining;  ///< With the next, a matter of the calls that are under way. See calls.c.
  uint32_t spread_arguments;

  TwSource* clock;
  TwSource* random;
  double time_origin;
  size_t lazy_count;
  bool approximates;  ///< See approximation.c.
  bool estimates;     ///< See `tw_call_on_estimates`.
  bool wipes_freed;
  TwTracker* tracker;  ///< See touches.c.
  size_t collects_at;  ///< The size of the heap at which a tracker has cycles collected.

  double stretches;
  int later_polls;  ///< See meter.c.
  int call_stops;   ///< In a row, since the last stretch ended.

  bool takes_shortcuts;
  TwTrial* trial;
  TwComparisons comparisons;
  TwMemo* memos;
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
