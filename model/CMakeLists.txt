puertas_layer(model)
target_link_libraries(puertas_model PUBLIC Qt6::Core Qt6::Concurrent)
target_precompile_headers(puertas_model PRIVATE ${core_headers})
