// The two scripts that Gradescope looks for at the top of an autograder zip.

/** Supported until April 2028. */
const NODE_LTS = 24;

export const SETUP = `#!/usr/bin/env bash
# Run once, when Gradescope builds the image. The image promises neither Node nor a compiler.
set -euo pipefail
# An image's default JDK can be years old (11 on Ubuntu 22.04), so the newest that it offers is taken.
install_first() {
  local installer=$1 package
  shift
  for package; do "$installer" install -y "$package" && return; done
  echo "No JDK was found, so Java cannot be graded." >&2
}

if command -v apt-get >/dev/null; then
  export DEBIAN_FRONTEND=noninteractive
  apt-get update
  apt-get install -y build-essential cmake bubblewrap python3 curl ca-certificates xz-utils
  install_first apt-get openjdk-{25,21,17}-jdk-headless default-jdk-headless
elif command -v dnf >/dev/null; then
  # Some images have curl-minimal, which clashes with curl.
  command -v curl >/dev/null || dnf install -y curl
  dnf install -y gcc gcc-c++ libasan libubsan make cmake binutils bubblewrap python3 util-linux ca-certificates tar xz
  install_first dnf java-{25,21,latest,17}-openjdk-devel
else
  echo "This image has neither apt-get nor dnf. Choose Ubuntu 22.04 as the base image." >&2
  exit 1
fi

# A JDK that came with the image may still be the one on the PATH.
newest=0
for javac in /usr/lib/jvm/*/bin/javac; do
  [[ $("$javac" -version 2>&1) =~ javac\\ ([0-9]+) ]] && ((BASH_REMATCH[1] > newest)) || continue
  newest=\${BASH_REMATCH[1]}
  ln -sf "$javac" "\${javac%c}" /usr/local/bin/
done

has_node() { node -e 'process.exit(parseInt(process.versions.node) >= ${NODE_LTS} ? 0 : 1)'; }

if ! has_node 2>/dev/null; then
  releases=https://nodejs.org/dist/latest-v${NODE_LTS}.x
  case "$(uname -m)" in aarch64) arch=arm64 ;; *) arch=x64 ;; esac
  cd "$(mktemp -d)"
  sum=$(curl -fsSL "$releases/SHASUMS256.txt" | grep "linux-$arch.tar.xz$")
  file=\${sum##* }
  curl -fsSLO "$releases/$file"
  sha256sum -c - <<<"$sum"
  tar -xJf "$file" -C /usr/local --strip-components=1 "\${file%.tar.xz}/bin/node"
  hash -r
fi

# Better that the image fail to build than that every submission fail.
if ! has_node; then
  echo "Node ${NODE_LTS} cannot start on this image, whose C library may be too old (as in Ubuntu 18.04). Choose Ubuntu 22.04." >&2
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
