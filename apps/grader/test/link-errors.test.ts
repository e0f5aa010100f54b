import { expect, test } from "vitest";
import { linkErrorSentences } from "../src/build/link-errors.ts";

const FILES = new Map(["main.cpp", "src/map.cpp", "map.h"].map((path) => [path, new Uint8Array()]));
const STRING = "std::__cxx11::basic_string<char, std::char_traits<char>, std::allocator<char> >";

test.each([
  [
    `/usr/bin/ld: .objects/0-main_cpp.o: in function \`main':
main.cpp:(.text+0x55): undefined reference to \`show(std::vector<${STRING}, std::allocator<${STRING} > >&)'
/usr/bin/ld: main.cpp:(.text+0x78): undefined reference to \`n'
/usr/bin/ld: .objects/1-map_cpp.o: in function \`h()':
map.h:6: undefined reference to \`n'`,
    [
      "`show(std::vector<std::string>&)` is used in main.cpp, but no file that was linked defines it.",
      "`n` is used in main.cpp and src/map.cpp, but no file that was linked defines it.",
    ],
  ],
  [
    `/usr/bin/ld: map.o:(.bss+0x0): multiple definition of \`n'; main.o:(.bss+0x0): first defined here
/usr/bin/ld: map.o:(.bss+0x40): multiple definition of \`__odr_asan.n'; main.o:(.bss+0x40): first defined here`,
    ["`n` is defined more than once, in main.cpp and src/map.cpp."],
  ],
  [
    "/usr/bin/ld: /tmp/ccA.o:(.bss+0x0): multiple definition of `n'; /tmp/ccB.o:(.bss+0x0): first defined here",
    ["`n` is defined more than once."],
  ],
  [
    "main.cpp:(.text+0xc): undefined reference to `vtable for Zone'",
    ["A virtual function of the class `Zone` is declared, but no file that was linked defines it."],
  ],
  ["(.text+0x17): undefined reference to `main'", ["No file that was linked defines `main`."]],
  ["main.cpp:1:1: error: 'oops' does not name a type", []],
])("a linker's log is told in sentences: %#", (log, sentences) => {
  expect(linkErrorSentences(log, FILES)).toEqual(sentences);
});

test("of many, the first three are told and the rest are counted", () => {
  const log = [..."abcde"].map((name) => `main.cpp:1: undefined reference to \`${name}'`).join("\n");
  expect(linkErrorSentences(log, FILES).slice(3)).toEqual(["The linker names 2 more."]);
});
