# shellcheck shell=bash
# Sourced by ./dev. Each need_* finds a tool or installs it, into .tools/ wherever that is possible.

TOOLS=$PWD/.tools
WASM=wasm32-unknown-unknown
TRUNK_VERSION=0.21.14
FALLBACK_RUST_VERSION=1.96.0
export PATH="$TOOLS/rust/bin:$TOOLS/bin:$TOOLS/trunk/bin:$TOOLS/shellcheck/bin:$PWD/node_modules/.bin:$PATH:$TOOLS/hugo/bin:$TOOLS/pdftoppm/bin:$TOOLS/firefox-esr/bin:$TOOLS/pandoc/bin"

has() { command -v "$1" >/dev/null; }

fail() {
  echo "dev: $*" >&2
  exit 1
}

# together FIRST SECOND
# Runs two commands at once, as each has stretches that leave a core idle. SECOND's output comes last.
# Unlike a background job, a pipeline stops at Ctrl-C.
together() {
  "$2" </dev/null 2>&1 | tail -n 500 | {
    trap cat EXIT
    "$1" </dev/null
  }
  hash -r
}

# from_conda FOLDER PACKAGE...
from_conda() {
  has micromamba && micromamba create --quiet --yes --prefix "$TOOLS/$1" --channel conda-forge "${@:2}" && hash -r
}

# Only as root, as in a container, or when TILEPROOF_SUDO=1 asks for it: a contributor's own system is left alone.
from_apt() {
  has apt-get || return
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
  if [ "$(id -u)" != 0 ]; then
    [ "${TILEPROOF_SUDO:-}" = 1 ] || return
    apt=(sudo "${apt[@]}")
  fi
  [ -n "${is_apt_updated:-}" ] || "${apt[@]}" update || return
  is_apt_updated=1
  "${apt[@]}" install -y "$@"
}

# missing NAME DEBIAN_PACKAGE
missing() {
  fail "$1 is missing. Install it with your package manager. On Debian or Ubuntu, TILEPROOF_SUDO=1 lets this script run: sudo apt-get install $2"
}

need_rust() {
  has cargo || fail "Rust is missing. Install it with rustup."
  [ -d "$(rustc --print target-libdir --target "$WASM")" ] ||
    { has rustup && rustup target add "$WASM"; } ||
    # That standard library only works with the compiler that was built with it.
    from_conda rust "rust=$FALLBACK_RUST_VERSION" "rust-std-$WASM=$FALLBACK_RUST_VERSION" ||
    fail "cannot install Rust's $WASM target with rustup or micromamba."
  { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1 || rustup component add clippy rustfmt
}

need_node_packages() {
  has npm || fail "Node.js is missing. Install version 20.19 or later."
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
}

need_trunk_and_packages() {
  need_node_packages
  has trunk || from_conda trunk "trunk=$TRUNK_VERSION" ||
    cargo install trunk --version "$TRUNK_VERSION" --locked --debug --root "$TOOLS"
}

need_wasm_bindgen() {
  # The command must be the same version as the library.
  local version
  version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | tail -n 1 | cut -d '"' -f 2)
  # It spends its time in walrus. Optimising the rest would cost more than the first few builds gain.
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] ||
    cargo install wasm-bindgen-cli --version "$version" --no-default-features --bin wasm-bindgen --force --root "$TOOLS" \
      --debug --config=profile.dev.{debug=false,debug-assertions=false,overflow-checks=false,package.walrus.opt-level=1}
}

need_web_tools() {
  need_rust
  together need_wasm_bindgen need_trunk_and_packages
}

# need_program NAME [CONDA_PACKAGE DEBIAN_PACKAGE]
need_program() {
  has "$1" || from_apt "${3:-$1}" || from_conda "$1" "${2:-$1}" || missing "$1" "${3:-$1}"
}

# from_pypi FOLDER PACKAGE...
from_pypi() {
  local folder=$TOOLS/$1 wanted=${*:2}
  [ "$(cat "$folder/installed" 2>/dev/null)" != "$wanted" ] || return 0
  { python3 -m venv "$folder" || { from_apt python3-venv && python3 -m venv "$folder"; }; } ||
    fail "Python 3.11 or later is missing, or its venv module is."
  "$folder/bin/python" -m pip install --quiet "${@:2}"
  echo "$wanted" >"$folder/installed"
}

need_linters() {
  need_rust
  need_node_packages
  need_program shellcheck
  from_pypi python-lint ruff==0.17.8 mypy==2.5.0
}

# What the benchmarks compare with. PARI comes inside cypari2, and CaDiCaL inside python-sat.
need_peers() {
  from_pypi peers cypari2==2.2.0 networkx==3.6.1 ortools==9.15.6755 python-sat==1.9.dev27
  [ -d "$TOOLS/jsxgraph/node_modules/jsxgraph" ] ||
    npm install --no-audit --no-fund --prefix "$TOOLS/jsxgraph" jsxgraph@1.14.4
}

# browser NAME...
# Prints the path of the first that is not a snap, or a script that starts one. A snap cannot read the tests' /tmp.
browser() {
  local name path
  for name; do
    while read -r path; do
      [[ $path == /snap/* ]] || grep -qI /snap/bin/ "$path" || { echo "$path" && return; }
    done < <(type -aP "$name")
  done
  return 1
}

# Sets FIREFOX.
need_firefox() {
  [ -z "${FIREFOX:-}" ] || return 0
  browser firefox-esr firefox >/dev/null || from_apt firefox-esr || from_conda firefox-esr firefox || true
  FIREFOX=$(browser firefox-esr firefox) || fail "Firefox is missing, or is a snap. Install Mozilla's own build, and set FIREFOX to its path."
  export FIREFOX
}

# Sets CHROMIUM to a browser on this system, or else has Playwright fetch its own.
need_chromium() {
  [ -z "${CHROMIUM:-}" ] || return 0
  # Ubuntu's package is a snap.
  browser chromium google-chrome >/dev/null || grep -qs ^ID=ubuntu /etc/os-release || from_apt chromium || true
  CHROMIUM=$(browser chromium google-chrome || true)
  export CHROMIUM
  if [ -z "$CHROMIUM" ]; then
    export PLAYWRIGHT_BROWSERS_PATH=$TOOLS/browsers
    npx playwright install --only-shell chromium
  fi
}

# WebKitGTK runs on Linux alone, and needs a display. Later releases of Debian and Ubuntu rename its driver.
need_webkit() {
  [ "$(uname)" = Linux ] || return 0
  has WebKitWebDriver || from_apt --no-install-recommends webkit2gtk-driver ||
    from_apt --no-install-recommends webkitgtk-webdriver || missing WebKitWebDriver webkit2gtk-driver
  has Xvfb || from_apt --no-install-recommends xvfb || missing Xvfb xvfb
}

need_test_programs() {
  need_node_packages
  need_chromium
  need_firefox
  need_webkit
  need_program hugo
  has jekyll || from_apt --no-install-recommends jekyll || missing jekyll jekyll
  need_program pandoc
  need_program pdftoppm poppler poppler-utils
  kpsewhich tikz.sty >/dev/null 2>&1 || from_apt --no-install-recommends texlive-latex-base texlive-pictures ||
    missing "pdfLaTeX with TikZ" texlive-pictures
}
