# The rules, bots and solvers. They use the standard library alone, without exceptions or threads, so that they
# compile wherever C++ does.
puertas_layer(rules)
set_target_properties(puertas_rules PROPERTIES AUTOMOC OFF)
target_compile_options(puertas_rules PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-fno-exceptions>)

# Compiled in every build, so that it is checked even where there is no module.
add_library(puertas_module_entry OBJECT web/main.cpp)
target_link_libraries(puertas_module_entry PRIVATE puertas_rules)

# The same rules as a WebAssembly module, for exported pages. PUERTAS_RULES_MODULE is its path, or is empty if no
# compiler here can build it. PUERTAS_WASM_COMPILER may name a Clang that has WASI's C and C++ libraries.
set(PUERTAS_RULES_MODULE "" CACHE INTERNAL "")
find_program(PUERTAS_WASM_COMPILER NAMES clang++-16 clang++ NO_CACHE)
if(PUERTAS_WASM_COMPILER)
    file(REAL_PATH ${PUERTAS_WASM_COMPILER} compiler)
    cmake_path(GET compiler PARENT_PATH tools)
    set(link ${PUERTAS_WASM_COMPILER} --target=wasm32-wasi -std=c++20 -Oz -fno-exceptions -fno-rtti -mexec-model=reactor
        -nostdinc++ -isystem ${tools}/../include/wasm32-wasi/c++/v1 -Wl,--strip-all,--stack-first,-z,stack-size=1048576)
    file(CONFIGURE OUTPUT probe.cpp CONTENT "#include <string>\nstd::string probe = std::to_string(1);\n")
    execute_process(COMMAND ${link} probe.cpp -o probe.wasm WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}
        RESULT_VARIABLE failure OUTPUT_QUIET ERROR_QUIET)
endif()
if(NOT PUERTAS_WASM_COMPILER OR failure)
    message(STATUS "No compiler for WebAssembly was found, so this build cannot export web pages")
    return()
endif()

get_target_property(sources puertas_rules SOURCES)
list(FILTER sources INCLUDE REGEX "\\.cpp$")
list(APPEND sources ${CMAKE_CURRENT_SOURCE_DIR}/web/main.cpp)
list(TRANSFORM sources REPLACE "(.+)" "#include \"\\1\"\n")
string(CONCAT includes ${sources})
file(CONFIGURE OUTPUT module.cpp CONTENT "${includes}")
set(PUERTAS_RULES_MODULE ${CMAKE_CURRENT_BINARY_DIR}/rules.wasm CACHE INTERNAL "")
add_custom_command(OUTPUT ${PUERTAS_RULES_MODULE}
    COMMAND ${link} -Wall -Wextra $<$<BOOL:${PUERTAS_WERROR}>:-Werror> -I ${PROJECT_SOURCE_DIR} -MD -MF rules.d
            -Wl,--export=roomFor,--export=answer module.cpp -o ${PUERTAS_RULES_MODULE}
    DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/module.cpp DEPFILE rules.d COMMAND_EXPAND_LISTS VERBATIM)
add_custom_target(puertas_module DEPENDS ${PUERTAS_RULES_MODULE})
