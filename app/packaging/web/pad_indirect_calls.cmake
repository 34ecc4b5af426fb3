# Copies the WebAssembly module `input_file` to `output_file`, with a `nop` after each indirect call.
#
# The interpreter of WebKit 2.50 and Safari 26.0 attributes an indirect call's exception to the next instruction
# (WebKit bug 299629). If the call ends a `try` block, the exception is not caught, and any script error crashes the tab.
find_program(WASM2WAT wasm2wat REQUIRED)
find_program(WAT2WASM wat2wasm REQUIRED)
set(features --enable-exceptions --enable-threads)
execute_process(
    COMMAND ${WASM2WAT} ${features} --no-check ${input_file}
    COMMAND sed -E "s/^ *(call_indirect .*\\(type [0-9]+\\))$/\\1 nop/"
    COMMAND ${WAT2WASM} ${features} - -o ${output_file}
    COMMAND_ERROR_IS_FATAL ANY)
