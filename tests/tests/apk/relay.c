// Opens the library that it is given, and makes the calls that main.rs sends it. It reads none of their bytes.
//
// A request is "CALL NUMBER NOW WIDTH HEIGHT LENGTH LENGTH\n" and two runs of bytes.
// Its answer is "STATUS LENGTH\n" and the result, or the error.
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hanoi_bindingsFFI.h"

static void *library;
static RustCallStatus status;

// The generated header gives each function's type, so a changed signature does not compile.
#define CALL(name, ...) ((typeof(name) *)dlsym(library, #name))(__VA_ARGS__, &status)
#define API(name, ...) CALL(uniffi_hanoi_bindings_fn_##name, __VA_ARGS__)
// A method consumes its handle.
#define METHOD(name, ...) API(method_hanoiapp_##name, API(clone_hanoiapp, app), ##__VA_ARGS__)

static RustBuffer receive(int length) {
    static uint8_t bytes[1 << 16];
    if (length > sizeof bytes || fread(bytes, 1, length, stdin) != length) abort();
    return CALL(ffi_hanoi_bindings_rustbuffer_from_bytes, (ForeignBytes){length, bytes});
}

int main(int count, char **arguments) {
    // Deep binding puts bionic.c before glibc.
    library = dlopen(arguments[1], RTLD_NOW | RTLD_DEEPBIND);
    if (!library) return fprintf(stderr, "%s\n", dlerror());
    char call[16];
    unsigned long long app = 0, number, now;
    float width, height;
    int lengths[2];
    while (scanf("%15s %llu %llu %f %f %d %d%*c", call, &number, &now, &width, &height, lengths, lengths + 1) == 7) {
        status = (RustCallStatus){0};
        RustBuffer first = receive(lengths[0]), second = receive(lengths[1]), result = {0};
        if (!strcmp(call, "new")) app = API(constructor_hanoiapp_new, first, second, number, now);
        if (!strcmp(call, "free")) API(free_hanoiapp, app);
        if (!strcmp(call, "dispatch")) result = METHOD(dispatch, first, now);
        if (!strcmp(call, "page")) result = METHOD(page, number);
        if (!strcmp(call, "frame")) result = METHOD(frame, first, width, height, second, now);
        if (!strcmp(call, "sounds")) result = API(func_sound_bank, number);
        // A negative length panics inside the library, so this returns only if its unwinder works.
        if (!strcmp(call, "panic")) CALL(ffi_hanoi_bindings_rustbuffer_from_bytes, (ForeignBytes){-1, first.data});
        if (status.code) result = status.errorBuf;
        printf("%d %d\n", status.code, (int)result.len);
        fwrite(result.data, 1, result.len, stdout);
        fflush(stdout);
    }
}
