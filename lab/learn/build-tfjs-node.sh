#!/bin/sh
# Builds a copy of tfjs-node against a libtensorflow that is already here, such as conda-forge's. For Linux.
# Usage, from the checkout's root: sh lab/learn/build-tfjs-node.sh PREFIX NEW_FOLDER
# It prints the settings that make `fizzlab train` use the copy.
set -eu

refuse() {
  echo "$1" >&2
  exit 2
}

[ $# -eq 2 ] || refuse 'Give the folder that holds lib/libtensorflow.so, and a new folder to build in.'
modules=$PWD/node_modules
[ -e "$1/lib/libtensorflow.so" ] || refuse "$1: this holds no lib/libtensorflow.so."
[ ! -e "$2" ] || refuse "$2: this already exists, so it was left alone. Choose another folder."
[ -d "$modules/@tensorflow/tfjs-node" ] || refuse 'npm left tfjs-node out. Run: npm ci --ignore-scripts'
prefix=$(cd "$1" && pwd)

mkdir -p "$2"
cd "$2"
# The copy must find the checkout's own TensorFlow.js, and not a second one.
ln -s "$modules" node_modules
cp -R "$modules/@tensorflow/tfjs-node" tfjs-node
cd tfjs-node
rm -rf deps lib
mkdir deps
ln -s "$prefix/include" "$prefix/lib" deps/

# Node's headers are downloaded only where they did not come with it.
node_prefix=$(node -p 'path.resolve(process.execPath, "../..")')
[ ! -e "$node_prefix/include/node/node_api.h" ] || export npm_config_nodedir="$node_prefix"
PATH=$modules/.bin:$PATH npm run build-addon-from-source >&2

echo "export FIZZLAB_TFJS_NODE='$PWD'"
# conda-forge's build needs a newer C++ library than the one that Node has already loaded.
[ ! -e "$prefix/lib/libstdc++.so.6" ] || echo "export LD_PRELOAD='$prefix/lib/libstdc++.so.6'"
