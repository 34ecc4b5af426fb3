# The install rules, and the CPack configuration of the Debian package.
include(GNUInstallDirs)
set(application_id org.ponglab.PongLab)

install(TARGETS ponglab)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/${application_id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/${application_id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/${application_id}.mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME ${application_id}.xml)
install(FILES ${PROJECT_SOURCE_DIR}/qml/icons/ponglab.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME ${application_id}.svg)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${CMAKE_CURRENT_LIST_DIR}/notices.txt TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)

file(ARCHIVE_CREATE OUTPUT ${PROJECT_BINARY_DIR}/ponglab.1.gz PATHS ${CMAKE_CURRENT_LIST_DIR}/ponglab.1
    FORMAT raw ENCODING OEM COMPRESSION GZip COMPRESSION_LEVEL 9)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/ponglab.1 ${CMAKE_CURRENT_LIST_DIR}/runtime-packages.txt)
install(FILES ${PROJECT_BINARY_DIR}/ponglab.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

# Plug-ins and QML modules are loaded at run time, so dpkg-shlibdeps cannot see them.
file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/runtime-packages.txt runtime_packages)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.7)
    list(APPEND runtime_packages qt6-svg-plugins)
endif()
list(JOIN runtime_packages ", " CPACK_DEBIAN_PACKAGE_DEPENDS)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "Pong Lab")
set(CPACK_PACKAGE_DESCRIPTION "A lab for maths and computing lessons. A class watches a Pong opponent\npredict a bounce, edits it, steps through it and measures it.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-translations-l10n)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
