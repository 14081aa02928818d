puertas_layer(model)
target_link_libraries(puertas_model PUBLIC Qt6::Core Qt6::Concurrent)

# Qt's own qUncompress() cannot be given a limit.
find_package(ZLIB REQUIRED)
target_link_libraries(puertas_model PRIVATE ZLIB::ZLIB)
target_precompile_headers(puertas_model PRIVATE ${core_headers})
set_source_files_properties(core/leave.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # It includes windows.h.
