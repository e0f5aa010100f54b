import { expect, test } from "vitest";
import { commandWords } from "../src/build/shell.ts";

test.each([
  ["java -cp lib/*:. Main", ["java", "-cp", "lib/*", ".", "Main"]],
  ["java -jar target/*.jar", ["java", "-jar", "target/*.jar"]],
  ["cd src && './my city' < in.txt", ["cd", "src", "./my city", "in.txt"]],
])("every word of %s may name a file", (command, words) => {
  expect(commandWords(command)).toEqual(words);
});
