pkg_check_modules(EXPAT REQUIRED IMPORTED_TARGET expat)
find_library(CSV_LIBRARY csv REQUIRED)
add_plugin_library(graph_files core_base PkgConfig::EXPAT ${CSV_LIBRARY})
