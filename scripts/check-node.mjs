// Every script imports this first, and every file of a bundle begins with it. Keep it to syntax that any Node can read.
if (!process.getBuiltinModule) {
  console.error(
    `SimpleCity needs Node 20.20, or 22.3 or later, and this is Node ${process.versions.node}. Get a current one from https://nodejs.org`,
  );
  process.exit(2);
}
