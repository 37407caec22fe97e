#!/usr/bin/env bash
# usage: check.sh TENPIN
# Tests the judge with every toolchain, the slow ones too. It installs what is missing: Debian's
# packages, and in build/toolchains conda-forge's Kotlin and .NET.
set -euo pipefail
tenpin=$(realpath "${1:?usage: check.sh TENPIN}")
cd "$(dirname "$0")/../.."

missing=()
for pair in c++:g++ node:nodejs tsc:node-typescript ruby:ruby javac:default-jdk-headless rustc:rustc go:golang-go php:php-cli; do
  command -v "${pair%:*}" >/dev/null || missing+=("${pair#*:}")
done
if ((${#missing[@]})); then
  sudo=()
  ((EUID == 0)) || sudo=(sudo)
  "${sudo[@]}" apt-get update -q
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends "${missing[@]}"
fi
conda=$PWD/build/toolchains
if [[ ! -x $conda/libexec/kotlin/bin/kotlinc || ! -x $conda/lib/dotnet/dotnet ]]; then
  micromamba create -qy -p "$conda" -c conda-forge kotlin dotnet-sdk
fi

PATH=$(dirname "$tenpin"):$PATH:$conda/libexec/kotlin/bin:$conda/lib/dotnet
export TENPIN_ALL_TOOLCHAINS=1 DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
php -l lib/tenpin/programs/adapters/adapter.php
diff <(gofmt -d lib/tenpin/programs/adapters/adapter.go) /dev/null
python3 -B tests/cli/test_languages.py
python3 -B tests/cli/test_adapters.py
python3 -B tests/cli/test_verdicts.py Projects
