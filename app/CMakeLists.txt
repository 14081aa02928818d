puertas_layer(app)
target_link_libraries(puertas_app PUBLIC puertas_editor)
target_compile_definitions(puertas_app PUBLIC PUERTAS_VERSION="${PROJECT_VERSION}")
target_precompile_headers(puertas_app PRIVATE ${widget_headers})

# Only SDL's headers: the library is loaded after the first frame, which keeps it out of the launch time.
find_package(SDL2 REQUIRED)
target_include_directories(puertas_app SYSTEM PUBLIC ${SDL2_INCLUDE_DIRS})

# The desktop is asked over D-Bus to keep the screen on.
if(UNIX AND NOT APPLE)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_link_libraries(puertas_app PRIVATE Qt6::DBus)
endif()
# These include the system's own headers, whose macros clash with ordinary names.
set_source_files_properties(cli/console.cpp devices/display/screenwaker.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(puertas WIN32 main.cpp)
target_link_libraries(puertas PRIVATE puertas_app)

# A Windows terminal does not wait for a window program. It finds this twin first, and does.
if(WIN32)
    add_executable(puertas_terminal main.cpp)
    target_link_libraries(puertas_terminal PRIVATE puertas_app)
    set_target_properties(puertas_terminal PROPERTIES OUTPUT_NAME puertas SUFFIX .com)
endif()
