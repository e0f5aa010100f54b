// The two scripts that Gradescope looks for at the top of an autograder zip.

export const SETUP = `#!/usr/bin/env bash
# Run once, when Gradescope builds the image. The image promises neither Node nor a compiler.
set -euo pipefail
if command -v apt-get >/dev/null; then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y build-essential cmake bubblewrap python3 default-jdk-headless curl ca-certificates xz-utils
elif command -v dnf >/dev/null; then
  # Some images have curl-minimal, which clashes with curl.
  command -v curl >/dev/null || dnf install -y curl
  dnf install -y gcc gcc-c++ libasan libubsan make cmake binutils bubblewrap python3 util-linux ca-certificates tar xz
  dnf install -y java-17-openjdk-devel || dnf install -y java-latest-openjdk-devel || echo "No JDK was found, so Java cannot be graded." >&2
else
  echo "This image has neither apt-get nor dnf. Choose Ubuntu 22.04 as the base image." >&2
  exit 1
fi

if ! node -e 'process.getBuiltinModule("node:fs")' 2>/dev/null; then
  release=v20.20.2
  case "$(uname -m)" in aarch64) arch=arm64 ;; *) arch=x64 ;; esac
  file=node-$release-linux-$arch.tar.xz
  cd "$(mktemp -d)"
  curl -fsSLO "https://nodejs.org/dist/$release/$file"
  curl -fsSL "https://nodejs.org/dist/$release/SHASUMS256.txt" | grep " $file$" | sha256sum -c -
  tar -xJf "$file" -C /usr/local --strip-components=1
  hash -r
fi

# Better that the image fail to build than that every submission fail.
if ! node -e 'process.getBuiltinModule("node:fs")'; then
  echo "Node 20 cannot start on this image, whose C library may be too old (as in Ubuntu 18.04). Choose Ubuntu 22.04." >&2
  exit 1
fi
`;

export const RUN_AUTOGRADER = `#!/usr/bin/env bash
set -euo pipefail
# Gradescope runs a copy of this from /autograder; the original lies in /autograder/source.
root=$(cd "$(dirname "$0")" && pwd)
[ -d "$root/source" ] || root=$(dirname "$root")
exec node "$root/source/grader/simplecity-grader.mjs" run-on-gradescope "$root"
`;
