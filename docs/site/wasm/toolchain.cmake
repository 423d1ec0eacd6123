# Clang, aimed at WebAssembly. The C and C++ libraries are those of the compiler
# that the workbench runs, so that what is built here links with what is built
# there. tools/judge/web/toolchain.py unpacks them, and sets WASI_ROOT.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasip1)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES WASI_ROOT)
set(WASI ON)

# Those libraries cannot unwind the stack. So `throw` and `try` compile, but a
# throw ends the program.
string(JOIN " " CMAKE_CXX_FLAGS_INIT -fignore-exceptions -nostdlibinc
    "-isystem \"${WASI_ROOT}/include/c++/v1\""
    "-isystem \"${WASI_ROOT}/include/wasm32-wasip1\"")

# The linker is called directly: Clang would look for its own run-time library,
# and would run any wasm-opt that it came across.
set(CMAKE_CXX_LINK_EXECUTABLE "\"${WASI_LINKER}\" <LINK_FLAGS> <OBJECTS> \
-o <TARGET> <LINK_LIBRARIES> \"-L${WASI_ROOT}/lib/wasm32-wasip1\" \
\"-L${WASI_ROOT}/lib/wasm32-unknown-wasip1\" \
-lc++ -lc++abi -lc -lclang_rt.builtins")
