#!/bin/bash
# Gradescope runs this once, as it builds the autograder's image.
set -eu
cd "$(dirname "$0")/.."
[ -d source/course ] || cd /autograder

# Ubuntu 22.04, the usual image, comes with a compiler that is too old.
if grep -qs 'Ubuntu 22\.04' /etc/os-release; then
    if ! command -v g++-12; then
        apt-get update
        DEBIAN_FRONTEND=noninteractive apt-get install -y g++-12
    fi
    export CXX=g++-12
fi

# Marking nothing installs the packages, and compiles our side of the checks.
mkdir -p submission results
sh source/course/course gradescope ARGUMENTS --run .
rm results/results.json
