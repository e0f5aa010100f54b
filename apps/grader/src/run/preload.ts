// A library that is loaded into a program under the rubric, which runs it dozens of times. Pauses and
// clearing the screen take no time, prompts are flushed, and random numbers are the same on every run.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { encodeText } from "@simplecity/common/encoding";
import { warn } from "../messages.ts";
import { scratchFolder } from "./scratch.ts";

const PRELOAD_C = `#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

__attribute__((constructor)) static void flush_prompts(void) {
  setvbuf(stdout, 0, _IOLBF, 0);
  setvbuf(stdin, 0, _IOLBF, 0);
}

/* The threads of a runtime, such as Java's, sleep between their chores and would spin. */
static int is_first_thread(void) { return syscall(SYS_gettid) == getpid(); }

unsigned sleep(unsigned seconds) { return 0; }
int usleep(useconds_t micros) { return 0; }
int nanosleep(const struct timespec *span, struct timespec *left) {
  return is_first_thread() ? 0 : syscall(SYS_clock_nanosleep, CLOCK_MONOTONIC, 0, span, left);
}
int clock_nanosleep(clockid_t clock, int flags, const struct timespec *span, struct timespec *left) {
  if (!is_first_thread()) syscall(SYS_clock_nanosleep, clock, flags, span, left);
  return 0;
}

/* Java's Thread.sleep, under both its names. A millisecond is left, so that no thread spins. */
typedef void java_sleep(void *, void *, long long);
void JVM_Sleep(void *env, void *thread, long long millis) {
  ((java_sleep *)dlsym(RTLD_NEXT, "JVM_Sleep"))(env, thread, millis > 1 ? 1 : millis);
}
void JVM_SleepNanos(void *env, void *thread, long long nanos) {
  ((java_sleep *)dlsym(RTLD_NEXT, "JVM_SleepNanos"))(env, thread, nanos > 1000000 ? 1000000 : nanos);
}

int system(const char *command) {
  static const char *skipped[] = {"clear", "cls", "pause", "sleep ", "timeout ", "color "};
  for (int i = 0; command && i < 6; i++)
    if (!strncasecmp(command, skipped[i], strlen(skipped[i]))) return 0;
  return ((int (*)(const char *))dlsym(RTLD_NEXT, "system"))(command);
}

/* It moves on at each call, so that a loop that waits for the clock ends. */
time_t time(time_t *into) {
  static time_t now = 1700000000;
  if (into) *into = now;
  return now++;
}

/* std::random_device */
unsigned _ZNSt13random_device9_M_getvalEv(void *device) {
  static unsigned last = 1;
  return last = last * 1664525 + 1013904223;
}
`;

let library: string | null | undefined;

function compile(): string | null {
  if (process.platform !== "linux") return null;
  const cwd = scratchFolder(new Map([["preload.c", encodeText(PRELOAD_C)]]));
  const words = ["-shared", "-fPIC", "-w", "-o", "preload.so", "preload.c", "-ldl"];
  if (spawnSync("cc", words, { cwd, timeout: 120_000 }).status === 0) return join(cwd, "preload.so");
  warn("cc is missing or failed, so a program's pauses take their full time.");
  return null;
}

/** Its path, once compiled. Undefined on a machine that cannot make or load it. */
export function preloadLibrary(): string | undefined {
  if (library === undefined) library = compile();
  return library ?? undefined;
}
