find_package(Qt6 REQUIRED COMPONENTS Test)
if(NOT TARGET Qt6::GuiPrivate)
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
endif()

# Tests spend their time in the libraries, and compile in half the time without optimisation.
set(unoptimised $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
set(test_headers ${widget_headers} <QSignalSpy> <QTest>)

# One program for a folder of suites, and one CTest entry for each suite in it.
function(puertas_suites folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_executable(test_${folder} ${sources})
    target_link_libraries(test_${folder} PRIVATE test_support ${ARGN})
    target_compile_options(test_${folder} PRIVATE ${unoptimised})
    target_precompile_headers(test_${folder} REUSE_FROM test_support)
    foreach(source IN LISTS sources)
        file(STRINGS ${source} line REGEX "^PUERTAS_SUITE\\(")
        if(line MATCHES "\\((.+)\\)")
            add_test(NAME ${folder}/${CMAKE_MATCH_1} COMMAND test_${folder} ${CMAKE_MATCH_1})
        endif()
    endforeach()
endfunction()

file(GLOB support CONFIGURE_DEPENDS support/*)
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC puertas_resources Qt6::Test PRIVATE Qt6::GuiPrivate)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_support PUBLIC PUERTAS_SOURCE_DIR="${PROJECT_SOURCE_DIR}" PUERTAS_BINARY_DIR="${PROJECT_BINARY_DIR}"
    PUERTAS_IS_CROSS_BUILT=$<BOOL:${CMAKE_CROSSCOMPILING}> PUERTAS_CMAKE="${CMAKE_COMMAND}" PUERTAS_LRELEASE="$<TARGET_FILE:Qt6::lrelease>")
target_compile_options(test_support PRIVATE ${unoptimised})
target_precompile_headers(test_support PRIVATE ${test_headers})

puertas_suites(model)
puertas_suites(resources)
puertas_suites(editor puertas_editor)
puertas_suites(app puertas_app)
add_dependencies(test_app puertas)

if(NOT CMAKE_CROSSCOMPILING)
    add_dependencies(test_resources catalogue_updater)
    add_test(NAME translations/fresh COMMAND catalogue_updater --check)
endif()

# Benchmarks are run by name: test_bench BrushBench. They are optimised, or the linker would put their slow
# copies of inline functions in place of the libraries'.
file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp bench/*.h)
add_executable(test_bench ${benchmarks})
target_link_libraries(test_bench PRIVATE test_support puertas_app)
target_precompile_headers(test_bench PRIVATE ${test_headers})

find_package(X11 QUIET)
if(X11_FOUND AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_executable(bench_peers peers/peers.cpp peers/xdisplay.cpp)
    target_link_libraries(bench_peers PRIVATE puertas_model Qt6::Gui X11::X11)
endif()

# Compiled in every build, so that it is checked even where the fuzzers are not built.
add_library(fuzz_entry OBJECT fuzz/fuzzer.cpp)
target_compile_definitions(fuzz_entry PRIVATE PUERTAS_READER=level)
target_link_libraries(fuzz_entry PRIVATE puertas_model)
