# Installing and packaging. The program carries its art, levels and translations inside it.
include(GNUInstallDirs)
set(desktop ${CMAKE_CURRENT_LIST_DIR})

install(TARGETS puertas)
# A double click goes to the first of these by name, which is the game.
install(FILES ${desktop}/puertas.desktop ${desktop}/puertas.editor.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${desktop}/puertas.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ${desktop}/../art/ui/puertas.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/puertas)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/puertas)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME puertas)
set(CPACK_PACKAGE_CONTACT "The Puertas developers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Halloween, La Torre and Snake, in Spanish, English and Portuguese.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded while running, and so escapes shlibdeps.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, libsdl2-2.0-0, fonts-quicksand, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "desktop-file-utils, hicolor-icon-theme, shared-mime-info, xdg-utils")
include(CPack)
