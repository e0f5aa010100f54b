// Importing node:fs as a module evaluates all its lazy parts, which costs a tenth of a short run.
export const fs = process.getBuiltinModule("node:fs");
