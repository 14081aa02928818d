# Installs for Windows one folder that runs from anywhere.
install(TARGETS puertas puertas_terminal DESTINATION .)
install(FILES $<TARGET_RUNTIME_DLLS:puertas> README.md DESTINATION .)
install(DIRECTORY docs DESTINATION .)

# What is loaded while running.
find_package(SDL2 REQUIRED)
install(IMPORTED_RUNTIME_ARTIFACTS SDL2::SDL2 DESTINATION .)
install(IMPORTED_RUNTIME_ARTIFACTS Qt6::QWindowsIntegrationPlugin Qt6::QOffscreenIntegrationPlugin DESTINATION platforms)
install(IMPORTED_RUNTIME_ARTIFACTS Qt6::QSvgPlugin Qt6::QJpegPlugin DESTINATION imageformats)
if(Qt6_VERSION VERSION_LESS 6.7)
    install(IMPORTED_RUNTIME_ARTIFACTS Qt6::QWindowsVistaStylePlugin DESTINATION styles)
else()
    install(IMPORTED_RUNTIME_ARTIFACTS Qt6::QModernWindowsStylePlugin DESTINATION styles)
endif()
install(CODE [[file(WRITE "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/qt.conf" "[Paths]\nPrefix=.\nPlugins=.\n")]])

# The tests take Qt's plugins and catalogues from that folder too.
file(RELATIVE_PATH installed ${PROJECT_BINARY_DIR} ${CMAKE_INSTALL_PREFIX})
file(WRITE ${PROJECT_BINARY_DIR}/qt.conf "[Paths]\nPrefix=${installed}\nPlugins=.\n")

if(MINGW)
    foreach(library libstdc++-6.dll libgcc_s_seh-1.dll libwinpthread-1.dll zlib1.dll)
        execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library} OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE)
        install(FILES ${path} DESTINATION .)
    endforeach()
endif()

# What a Debian system would provide, taken from the one that builds.
set(host_data /usr/share)
file(GLOB qt_catalogues ${host_data}/qt6/translations/qtbase_*.qm)
install(FILES ${qt_catalogues} DESTINATION translations)
install(FILES ${host_data}/fonts/truetype/quicksand/Quicksand-Bold.ttf ${host_data}/doc/fonts-quicksand/copyright DESTINATION fonts OPTIONAL)
