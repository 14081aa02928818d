puertas_layer(resources)
target_link_libraries(puertas_resources PUBLIC puertas_model Qt6::Widgets PRIVATE Qt6::Svg)
target_precompile_headers(puertas_resources PRIVATE ${widget_headers})

file(GLOB_RECURSE data CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.svg *.paquete *.tune)
qt_add_resources(puertas_resources data PREFIX / FILES ${data})

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled_catalogues ${catalogues} OPTIONS -silent)
qt_add_resources(puertas_resources translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_catalogues})
