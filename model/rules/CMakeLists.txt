# The rules, bots and solvers. They use the standard library alone, without exceptions or threads, so that they
# compile wherever C++ does.
puertas_layer(rules)
set_target_properties(puertas_rules PROPERTIES AUTOMOC OFF)
target_compile_options(puertas_rules PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-fno-exceptions>)
