packages:
  - packages/*
  - apps/*
  - bench
  - fuzz

# esbuild's binary arrives as an optional dependency, so its install script has nothing to do.
ignoredBuiltDependencies:
  - esbuild

# Node 20's TextDecoder reads Windows-1252's dashes and quotes as control characters, so ensure-string gets a correct one.
patchedDependencies:
  ensure-string@2.0.0: patches/ensure-string.patch

packageExtensions:
  ensure-string:
    dependencies:
      "@exodus/bytes": ^1.16.0
  # It parses with TypeScript's JavaScript API, which TypeScript 7 does not have.
  dependency-cruiser:
    dependencies:
      typescript: ~5.9.3
