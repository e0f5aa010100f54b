// The two scripts that Gradescope looks for at the top of an autograder zip.

export const SETUP = `#!/usr/bin/env bash
# Run once, when Gradescope builds the image. The image promises neither Node nor a compiler.
set -euo pipefail
apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y build-essential bubblewrap python3 default-jdk-headless curl ca-certificates xz-utils

if ! node -e 'process.getBuiltinModule("node:fs")' 2>/dev/null; then
  release=v20.20.2
  case "$(uname -m)" in aarch64) arch=arm64 ;; *) arch=x64 ;; esac
  file=node-$release-linux-$arch.tar.xz
  cd "$(mktemp -d)"
  curl -fsSLO "https://nodejs.org/dist/$release/$file"
  curl -fsSL "https://nodejs.org/dist/$release/SHASUMS256.txt" | grep " $file$" | sha256sum -c -
  tar -xJf "$file" -C /usr/local --strip-components=1
fi
`;

export const RUN_AUTOGRADER = `#!/usr/bin/env bash
set -euo pipefail
# Gradescope runs a copy of this from /autograder; the original lies in /autograder/source.
root=$(cd "$(dirname "$0")" && pwd)
[ -d "$root/source" ] || root=$(dirname "$root")
exec node "$root/source/grader/simplecity-grader.mjs" run-on-gradescope "$root"
`;
