cmake_minimum_required(VERSION 3.21)
project(Puertas VERSION 3.0.0 DESCRIPTION "Three games about doors, and their level editor" LANGUAGES CXX)

option(PUERTAS_TESTS "Build the tests and benchmarks" ON)
option(PUERTAS_WERROR "Treat compiler warnings as errors" OFF)
option(PUERTAS_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(PUERTAS_FUZZ "Build the fuzzers; needs Clang" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Gui Widgets Svg LinguistTools)

# Qt 6.4's moc cannot parse the C++20 standard library, and has no need to.
list(FILTER CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES EXCLUDE REGEX "/c\\+\\+")

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    add_compile_options(-Wall -Wextra -Werror=switch $<$<BOOL:${PUERTAS_WERROR}>:-Werror>)
endif()

# Without this, MinGW's g++ counts on registers that its own copy of an inline function leaves alone, though the
# linker may pick another copy.
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    add_compile_options(-fno-ipa-ra)
endif()

if(PUERTAS_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()
if(PUERTAS_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# Makes the current folder a library. Which folder may include which is in tests/includes/allowed.txt.
function(puertas_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(puertas_${name} STATIC ${sources})
    target_include_directories(puertas_${name} PUBLIC ${PROJECT_SOURCE_DIR})
endfunction()

set(core_headers <QCoreApplication> <QJsonArray> <QJsonObject> <QObject> <QStringList> <algorithm> <optional> <variant>)
set(widget_headers ${core_headers} <QAction> <QApplication> <QBoxLayout> <QGraphicsItem> <QGraphicsScene>
    <QGraphicsView> <QKeyEvent> <QLabel> <QPainter> <QPushButton> <QTimer> <QVariantAnimation>)

add_subdirectory(model)
add_subdirectory(resources)
add_subdirectory(editor)
add_subdirectory(app)
add_subdirectory(translations)

if(PUERTAS_FUZZ)
    add_subdirectory(tests/fuzz)
endif()
if(PUERTAS_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

# The program carries its art, levels and translations inside it.
if(WIN32)
    include(app/packaging/portable.cmake)
else()
    include(app/packaging/debian.cmake)
endif()
