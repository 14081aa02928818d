puertas_layer(editor)
target_link_libraries(puertas_editor PUBLIC puertas_resources)
target_precompile_headers(puertas_editor PRIVATE ${widget_headers} <QFormLayout> <QListWidget> <QMainWindow> <QMenu>
    <QUndoStack> <QtConcurrentRun>)
