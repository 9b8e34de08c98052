#!/bin/sh
# Makes sure that the tests have Chromium, its driver, Firefox and, on Linux, WebKit with a screen.
set -eu

has() {
  for name in "$@"; do command -v "$name" >/dev/null && return 0; done
  return 1
}

missing=""
[ -n "${CHROMIUM:-}" ] || has chromium chromium-browser google-chrome || missing="$missing chromium"
has chromedriver || missing="$missing chromium-driver"
has firefox firefox-esr || missing="$missing firefox-esr"
if [ "$(uname)" = Linux ]; then
  has WebKitWebDriver || missing="$missing webkit2gtk-driver"
  has Xvfb || missing="$missing xvfb"
fi
[ -n "$missing" ] || exit 0

as_root=""
[ "$(id -u)" = 0 ] || as_root="sudo -n"
# shellcheck disable=SC2086 # both variables are lists of words
if has apt-get && $as_root apt-get update -qq &&
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    $missing fonts-thai-tlwg fonts-dejavu-core; then
  exit 0
fi

cat >&2 <<END
The tests need browsers that could not be installed automatically:$missing
  Debian:    sudo apt-get install$missing
  Fedora:    sudo dnf install chromium chromedriver firefox /usr/bin/WebKitWebDriver /usr/bin/Xvfb
  macOS:     brew install --cask google-chrome chromedriver firefox
  Elsewhere: put chromium (or google-chrome), a chromedriver of the same version and firefox on PATH;
             on Linux, WebKitWebDriver and Xvfb too.
If Chromium is not on PATH, set CHROMIUM to the full path of the program.
END
exit 1
