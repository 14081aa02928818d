add_subdirectory(rules)

puertas_layer(model)
get_target_property(sources puertas_model SOURCES)
get_target_property(rules puertas_rules SOURCES)
list(REMOVE_ITEM sources ${rules})
set_target_properties(puertas_model PROPERTIES SOURCES "${sources}")
target_link_libraries(puertas_model PUBLIC puertas_rules Qt6::Core Qt6::Concurrent)

# Qt's own qUncompress() cannot be given a limit.
find_package(ZLIB REQUIRED)
target_link_libraries(puertas_model PRIVATE ZLIB::ZLIB)
target_precompile_headers(puertas_model PRIVATE ${core_headers})
set_source_files_properties(core/leave.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # It includes windows.h.
