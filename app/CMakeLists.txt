puertas_layer(app)
target_link_libraries(puertas_app PUBLIC puertas_editor)
target_compile_definitions(puertas_app PUBLIC PUERTAS_VERSION="${PROJECT_VERSION}")
target_precompile_headers(puertas_app PRIVATE ${widget_headers})

# Only SDL's headers: the library is loaded after the first frame, which keeps it out of the launch time.
find_package(SDL2 REQUIRED)
target_include_directories(puertas_app SYSTEM PUBLIC ${SDL2_INCLUDE_DIRS})

# Xlib tells what is printed on a key. Its macros clash with ordinary names, so its one user is compiled alone.
find_package(X11 QUIET)
if(X11_FOUND AND X11_Xkb_FOUND)
    target_compile_definitions(puertas_app PRIVATE PUERTAS_X11)
    target_link_libraries(puertas_app PRIVATE X11::X11)
endif()
set_source_files_properties(devices/input/keyboardlayout.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(puertas main.cpp)
target_link_libraries(puertas PRIVATE puertas_app)
