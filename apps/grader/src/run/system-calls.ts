// What a sleeping thread is waiting for, going by the system call that it is blocked in.
import { fs } from "@simplecity/common/node/fs";
import { readProc } from "./proc.ts";

const READABLE = 1;
const MOST_DESCRIPTORS = 1024;
/**
 * A longer timer is a runtime's background work, such as Node's after 8 s. A real pause that long would use up the time
 * limit.
 */
const LONGEST_PAUSE_MS = 5000;

export interface Wait {
  /** The descriptors that would wake it by having something to read. */
  descriptors: number[];
  /** Whether it will wake by itself. */
  hasTimer: boolean;
}

/** Reads a call's arguments. `thread` is the thread's folder in /proc. */
type Decoder = (args: readonly bigint[], thread: string) => Wait;

function memoryOf(thread: string, address: bigint, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  if (address === 0n || length === 0) return bytes;
  const descriptor = fs.openSync(`${thread}/mem`, "r");
  try {
    fs.readSync(descriptor, bytes, 0, length, address);
    return bytes;
  } finally {
    fs.closeSync(descriptor);
  }
}

function intOf(register = 0n): number {
  return Number(BigInt.asIntN(32, register));
}

function indexesBelow(count: bigint | undefined): number[] {
  return Array.from({ length: Math.min(intOf(count), MOST_DESCRIPTORS) }, (_, i) => i);
}

/** Each `struct pollfd` is eight bytes: a descriptor, and then the events that are wanted of it. */
function polled([address = 0n, count]: readonly bigint[], thread: string): number[] {
  const entries = indexesBelow(count);
  const bytes = memoryOf(thread, address, 8 * entries.length);
  return entries.flatMap((i) => (bytes.readInt16LE(8 * i + 4) & READABLE ? bytes.readInt32LE(8 * i) : []));
}

/** An `fd_set` has a bit for each descriptor. */
function selected([count, address = 0n]: readonly bigint[], thread: string): number[] {
  const descriptors = indexesBelow(count);
  const bytes = memoryOf(thread, address, Math.ceil(descriptors.length / 8));
  return descriptors.filter((i) => bytes.readUInt8(i >> 3) & (1 << (i & 7)));
}

function epolled([epoll]: readonly bigint[], thread: string): number[] {
  const entries = readProc(`${thread}/fdinfo/${intOf(epoll)}`).matchAll(/^tfd:\s*(\d+) events:\s*(\w+)/gm);
  return [...entries].flatMap(([, descriptor, events = ""]) =>
    Number.parseInt(events, 16) & READABLE ? Number(descriptor) : [],
  );
}

/** For a timeout in milliseconds, where a negative one means none. */
function isSoon(timeout: bigint | undefined): boolean {
  return intOf(timeout) >= 0 && intOf(timeout) <= LONGEST_PAUSE_MS;
}

const read: Decoder = ([descriptor]) => ({ descriptors: [intOf(descriptor)], hasTimer: false });
const poll: Decoder = (args, thread) => ({ descriptors: polled(args, thread), hasTimer: isSoon(args[2]) });
const ppoll: Decoder = (args, thread) => ({ descriptors: polled(args, thread), hasTimer: args[2] !== 0n });
const select: Decoder = (args, thread) => ({ descriptors: selected(args, thread), hasTimer: args[4] !== 0n });
const epoll: Decoder = (args, thread) => ({ descriptors: epolled(args, thread), hasTimer: isSoon(args[3]) });
const epoll2: Decoder = (args, thread) => ({ descriptors: epolled(args, thread), hasTimer: args[3] !== 0n });
const futex: Decoder = (args) => ({ descriptors: [], hasTimer: args[3] !== 0n });
const sleep: Decoder = () => ({ descriptors: [], hasTimer: true });

/** Linux's numbers for each kind of call. `read` also has readv and splice. */
const CALLS: readonly { decoder: Decoder; x64: number[]; arm64: number[] }[] = [
  { decoder: read, x64: [0, 19, 275], arm64: [63, 65, 76] },
  { decoder: poll, x64: [7], arm64: [] },
  { decoder: ppoll, x64: [271], arm64: [73] },
  { decoder: select, x64: [23, 270], arm64: [72] },
  { decoder: epoll, x64: [232, 281], arm64: [22] },
  { decoder: epoll2, x64: [441], arm64: [441] },
  { decoder: futex, x64: [202], arm64: [98] },
  { decoder: sleep, x64: [35, 230], arm64: [101, 115] },
];

/** Throws if the kernel does not tell, or the thread has ended. */
export function waitOf(thread: string): Wait {
  const { arch } = process;
  if (arch !== "x64" && arch !== "arm64") throw new Error(`The system calls of ${arch} are not known.`);
  const [call, ...args] = readProc(`${thread}/syscall`).trim().split(" ");
  const decoder = CALLS.find((kind) => kind[arch].includes(Number(call)))?.decoder;
  return decoder?.(args.map(BigInt), thread) ?? { descriptors: [], hasTimer: false };
}
