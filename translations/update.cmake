# Brings every catalogue up to date with the code: cmake -DLUPDATE=PROGRAM -DSCRATCH=FOLDER -P update.cmake
# With -DCHECK_IN=FOLDER it updates copies there instead, and fails if any of them changes.
get_filename_component(root ${CMAKE_CURRENT_LIST_DIR} DIRECTORY)
file(GLOB catalogues ${CMAKE_CURRENT_LIST_DIR}/*.ts)

# lupdate reads only code, so the texts of the built-in packs are first written out as code.
set(pack_texts ${SCRATCH}/packtexts.cpp)
file(WRITE ${pack_texts} "")
file(GLOB packs ${root}/resources/levels/*.paquete)
foreach(pack IN LISTS packs)
    file(READ ${pack} json)
    string(REGEX REPLACE "\"drawings\": {[^}]*}" "" json "${json}")
    string(REPLACE ";" "\\073" json "${json}")
    string(REGEX MATCHALL "\"(name|description|closing|briefing|tip|speaker|says)\": ?\"([^\"\\\\]|\\\\.)*\"" entries "${json}")
    foreach(entry IN LISTS entries)
        string(REGEX REPLACE "^\"[a-z]+\": ?" "" text "${entry}")
        file(APPEND ${pack_texts} "QT_TRANSLATE_NOOP(\"Campaign\", ${text})\n")
    endforeach()
endforeach()

# So are the words of exported pages, which share the context of Tr, and so its translations.
file(GLOB scripts ${root}/resources/web/*.js)
foreach(script IN LISTS scripts)
    file(READ ${script} code)
    string(REPLACE ";" "\\073" code "${code}")
    string(REGEX MATCHALL "tr\\(\"[^\"]+\"" calls "${code}")
    foreach(call IN LISTS calls)
        string(SUBSTRING "${call}" 3 -1 text)
        if(text MATCHES "%n")
            file(APPEND ${pack_texts} "QT_TRANSLATE_N_NOOP(\"Puertas\", ${text})\n")
        else()
            file(APPEND ${pack_texts} "QT_TRANSLATE_NOOP(\"Puertas\", ${text})\n")
        endif()
    endforeach()
endforeach()

foreach(catalogue IN LISTS catalogues)
    get_filename_component(name ${catalogue} NAME)
    set(updated ${catalogue})
    if(CHECK_IN)
        set(updated ${CHECK_IN}/${name})
        configure_file(${catalogue} ${updated} COPYONLY)
    endif()

    # Spanish is the source language, so its catalogue holds only plural forms.
    set(scope "")
    if(name STREQUAL puertas_es.ts)
        set(scope -pluralonly)
    endif()
    execute_process(
        COMMAND ${LUPDATE} -silent -I . -extensions cpp,h app editor model resources ${pack_texts}
                -source-language es -locations none -no-obsolete ${scope} -ts ${updated}
        WORKING_DIRECTORY ${root} ERROR_VARIABLE warnings COMMAND_ERROR_IS_FATAL ANY)
    # After most of its warnings, lupdate files a message where the program will not look for it.
    if(warnings)
        message(SEND_ERROR "${warnings}")
    endif()

    file(READ ${catalogue} before)
    file(READ ${updated} after)
    if(CHECK_IN AND NOT before STREQUAL after)
        message(SEND_ERROR "${name} is out of date: ./run translations updates it")
    endif()
endforeach()
