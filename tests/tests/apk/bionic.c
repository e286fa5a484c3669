// Android's libc, made of glibc: only what glibc lacks, or has with another meaning.
#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static void *glibc(const char *name) { return dlsym(dlopen("libc.so.6", RTLD_NOW), name); }

int *__errno(void) { return &errno; }

// A line at the level of a warning, or above, fails the test.
int __android_log_write(int level, const char *tag, const char *text) {
    fprintf(stderr, "%s: %s\n", tag, text);
    if (level >= 5) abort();
    return 1;
}

int __android_log_buf_write(int buffer, int level, const char *tag, const char *text) {
    return __android_log_write(level, tag, text);
}

// glibc's function of this name returns a pointer.
int strerror_r(int error, char *text, size_t size) {
    return ((typeof(strerror_r) *)glibc("__xpg_strerror_r"))(error, text, size);
}

// The names have other numbers.
long sysconf(int name) {
    if (name == 39 || name == 40) return getpagesize();
    fprintf(stderr, "bionic.c: sysconf(%d) is not translated\n", name);
    abort();
}

// On ARM, glibc's attributes are longer than the room that the caller has for them.
int pthread_attr_init(pthread_attr_t *attributes) { return 0; }
int pthread_attr_setstacksize(pthread_attr_t *attributes, size_t size) { return 0; }
int pthread_attr_destroy(pthread_attr_t *attributes) { return 0; }
int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *), void *argument) {
    return ((typeof(pthread_create) *)glibc("pthread_create"))(thread, NULL, run, argument);
}

#ifdef __arm__
// Android has only the 64-bit forms of these structures.
int stat64(const char *, void *), lstat64(const char *, void *), fstat64(int, void *);
void *readdir64(void *);
int stat(const char *path, void *found) { return stat64(path, found); }
int lstat(const char *path, void *found) { return lstat64(path, found); }
int fstat(int file, void *found) { return fstat64(file, found); }
void *readdir(void *folder) { return readdir64(folder); }
#endif

// The rest is for JNA's library, which asks for each name at the version LIBC.
#define FOR_JNA(name) __asm__(".symver bionic_" #name ", " #name "@LIBC")

// What JNA opens must also find this file before glibc.
void *bionic_dlopen(const char *path, int flags) { return dlopen(path, flags | RTLD_DEEPBIND); }
FOR_JNA(dlopen);

// It prints only to stderr, which is an element of this array.
char bionic___sF[1024];
FOR_JNA(__sF);

size_t bionic_fwrite(const void *text, size_t size, size_t count, void *stream) {
    return fwrite(text, size, count, stderr);
}
FOR_JNA(fwrite);

int bionic_fprintf(void *stream, const char *format, ...) {
    va_list rest;
    va_start(rest, format);
    return vfprintf(stderr, format, rest);
}
FOR_JNA(fprintf);
