add_subdirectory(../tools/judge judge)
add_subdirectory(support)
foreach(part core physics scene app lessons tools bench book course site package
        promises curriculum mutation own_game)
    add_subdirectory(${part})
endforeach()
