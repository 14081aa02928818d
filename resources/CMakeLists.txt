puertas_layer(resources)
find_package(GIF 5.1 REQUIRED)
target_link_libraries(puertas_resources PUBLIC puertas_model Qt6::Widgets GIF::GIF PRIVATE Qt6::Svg)
target_precompile_headers(puertas_resources PRIVATE ${widget_headers})

file(GLOB_RECURSE data CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.svg *.paquete *.tune web/*.html web/*.css web/*.js)
qt_add_resources(puertas_resources data PREFIX / FILES ${data})

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(puertas_resources manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

if(PUERTAS_RULES_MODULE)
    set_source_files_properties(${PUERTAS_RULES_MODULE} PROPERTIES GENERATED ON QT_RESOURCE_ALIAS rules.wasm)
    qt_add_resources(puertas_resources module PREFIX /web FILES ${PUERTAS_RULES_MODULE})
    add_dependencies(puertas_resources puertas_module)
endif()

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled_catalogues ${catalogues} OPTIONS -silent)
qt_add_resources(puertas_resources translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_catalogues})
# The English ones also tell what there is to translate.
list(FILTER catalogues INCLUDE REGEX "_en\\.ts$")
qt_add_resources(puertas_resources template PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${catalogues})

# Xlib tells what is printed on a key. Its macros clash with ordinary names, so its users are compiled alone.
find_package(X11 QUIET)
if(X11_FOUND AND X11_Xkb_FOUND AND NOT APPLE)
    target_compile_definitions(puertas_resources PUBLIC PUERTAS_X11)
    target_link_libraries(puertas_resources PUBLIC X11::X11)
endif()
set_source_files_properties(keyboard/keyboardlayout.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
