# Installs as a Linux desktop expects, and makes the .deb.
include(GNUInstallDirs)
set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
set(documents ${CMAKE_INSTALL_DATADIR}/doc/puertas)

install(TARGETS puertas)
# A double click goes to the first of these by name, which is the game.
install(FILES ${desktop}/puertas.desktop ${desktop}/puertas.editor.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${desktop}/puertas.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ${desktop}/games.puertas.Puertas.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${desktop}/../art/ui/puertas.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/README.es.md ${desktop}/copyright DESTINATION ${documents})
install(FILES ${desktop}/lintian-overrides DESTINATION ${CMAKE_INSTALL_DATADIR}/lintian/overrides RENAME puertas)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${documents})

# Debian wants these compressed, without a date inside.
find_program(GZIP gzip REQUIRED)
function(puertas_install_compressed name destination)
    set(compressed ${PROJECT_BINARY_DIR}/${name}.gz)
    install(CODE "execute_process(COMMAND \"${GZIP}\" -9nc \"${desktop}/${name}\" OUTPUT_FILE \"${compressed}\" COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES ${compressed} DESTINATION ${destination})
endfunction()
puertas_install_compressed(puertas.6 ${CMAKE_INSTALL_MANDIR}/man6)
puertas_install_compressed(changelog ${documents})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME puertas)
# The project has no mailbox, and Debian requires an address: .invalid is reserved for saying so.
set(CPACK_PACKAGE_CONTACT "The Puertas developers <puertas@puertas.invalid>")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Plan a round of Halloween, race down La Torre, or sneak past guards as Snake.
The editor knows the rules of each, and makes campaigns to share.
In Spanish, English and Portuguese; the games also in French, German, Chinese
and Arabic.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded while running, and so escapes shlibdeps.
# The SVG plug-ins are in libqt6svg6 on Debian 12, and from Debian 13 on in a package of their own.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-svg-plugins | libqt6svg6 (<< 6.5), qt6-qpa-plugins, qt6-wayland, qt6-translations-l10n, libsdl2-2.0-0, fonts-quicksand, fonts-dejavu-core, fonts-wqy-microhei | fonts-noto-cjk")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "desktop-file-utils, hicolor-icon-theme, shared-mime-info, xdg-utils")
include(CPack)
