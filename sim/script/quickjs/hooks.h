// The functions of ours that the patches call. It is included once JSRuntime and JSContext are defined.
#pragma once

// jobs.c
static void tw_job_queued(JSContext* ctx, TwJob* job);
static void tw_enqueue_reaction(JSContext* ctx, JSValueConst context, JSValueConst* arguments);
static JSValue tw_settled_promise(JSContext* ctx, JSValueConst result, bool is_rejected);

// frames.c
static void tw_capture_stack(JSContext* ctx, JSValueConst target, JSValueConst below, const char* file, int line,
                             int column, int flags);
static int tw_column(TwPlaces* places, const uint8_t* line_start, const uint8_t* position);

#include "language_hooks.h"
