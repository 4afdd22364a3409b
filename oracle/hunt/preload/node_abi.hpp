#pragma once

#include <dlfcn.h>

#include <cstddef>
#include <cstdint>

// The parts of libuv 1.x and of Node-API that the library calls. Both promise a stable ABI. The library is loaded into
// shells and compilers too, so it links to neither, and finds each function in the process.

#define NODE(function)                                                                                            \
  ([] {                                                                                                           \
    static const auto node_function = reinterpret_cast<decltype(&abi::function)>(dlsym(RTLD_DEFAULT, #function)); \
    return node_function;                                                                                         \
  }())

namespace tickwise::preload::abi {

struct Loop;
struct Handle;

enum HandleType : int { named_pipe = 7, poll = 8, process = 10, tcp = 12, udp = 15 };
enum RequestType : int { work_request = 7, lookup_request = 8 };

std::uint64_t uv_hrtime();
std::size_t uv_loop_size();
std::size_t uv_req_size(RequestType);
int uv_loop_init(Loop*);
int uv_loop_close(Loop*);
int uv_run(Loop*, int mode);
int uv_backend_fd(const Loop*);
int uv_queue_work(Loop*, void* request, void (*work)(void*), void (*done)(void*, int));
int uv_getaddrinfo(Loop*, void* request, void (*done)(void*, int, void*), const char* host, const char* service,
                   const void* hints);
void uv_freeaddrinfo(void*);
void uv_walk(Loop*, void (*visit)(Handle*, void*), void*);
HandleType uv_handle_get_type(const Handle*);
int uv_is_active(const Handle*);
int uv_has_ref(const Handle*);
int uv_fileno(const Handle*, int*);
int uv_process_get_pid(const Handle*);

struct Env;
struct Value;
struct Call;
struct Reference;
struct HandleScope;

int napi_get_uv_event_loop(Env*, Loop**);
int napi_add_env_cleanup_hook(Env*, void (*hook)(void*), void*);
int napi_create_function(Env*, const char* name, std::size_t length, Value* (*body)(Env*, Call*), void*, Value**);
int napi_set_named_property(Env*, Value* object, const char* name, Value*);
int napi_get_cb_info(Env*, Call*, std::size_t* count, Value** arguments, Value** receiver, void** data);
int napi_create_double(Env*, double, Value**);
int napi_get_value_double(Env*, Value*, double*);
int napi_get_value_string_utf8(Env*, Value*, char* buffer, std::size_t size, std::size_t* length);
int napi_create_reference(Env*, Value*, std::uint32_t count, Reference**);
int napi_get_reference_value(Env*, Reference*, Value**);
int napi_open_handle_scope(Env*, HandleScope**);
int napi_close_handle_scope(Env*, HandleScope*);
int napi_call_function(Env*, Value* receiver, Value* function, std::size_t count, Value* const* arguments, Value**);

}  // namespace tickwise::preload::abi
