add_subdirectory(../tools/judge harness)
add_subdirectory(support)
foreach(part core physics scene app lessons tools bench book course site package
        promises curriculum judge mutation own_game)
    add_subdirectory(${part})
endforeach()
