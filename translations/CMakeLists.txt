add_executable(catalogue_updater EXCLUDE_FROM_ALL update.cpp)
target_link_libraries(catalogue_updater PRIVATE puertas_resources)
target_compile_definitions(catalogue_updater PRIVATE
    PUERTAS_SOURCE_DIR="${PROJECT_SOURCE_DIR}" PUERTAS_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
add_custom_target(update_translations COMMAND catalogue_updater)
