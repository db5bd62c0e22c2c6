cmake_minimum_required(VERSION 3.26)
project(qt_solitaire LANGUAGES NONE)

# The game is fully playable without the solver, so whatever the kernel lacks is only a warning.
include(CheckLanguage)
check_language(CXX)
if(NOT CMAKE_CXX_COMPILER)
  message(WARNING "No C++ compiler was found: installing without the solver.")
  return()
endif()
enable_language(CXX)
if(NOT "cxx_std_20" IN_LIST CMAKE_CXX_COMPILE_FEATURES)
  message(WARNING "The compiler does not know C++20: installing without the solver.")
  return()
endif()
find_package(Python 3.11 COMPONENTS Interpreter Development.SABIModule)
if(NOT Python_Development.SABIModule_FOUND)
  message(WARNING "Python's headers were not found: installing without the solver.")
  return()
endif()

python_add_library(_kernel MODULE USE_SABI 3.11 WITH_SOABI
  fair_planner/rollouts.cpp
  budget.cpp
  clearing/chains.cpp
  clearing/outranking.cpp
  clearing/pairs.cpp
  general/beam.cpp
  general/complete.cpp
  general/deadlock.cpp
  general/digging.cpp
  general/dominance.cpp
  general/rules.cpp
  general/shorten.cpp
  general/solve.cpp
  grids/searches.cpp
  module.cpp
  klondike_family/alternate/search.cpp
  klondike_family/board.cpp
  klondike_family/choices.cpp
  klondike_family/game.cpp
  klondike_family/same_suit/first_pass.cpp
  klondike_family/same_suit/search.cpp
  klondike_family/rollouts.cpp
  klondike_family/shorten.cpp
  klondike_family/solve.cpp
)
target_compile_features(_kernel PRIVATE cxx_std_20)
set_target_properties(_kernel PROPERTIES CXX_EXTENSIONS OFF CXX_VISIBILITY_PRESET hidden)
# Neither Windows nor Python comes with a C++ runtime, so the module holds its own.
set_target_properties(_kernel PROPERTIES MSVC_RUNTIME_LIBRARY MultiThreaded)
target_link_options(_kernel PRIVATE $<$<BOOL:${MINGW}>:-static>)
install(TARGETS _kernel LIBRARY DESTINATION qt_solitaire/solver)
