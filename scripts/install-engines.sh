#!/usr/bin/env bash
# Installs what the live tests and the benchmark need from conda-forge, and prints the settings that use it:
#   eval "$(scripts/install-engines.sh)"
set -euo pipefail
home=${PLANWARD_ENGINES:-${XDG_CACHE_HOME:-$HOME/.cache}/planward-engines}

install() {
  local name=$1
  shift
  [ "$(cat "$home/$name/packages" 2>/dev/null)" = "$*" ] && return
  rm -rf "${home:?}/$name"
  micromamba create --yes --quiet --prefix "$home/$name" --override-channels --channel conda-forge "$@" >&2
  echo "$*" >"$home/$name/packages"
}

install current terraform=1.15 opentofu=1.11 'terragrunt>=1' terraform-provider-{random,null,local,time,tls} actionlint
# Only their schemas are read, to check the table of types.
install schemas terraform-provider-{aws,google,azurerm,kubernetes,helm,vault,postgresql,github,cloudflare}
install oldest terraform=1.3
install node24 nodejs=24

# OpenTofu looks the same provider up under its own host name.
plugins=$home/current/plugins
[ -e "$plugins/registry.opentofu.org" ] || cp -R "$plugins/registry.terraform.io" "$plugins/registry.opentofu.org"
printf 'provider_installation {\n  filesystem_mirror { path = "%s" }\n}\n' "$plugins" >"$home/terraformrc"

printf 'export PATH=%q:"$PATH" TF_CLI_CONFIG_FILE=%q PLANWARD_ENGINES=%q\n' "$home/current/bin" "$home/terraformrc" "$home"
printf 'export ACTION_NODE=%q\n' "$home/node24/bin/node"
