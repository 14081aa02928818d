puertas_layer(editor)
target_link_libraries(puertas_editor PUBLIC puertas_resources)
target_precompile_headers(puertas_editor PRIVATE ${widget_headers} <QFormLayout> <QListWidget> <QMainWindow> <QMenu>
    <QUndoStack> <QtConcurrentRun>)

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(puertas_editor manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
