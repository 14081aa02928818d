puertas_layer(app)
target_link_libraries(puertas_app PUBLIC puertas_editor)
target_compile_definitions(puertas_app PUBLIC PUERTAS_VERSION="${PROJECT_VERSION}")
target_precompile_headers(puertas_app PRIVATE ${widget_headers})

# Only SDL's headers: the library is loaded after the first frame, which keeps it out of the launch time.
find_package(SDL2 REQUIRED)
target_include_directories(puertas_app SYSTEM PUBLIC ${SDL2_INCLUDE_DIRS})

add_executable(puertas main.cpp)
target_link_libraries(puertas PRIVATE puertas_app)
